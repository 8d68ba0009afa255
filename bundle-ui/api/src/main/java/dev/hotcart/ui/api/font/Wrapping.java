package dev.hotcart.ui.api.font;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Fills lines greedily, going back to the last place where a line may break. */
final class Wrapping {
    private static final Token SPACE = new Token.Letter(' ');

    /** Japanese typesetting starts no line with closing punctuation, a long-vowel mark or a small kana. */
    private static final String NEVER_FIRST = "、。・ー」』！？!?,.ぁぃぅぇぉっゃゅょァィゥェォッャュョ";

    private static final String NEVER_LAST = "「『";

    private final Font font;
    private final int width;
    private final List<String> lines = new ArrayList<>();
    private Token colour = Token.Colour.DEFAULT;

    Wrapping(Font font, int width) {
        this.font = font;
        this.width = width;
    }

    List<String> lines(List<Token> tokens) {
        int start = 0;
        for (int i = 0; i <= tokens.size(); i++) {
            if (i == tokens.size() || tokens.get(i).equals(Token.Letter.LINE_FEED)) {
                paragraph(tokens.subList(start, i));
                start = i + 1;
            }
        }
        return List.copyOf(lines);
    }

    private void paragraph(List<Token> tokens) {
        int start = 0;
        do {
            int end = lineEnd(tokens, start);
            add(tokens.subList(start, end));
            start = end;
        } while (start < tokens.size());
    }

    /** Where the line that begins here ends. It takes its trailing spaces, and at least one glyph. */
    private int lineEnd(List<Token> tokens, int start) {
        int lastBreak = start;
        int lastGlyph = -1;
        for (int i = start; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token instanceof Token.Colour || token.equals(SPACE)) {
                continue;
            }
            if (lastGlyph >= 0) {
                if (tokens.subList(lastGlyph, i).contains(SPACE) || breaksBetween(tokens.get(lastGlyph), token)) {
                    lastBreak = i;
                }
                if (font.width(text(tokens.subList(start, i + 1))) > width) {
                    return lastBreak > start ? lastBreak : i;
                }
            }
            lastGlyph = i;
        }
        return tokens.size();
    }

    private static boolean breaksBetween(Token before, Token after) {
        return before instanceof Token.Letter first
                && after instanceof Token.Letter second
                && (isUnspaced(first.codePoint()) || isUnspaced(second.codePoint()))
                && NEVER_LAST.indexOf(first.codePoint()) < 0
                && NEVER_FIRST.indexOf(second.codePoint()) < 0;
    }

    /** Whether a letter is of a script that is written without spaces: kana, their punctuation, and ideographs. */
    private static boolean isUnspaced(int codePoint) {
        return (codePoint >= 0x3000 && codePoint <= 0x30FF) || Character.isIdeographic(codePoint);
    }

    private void add(List<Token> line) {
        int end = line.size();
        while (end > 0 && (line.get(end - 1).equals(SPACE) || line.get(end - 1) instanceof Token.Colour)) {
            end--;
        }
        // A colour that ends among the trailing spaces still ends, so that the lines can be joined again.
        String reset =
                line.subList(end, line.size()).contains(Token.Colour.DEFAULT) ? Token.Colour.DEFAULT.markup() : "";
        lines.add((colour.equals(Token.Colour.DEFAULT) ? "" : colour.markup()) + text(line.subList(0, end)) + reset);
        colour = line.stream().filter(Token.Colour.class::isInstance).reduce(colour, (earlier, later) -> later);
    }

    private static String text(List<Token> tokens) {
        return tokens.stream().map(Token::markup).collect(Collectors.joining());
    }
}
