package dev.hotcart.basics.api.life;

/**
 * Makes a thing, such as a lamp or a switch, a target for everybody's blows. It needs no {@link Health}: its bundle
 * answers the {@link Damage} chain for it. A body that strikes it does not rebound, unless it is solid.
 */
public final class Strikable {
    /** Whether it is a solid that one blow breaks, so that a ball goes through it at full speed. */
    public boolean brittle;

    public static Strikable brittle() {
        Strikable strikable = new Strikable();
        strikable.brittle = true;
        return strikable;
    }
}
