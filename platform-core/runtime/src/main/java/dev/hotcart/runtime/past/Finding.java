package dev.hotcart.runtime.past;

/**
 * Some code that would make a rewind give another world.
 *
 * @param part as in {@code arcade.move}, or {@code ?} if it could not be told
 * @param deed the rest of the sentence, with the entity and the field
 */
public record Finding(long tick, String part, String deed) {
    @Override
    public String toString() {
        return "at tick " + tick + ", " + (part.equals("?") ? "some code" : part) + " " + deed;
    }
}
