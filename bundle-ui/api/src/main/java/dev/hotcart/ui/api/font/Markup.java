package dev.hotcart.ui.api.font;

import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Devices;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The language of text. Only the ampersand is special, and one that starts none of these stands for itself.
 *
 * <ul>
 *   <li>&amp;xboxA; is a glyph by name.
 *   <li>&amp;#233; and &amp;#xE9; are a glyph by code point.
 *   <li>&amp;color=F2B93C; changes the colour, until the next change or until &amp;color;.
 *   <li>&amp;amp; is an ampersand.
 * </ul>
 */
public final class Markup {
    private static final Pattern TAG = Pattern.compile(
            "&(?:color=#?(?<rgb>\\p{XDigit}{6})|#(?<decimal>\\d{1,6})|#[xX](?<hex>\\p{XDigit}{1,5})|(?<name>[A-Za-z]\\w*));");

    private static final int LAST_LATIN = 0x24F;

    private static final List<Button> MARK_KEYS = List.copyOf(EnumSet.range(Button.GRAVE, Button.SLASH));

    /** The characters of those keys. */
    private static final String MARKS = "`-=[]\\;',./";

    private Markup() {}

    /** Markup that shows the text as it is. Use it on every name from a level, an add-on or the player. */
    public static String escape(String text) {
        return text.replace("&", "&amp;");
    }

    /** Markup in a colour, as {@code 0xRRGGBB}, followed by a change back to the style's fill. */
    public static String coloured(int rgb, String markup) {
        return new Token.Colour(rgb & 0xFFFFFF).markup() + markup + Token.Colour.DEFAULT.markup();
    }

    /** The picture of a button: a glyph with a name such as keyEnter, mouseLeft, xboxA or stickUp. */
    public static String glyph(Button button) {
        String words = button.name().replaceFirst("^PAD_", "XBOX_").replace("DIGIT_", "");
        boolean isKey = Stream.of("XBOX_", "MOUSE_", "STICK_").noneMatch(words::startsWith);
        String lower = (isKey ? "KEY_" + words : words).toLowerCase(Locale.ROOT);
        String name = Pattern.compile("_(.)")
                .matcher(lower)
                .replaceAll(next -> next.group(1).toUpperCase(Locale.ROOT));
        return new Token.Symbol(name).markup();
    }

    /**
     * The picture of a button as the player's keyboard has it. A key that types another alphabet keeps the Latin letter that
     * is printed beside that, and one whose character has no picture is written in brackets.
     */
    public static String glyph(Devices devices, Button button) {
        String label = devices.label(button);
        if (label.isEmpty() || button.name().startsWith("DIGIT_") || label.codePointAt(0) > LAST_LATIN) {
            return glyph(button);
        }
        String capital = Character.toString(Character.toUpperCase(label.codePointAt(0)));
        if (capital.matches("[A-Z]")) {
            return glyph(Button.valueOf(capital));
        }
        int mark = MARKS.indexOf(capital);
        return mark >= 0 ? glyph(MARK_KEYS.get(mark)) : "[" + escape(capital) + "]";
    }

    /** The number of glyphs, as {@link Font#draw} counts them: with spaces, without line feeds. */
    public static int length(String markup) {
        return (int) parse(markup).stream()
                .filter(token -> !(token instanceof Token.Colour) && !token.equals(Token.Letter.LINE_FEED))
                .count();
    }

    /** Splits markup up. A letter and its combining accent become one, and invisible formatting marks are left out. */
    public static List<Token> parse(String markup) {
        String text = Normalizer.normalize(markup, Normalizer.Form.NFC);
        List<Token> tokens = new ArrayList<>();
        Matcher tag = TAG.matcher(text);
        int end = 0;
        while (tag.find()) {
            addLetters(text.substring(end, tag.start()), tokens);
            tokens.add(token(tag));
            end = tag.end();
        }
        addLetters(text.substring(end), tokens);
        return tokens;
    }

    private static void addLetters(String text, List<Token> tokens) {
        text.codePoints()
                .filter(letter -> letter != '\r' && Character.getType(letter) != Character.FORMAT)
                .forEach(letter -> tokens.add(new Token.Letter(letter == '\t' ? ' ' : letter)));
    }

    private static Token token(Matcher tag) {
        if (tag.group("rgb") != null) {
            return new Token.Colour(Integer.parseInt(tag.group("rgb"), 16));
        }
        if (tag.group("decimal") != null) {
            return new Token.Letter(Integer.parseInt(tag.group("decimal")));
        }
        if (tag.group("hex") != null) {
            return new Token.Letter(Integer.parseInt(tag.group("hex"), 16));
        }
        return switch (tag.group("name")) {
            case "amp" -> new Token.Letter('&');
            case "color" -> Token.Colour.DEFAULT;
            default -> new Token.Symbol(tag.group("name"));
        };
    }
}
