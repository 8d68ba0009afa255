package example.stamina.api;

/** What an actor has left for efforts. This package is the contract: other add-ons import it, and nothing else. */
public final class Stamina {
    public static final double FULL = 100;

    public double left = FULL;

    /** How long ago the last effort was, in ticks. */
    public int rested;

    /** Takes an amount if there is that much, and says whether there was. Even trying puts off recovery. */
    public boolean spend(double amount) {
        rested = 0;
        if (amount > left) {
            return false;
        }
        left -= amount;
        return true;
    }
}
