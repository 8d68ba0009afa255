package dev.hotcart.level;

import dev.hotcart.api.Problem;
import java.util.Locale;
import java.util.function.Function;

/** What one map may ask for. Each is checked before the memory is taken. */
enum Limit {
    FILE_BYTES(64 << 20, "bytes in a file"),
    FILES(20_000, "files in a level"),
    TOTAL_BYTES(512 << 20, "bytes in a level's files"),
    MAPS(100_000, "maps in a world"),
    NESTING(100, "levels of nesting"),
    ELEMENTS(2_000_000, "elements in a level's files"),
    LAYER_CELLS(1 << 24, "cells in a layer or chunk"),
    TOTAL_CELLS(1 << 26, "cells in a level"),
    DISTINCT_TILES(500_000, "different tiles in a level"),
    POINTS(16_000_000, "points in a level's shapes"),
    PROPERTIES(4_000_000, "property values in a level"),
    IMAGE_SIDE(32_768, "pixels along an image's side"),
    IMAGE_PIXELS(1 << 26, "pixels in an image"),
    TOTAL_PIXELS(1 << 27, "pixels in a level's images");

    private final int most;
    private final String unit;

    Limit(int most, String unit) {
        this.most = most;
        this.unit = unit;
    }

    int most() {
        return most;
    }

    /** Refuses an amount that is past the limit, with the problem that the caller makes of the cause. */
    void check(long amount, Function<String, Problem> refusal) {
        if (amount > most) {
            throw refusal.apply(String.format(Locale.ROOT, "too large: the limit is %,d %s", most, unit));
        }
    }
}
