package dev.hotcart.display.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Pack;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A game's {@code assets/sprites}, in which the sheet {@code art} is written and read. */
final class ArtFolder {
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|[\\w.-]+");
    private static final List<String> NONSENSE = List.of(
            "-1",
            "0",
            "1",
            "3",
            "65535",
            "2147483647",
            "99999999999",
            "1e300",
            "0.5",
            "\"\"",
            "\"x\"",
            "[]",
            "{}",
            "[[]]",
            "true",
            "null",
            "");

    private final Path sprites;
    final Shelf shelf;

    ArtFolder(Path game) {
        sprites = game.resolve("assets/sprites");
        shelf = new Shelf(game);
    }

    /** An image in which a pixel's green is its column and its blue its row. */
    static byte[] png(int width, int height) {
        return png(width, height, (x, y) -> 0xFF000000 | x << 8 | y);
    }

    static byte[] png(int width, int height, IntBinaryOperator colour) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, colour.applyAsInt(i % width, i / width));
        }
        try (ByteArrayOutputStream bytes = new ByteArrayOutputStream()) {
            ImageIO.write(image, "png", bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** JSON is written with single quotes. */
    static byte[] text(String content) {
        return content.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    }

    ArtFolder write(String name, byte[] content) {
        Disk.write(sprites.resolve(name), content);
        return this;
    }

    ArtFolder write(String name, String content) {
        return write(name, text(content));
    }

    void ship(Map<String, byte[]> files) {
        shelf.index().stock(List.of(new Owned<>(Owner.CORE, "shipped", new Pack("digest", files))));
    }

    Sheet sheet() {
        return SheetFiles.read(shelf, "art");
    }

    String refusal() {
        Problem problem = catchThrowableOfType(Problem.class, this::sheet);
        assertThat(problem).isNotNull();
        return problem.getMessage().replace(sprites.toString().replace('\\', '/') + "/", "");
    }

    /** The column that each of a tag's first frames begins at in its image, or "-" for a frame that shows nothing. */
    static String columns(Sheet sheet, String tag, int frames) {
        return IntStream.range(0, frames)
                .mapToObj(sheet.get(tag)::frame)
                .map(frame -> frame.pixel(frame.trimX(), frame.trimY()))
                .map(pixel -> pixel == 0 ? "-" : String.valueOf(pixel >> 8 & 0xFF))
                .collect(Collectors.joining(" "));
    }

    /** Puts nonsense in place of a file's words, or cuts it short. Each result must play, or be refused in one line. */
    void assertSurvivesDamage(String name, String good) {
        String whole = good.replace('\'', '"');
        List<MatchResult> words = WORD.matcher(whole).results().toList();
        Random random = new Random(name.hashCode() + whole.length());
        int refused = 0;
        for (int round = 0; round < 400; round++) {
            MatchResult word = words.get(random.nextInt(words.size()));
            String other = random.nextInt(4) == 0
                    ? words.get(random.nextInt(words.size())).group()
                    : NONSENSE.get(random.nextInt(NONSENSE.size()));
            String damaged =
                    whole.substring(0, word.start()) + (round % 20 == 0 ? "" : other + whole.substring(word.end()));
            write(name, damaged);
            try {
                Sheet sheet = sheet();
                sheet.whole().after(round).pixel(0, 0);
                sheet.tags().values().forEach(tag -> tag.after(tag.ticks()).pixel(0, 0));
            } catch (Problem problem) {
                assertThat(problem.getMessage()).as(damaged).matches(".*art[\\w.-]*\\.(json|toml)(:\\d+)?: .+");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(100);
    }
}
