package dev.hotcart.ui.api.font;

/** One piece of {@link Markup}. */
public sealed interface Token {
    /** Text that parses as this token. */
    String markup();

    /** A glyph that goes by its Unicode code point, or a line feed. */
    record Letter(int codePoint) implements Token {
        public static final Letter LINE_FEED = new Letter('\n');

        @Override
        public String markup() {
            return Markup.escape(Character.toString(codePoint));
        }
    }

    /** A glyph that goes by name. */
    record Symbol(String name) implements Token {
        @Override
        public String markup() {
            return "&" + name + ";";
        }
    }

    /** A change of the fill to {@code 0xRRGGBB}. */
    record Colour(int rgb) implements Token {
        /** A change back to the style's fill. */
        public static final Colour DEFAULT = new Colour(-1);

        /** This colour in place of a style's fill, whose alpha it keeps. */
        public int over(int fill) {
            return equals(DEFAULT) ? fill : (fill & 0xFF000000) | rgb;
        }

        @Override
        public String markup() {
            return equals(DEFAULT) ? "&color;" : "&color=%06X;".formatted(rgb);
        }
    }
}
