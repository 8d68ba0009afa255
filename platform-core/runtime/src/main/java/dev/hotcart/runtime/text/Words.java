package dev.hotcart.runtime.text;

import dev.hotcart.api.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Splits a script line into words, and joins words into a line.
 *
 * <p>There are no backslash escapes, so that Windows paths can be pasted. A quote inside quotes is written twice.
 */
public final class Words {
    private static final String OPENING = "\"'\u201C\u2018";
    private static final String CLOSING = "\"'\u201D\u2019";
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private Words() {}

    public static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        int at = 0;
        while (at < line.length() && line.charAt(at) != '#') {
            if (isSpace(line.charAt(at))) {
                at++;
            } else {
                StringBuilder word = new StringBuilder();
                at = readWord(line, at, word);
                words.add(word.toString());
            }
        }
        return words;
    }

    private static int readWord(String line, int start, StringBuilder word) {
        int quote = OPENING.indexOf(line.charAt(start));
        int at = quote < 0 ? start : readQuoted(line, start + 1, CLOSING.charAt(quote), word);
        while (at < line.length() && line.charAt(at) != '#' && !isSpace(line.charAt(at))) {
            word.append(line.charAt(at++));
        }
        return at;
    }

    private static int readQuoted(String line, int start, char closing, StringBuilder word) {
        int at = start;
        while (true) {
            int end = line.indexOf(closing, at);
            if (end < 0) {
                throw new Problem("a quote is not closed; end it with " + closing);
            }
            word.append(line, at, end);
            if (end + 1 == line.length() || line.charAt(end + 1) != closing) {
                return end + 1;
            }
            word.append(closing);
            at = end + 2;
        }
    }

    /** A line that {@link #split} turns back into these words. */
    public static String join(List<String> words) {
        return words.stream().map(Words::quote).collect(Collectors.joining(" "));
    }

    private static String quote(String word) {
        if (word.contains("\n") || word.contains("\r")) {
            throw new Problem("a script cannot hold a line break inside a word, as in \""
                    + word.lines().findFirst().orElse("") + "...\"");
        }
        boolean bare = !word.isEmpty()
                && OPENING.indexOf(word.charAt(0)) < 0
                && word.chars().noneMatch(each -> each == '#' || isSpace((char) each));
        return bare ? word : '"' + word.replace("\"", "\"\"") + '"';
    }

    private static boolean isSpace(char character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character) || character == BYTE_ORDER_MARK;
    }
}
