package dev.hotcart.runtime.data;

/**
 * A value that its field does not allow.
 *
 * @param field the path to it inside its data
 * @param waiver stops looking at that field, for a flaw that nobody can be blamed for
 */
public record Flaw(String field, String value, Runnable waiver) {
    Flaw inside(Object step) {
        return new Flaw(step + "." + field, value, waiver);
    }
}
