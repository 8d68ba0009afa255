package dev.hotcart.ui.api;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Guide;
import dev.hotcart.ui.api.font.Markup;
import dev.hotcart.ui.api.font.TextStyle;
import dev.hotcart.ui.api.font.Token;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Text. A line that is too long for its place ends in dots. */
public sealed class Label extends Element permits ScreenTitle {
    private static final String DOTS = "...";

    private final String markup;
    private @Nullable String fontName;
    private ToIntFunction<Screen> colour = screen -> screen.colour(Palette.TEXT);
    private Align align = Align.LEFT;
    private int wrapWidth;
    private int glyphs = Integer.MAX_VALUE;
    private List<String> lines = List.of();
    private int naturalWidth;

    public Label(String markup) {
        this.markup = markup;
    }

    /** A label that shows text as it is, such as a name from a level or an add-on. */
    public static Label verbatim(String text) {
        return new Label(Markup.escape(text));
    }

    /** Chooses one of {@link Fonts} in place of the screen's. */
    public Label font(String name) {
        fontName = name;
        return this;
    }

    public Label colour(Palette role) {
        colour = screen -> screen.colour(role);
        return this;
    }

    /** Gives it a colour that no theme changes. */
    public Label colour(int argb) {
        colour = screen -> argb;
        return this;
    }

    public Label align(Align across) {
        align = across;
        return this;
    }

    /** Breaks the text into lines no wider than this. */
    public Label wrap(int pixels) {
        wrapWidth = pixels;
        return this;
    }

    /** Shows only the first so many glyphs, where they stand in the whole text, as a typewriter does. */
    public Label upTo(int count) {
        glyphs = count;
        return this;
    }

    private Font fontOn(Screen screen) {
        return screen.font(requireNonNullElse(fontName, screen.isPlain() ? Fonts.SMALL : Fonts.MEDIUM));
    }

    @Override
    void fit(Screen screen) {
        Font font = fontOn(screen);
        lines = wrapWidth > 0 ? font.wrap(markup, wrapWidth) : markup.lines().toList();
        naturalWidth = lines.stream().mapToInt(font::width).max().orElse(0);
        width = naturalWidth;
        height = Math.max(1, lines.size()) * font.lineHeight();
    }

    @Override
    void draw(Brush brush) {
        Font font = fontOn(brush.screen);
        List<String> shown = naturalWidth <= width
                ? lines
                : lines.stream().map(line -> shorten(font, line)).toList();
        int fill = brush.dimmed ? brush.screen.colour(Palette.DISABLED) : colour.applyAsInt(brush.screen);
        int outline = brush.screen.colour(Palette.INK);
        TextStyle style = new TextStyle(brush.fade(fill), brush.fade(outline), align, Guide.TOP);
        int top = y + (height - lines.size() * font.lineHeight()) / 2 + font.guide(Guide.TOP);
        font.draw(brush.pen(), String.join("\n", shown), x + align.offset(width), top, style, glyphs);
    }

    private String shorten(Font font, String line) {
        if (font.width(line) <= width) {
            return line;
        }
        List<String> tokens = Markup.parse(line).stream().map(Token::markup).toList();
        int fits = 0;
        int tooMany = tokens.size();
        while (tooMany - fits > 1) {
            int middle = (fits + tooMany) / 2;
            if (font.width(String.join("", tokens.subList(0, middle)) + DOTS) <= width) {
                fits = middle;
            } else {
                tooMany = middle;
            }
        }
        return String.join("", tokens.subList(0, fits)) + DOTS;
    }
}
