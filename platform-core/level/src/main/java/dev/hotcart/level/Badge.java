package dev.hotcart.level;

import dev.hotcart.api.asset.Image;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;

/** The icon of a kind that has none: two letters on the kind's colour. It needs no font on the machine. */
final class Badge {
    private static final int SIZE = 16;
    private static final int INK = 0xff14141c;
    private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789?";

    /** Five rows of three pixels, one octal digit to a row. */
    private static final String[] GLYPHS =
            ("25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755"
                            + " 65555 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247"
                            + " 75557 26227 61247 61216 55711 74616 34757 71222 75757 75716 61202")
                    .split(" ", -1);

    private Badge() {}

    /** A light, opaque colour that depends on the name alone. */
    static int colourOf(String name) {
        int mixed = name.hashCode() * 0x9e3779b1;
        double hue = (mixed >>> 8) % 360;
        return 0xff000000 | (channel(hue + 90) << 16) | (channel(hue - 30) << 8) | channel(hue - 150);
    }

    private static int channel(double degrees) {
        return (int) (175 + 80 * Affine.sine(degrees));
    }

    static Image of(String name) {
        int[] pixels = new int[SIZE * SIZE];
        Arrays.fill(pixels, colourOf(name));
        for (int corner : new int[] {0, SIZE - 1, SIZE * (SIZE - 1), SIZE * SIZE - 1}) {
            pixels[corner] = 0;
        }
        String initials = initialsOf(name);
        for (int i = 0; i < initials.length(); i++) {
            stamp(GLYPHS[LETTERS.indexOf(initials.charAt(i))], pixels, 9 - 4 * initials.length() + 8 * i);
        }
        return new Image(SIZE, SIZE, pixels);
    }

    /** The initials of the first two words, or the first two letters of the only one. */
    private static String initialsOf(String name) {
        String words = Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("(?<=[a-z])(?=[A-Z])", " ")
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^A-Z0-9]+", " ")
                .strip();
        if (words.length() < 2) {
            return words.isEmpty() ? "?" : words;
        }
        return "" + words.charAt(0) + words.charAt(Math.max(1, words.indexOf(' ') + 1));
    }

    /** Draws a glyph at twice its size. */
    private static void stamp(String glyph, int[] pixels, int left) {
        for (int y = 0; y < 10; y++) {
            for (int x = 0; x < 6; x++) {
                if (((glyph.charAt(y / 2) - '0') & (4 >> (x / 2))) != 0) {
                    pixels[(3 + y) * SIZE + left + x] = INK;
                }
            }
        }
    }
}
