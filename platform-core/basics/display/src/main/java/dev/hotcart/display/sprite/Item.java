package dev.hotcart.display.sprite;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A frame with the name that its exporter gave it.
 *
 * @param name such as {@code walk_03.png}, or empty
 * @param stem the name without its number and its file ending: {@code walk}
 * @param number the number at its end, or {@link #UNNUMBERED}
 */
record Item(String name, String stem, int number, Frame frame) {
    static final int UNNUMBERED = -1;
    static final String SEPARATORS = " _-./:#(";

    private static final Pattern FILE_ENDING =
            Pattern.compile("(?i)\\.(aseprite|ase|png|gif|jpe?g|bmp|tga|tiff?|webp|psd|svg)$");
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,9})\\)?$");

    static Item of(String name, Frame frame) {
        String bare = withoutEnding(name);
        Matcher number = NUMBER.matcher(bare);
        if (!number.find()) {
            return new Item(name, bare, UNNUMBERED, frame);
        }
        int end = number.start();
        while (end > 0 && SEPARATORS.indexOf(bare.charAt(end - 1)) >= 0) {
            end--;
        }
        return new Item(name, bare.substring(0, end), Integer.parseInt(number.group(1)), frame);
    }

    static String withoutEnding(String name) {
        return FILE_ENDING.matcher(name).replaceFirst("");
    }

    boolean isNumbered() {
        return number != UNNUMBERED;
    }

    /** Whether the name ends as Aseprite ends it unless told otherwise, with a number that counts from 0. */
    boolean hasUsualEnding() {
        return name.endsWith(" " + number + ".aseprite") || name.endsWith(" " + number + ".ase");
    }
}
