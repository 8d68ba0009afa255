package dev.hotcart.fonts.bmfont;

import dev.hotcart.api.asset.Image;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A page as it is drawn: its fills, and its outlines if it keeps them apart.
 *
 * <p>The font's {@code common} entry says what each channel of a page holds. Many generators write those fields
 * without meaning them, and artists paint over pages, so a page with both colour and transparency is left as it is.
 */
public record Inks(Image fills, @Nullable Image outlines) {
    private static final int GLYPH = 0;
    private static final int OUTLINE = 1;
    private static final int BOTH = 2;
    private static final int ZERO = 3;
    private static final int UNSTATED = -1;

    private static final int WHITE = 0xFFFFFF;
    private static final List<Channel> COLOURS = List.of(Channel.RED, Channel.GREEN, Channel.BLUE);

    /** A character's {@code chnl} has a bit for each of these, from the lowest. */
    private enum Channel {
        BLUE(0, "blueChnl"),
        GREEN(8, "greenChnl"),
        RED(16, "redChnl"),
        ALPHA(24, "alphaChnl");

        private final int shift;
        private final String field;

        Channel(int shift, String field) {
            this.shift = shift;
            this.field = field;
        }

        int of(int pixel) {
            return (pixel >>> shift) & 0xFF;
        }

        int holds(Descriptor font) {
            return font.common().number(field, UNSTATED);
        }
    }

    /** The inks of the characters on a page that have this {@code chnl}. */
    public static Inks of(Descriptor font, Image page, int chnl) {
        Optional<Entry> distances = font.all("distanceField").findFirst();
        if (distances.isPresent()) {
            int range = distances.get().number("distanceRange", 4);
            return new Inks(white(page, pixel -> (median(pixel) - 128) * range + 128), null);
        }
        for (Channel channel : Channel.values()) {
            if (chnl == 1 << (channel.shift / Byte.SIZE) && font.common().number("packed", 0) != 0) {
                return from(font, page, channel, channel.holds(font) == BOTH || Channel.ALPHA.holds(font) == BOTH);
            }
        }
        boolean hasAlpha = !all(page, pixel -> Channel.ALPHA.of(pixel) == Channel.ALPHA.of(page.pixel(0, 0)));
        return hasAlpha ? withAlpha(font, page) : withoutAlpha(font, page);
    }

    private static Inks withAlpha(Descriptor font, Image page) {
        int alpha = Channel.ALPHA.holds(font);
        int red = Channel.RED.holds(font);
        if (alpha == UNSTATED || !allVisible(page, Inks::isGrey)) {
            return new Inks(page, null);
        }
        if (alpha == OUTLINE && red == GLYPH && isOutlined(font)) {
            return new Inks(
                    white(page, pixel -> Math.min(Channel.RED.of(pixel), Channel.ALPHA.of(pixel))),
                    white(page, Channel.ALPHA::of));
        }
        boolean colourless =
                allVisible(page, pixel -> Channel.RED.of(pixel) == (red == ZERO ? 0 : Channel.ALPHA.of(pixel)));
        return colourless || (alpha == BOTH && isOutlined(font))
                ? from(font, page, Channel.ALPHA, alpha == BOTH)
                : new Inks(page, null);
    }

    /** A page of 8 bits is grey, and holds what is said of the alpha channel. */
    private static Inks withoutAlpha(Descriptor font, Image page) {
        if (all(page, Inks::isGrey)) {
            return from(font, page, Channel.RED, Channel.ALPHA.holds(font) == BOTH || Channel.RED.holds(font) == BOTH);
        }
        List<Channel> glyphs = COLOURS.stream()
                .filter(channel -> channel.holds(font) == GLYPH || channel.holds(font) == BOTH)
                .toList();
        if (glyphs.isEmpty() || glyphs.size() == COLOURS.size()) {
            return new Inks(page, null);
        }
        Inks inks = from(font, page, glyphs.get(0), glyphs.get(0).holds(font) == BOTH);
        return COLOURS.stream()
                .filter(channel -> channel.holds(font) == OUTLINE)
                .map(channel -> new Inks(inks.fills(), white(page, channel::of)))
                .findFirst()
                .orElse(inks);
    }

    /** A channel that holds both has the outline in the lower half of its values, and the glyph in the upper. */
    private static Inks from(Descriptor font, Image page, Channel channel, boolean both) {
        return both && isOutlined(font)
                ? new Inks(
                        white(page, pixel -> 2 * channel.of(pixel) - 0xFF),
                        white(page, pixel -> channel.of(pixel) * 0xFF / 0x7F))
                : new Inks(white(page, channel::of), null);
    }

    private static boolean isOutlined(Descriptor font) {
        return font.info().number("outline", 0) > 0;
    }

    private static Image white(Image page, IntUnaryOperator coverage) {
        int[] pixels = Arrays.stream(page.pixels())
                .map(pixel -> (Math.max(0, Math.min(0xFF, coverage.applyAsInt(pixel))) << 24) | WHITE)
                .toArray();
        return new Image(page.width(), page.height(), pixels);
    }

    private static int median(int pixel) {
        int red = Channel.RED.of(pixel);
        int green = Channel.GREEN.of(pixel);
        return Math.max(Math.min(red, green), Math.min(Math.max(red, green), Channel.BLUE.of(pixel)));
    }

    private static boolean isGrey(int pixel) {
        return (pixel & WHITE) == Channel.BLUE.of(pixel) * 0x010101;
    }

    private static boolean all(Image page, IntPredicate test) {
        return Arrays.stream(page.pixels()).allMatch(test);
    }

    private static boolean allVisible(Image page, IntPredicate test) {
        return all(page, pixel -> Channel.ALPHA.of(pixel) == 0 || test.test(pixel));
    }
}
