package dev.hotcart.api;

/**
 * A mistake in something that a person wrote: a level, a setting, a script line. The message is all that they will
 * see, so it gives the place, the cause and the fix in a sentence.
 *
 * <p>From a spawner or a command it refuses that level or command, and the bundle is not blamed.
 */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Problem(String message) {
        super(message);
    }

    public Problem(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same problem with a place, such as a file, in front. */
    public Problem at(Object place) {
        return new Problem(place + ": " + getMessage(), this);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
