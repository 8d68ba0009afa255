package dev.hotcart.fonts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.Problem;
import dev.hotcart.fonts.outline.Typefaces;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.log.Logging;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Guide;
import dev.hotcart.ui.api.font.TextStyle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A game's folder of fonts, and what is said while they are read. */
final class Foundry implements AutoCloseable {
    static final TextStyle BARE = TextStyle.PLAIN.filled(0xFFFFFFFF).outlined(0).aligned(Align.LEFT, Guide.TOP);
    static final TextStyle OUTLINED = BARE.outlined(0xFF000000);

    final List<String> log = new ArrayList<>();
    private final Logging.Subscription listening = Logging.listen(line -> log.add(line.toString()));
    private final Path game;

    Foundry(Path game) {
        this.game = game;
    }

    Foundry file(String name, byte[] content) {
        Path file = game.resolve("assets/fonts").resolve(name);
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    Foundry file(String name, String text) {
        return file(name, text.getBytes(UTF_8));
    }

    Font read(String name) {
        return new FontReader(new Shelf(game), new Typefaces()).read(name);
    }

    List<String> names() {
        return new FontFiles(new Shelf(game)).names();
    }

    /** Rows of pixels: # for white, + and * for less of it, o for black and r for red. */
    static String drawn(Font font, String markup, TextStyle style, int margin, int width, int height) {
        Paper paper = new Paper();
        font.draw(paper.pen(), markup, margin, margin, style);
        return paper.show(
                width,
                height,
                Map.of(0xFFFFFFFF, "#", 0x9FFFFFFF, "+", 0xCAFFFFFF, "*", 0xFF000000, "o", 0xFFFF0000, "r"));
    }

    /** All that is said while a font of this content is read and used. Only a {@link Problem} may be thrown. */
    List<String> complaints(String name, String ending, byte[] content, String text) {
        log.clear();
        try {
            file(name + ending, content).read(name).width(text);
        } catch (Problem problem) {
            log.add(problem.getMessage());
        }
        assertThat(log).allMatch(line -> line.matches("(?s).*" + name + ending + "(:\\d+)?: .+; .+"));
        return log;
    }

    @Override
    public void close() {
        listening.close();
    }
}
