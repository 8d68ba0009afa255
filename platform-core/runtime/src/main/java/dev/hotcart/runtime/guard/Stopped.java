package dev.hotcart.runtime.guard;

/** Thrown into a bundle's code to stop it. The message says what the code did, as in "called System.exit(0)". */
public final class Stopped extends Error {
    private static final long serialVersionUID = 1;

    Stopped(String deed) {
        super(deed);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
