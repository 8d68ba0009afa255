package dev.hotcart.display.sprite;

import static dev.hotcart.display.sprite.ArtFolder.columns;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.display.Studio;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetFilesTest {
    private static final String EXPORT = """
            {'frames': [{'frame': {'x': 4, 'y': 0, 'w': 4, 'h': 4}}],
             'meta': {'size': {'w': 8, 'h': 4}, 'frameTags': [{'name': 'shipped', 'from': 0, 'to': 0}]}}""";

    private ArtFolder art;

    @BeforeEach
    void openAFolder(@TempDir Path game) {
        art = new ArtFolder(game);
    }

    @Test
    void aLonePictureIsOneFrameWhateverIsAskedFor() {
        assertThat(art.refusal()).contains("there is no such sheet", "art.aseprite", "art.png", "art.json");

        assertThat(art.write("art.png", ArtFolder.png(6, 9)).sheet().get("walk").after(77))
                .extracting("width", "height", "anchorX", "anchorY")
                .containsExactly(6, 9, 3.0, 9.0);
    }

    @Test
    void aGamesFileOfAnyFormReplacesABundlesAndAPictureOfTheSameSizeRepaintsIt() {
        art.ship(Map.of("sprites/art.json", ArtFolder.text(EXPORT), "sprites/art.png", ArtFolder.png(8, 4)));
        assertThat(columns(art.sheet(), "shipped", 1)).isEqualTo("4");

        art.write("art.png", ArtFolder.png(8, 4, (x, y) -> 0xFF000000 | (x + 100) << 8));
        assertThat(columns(art.sheet(), "shipped", 1)).isEqualTo("104");

        assertThat(art.write("art.png", ArtFolder.png(3, 3)).sheet().file()).endsWith("art.png");
        assertThat(art.write("art.toml", "size = 1").sheet().file()).endsWith("art.toml");
        assertThat(art.write("art.ase", aseprite(1, 2)).sheet().tags()).containsOnlyKeys("idle");
        assertThat(SheetFiles.names(art.shelf)).containsExactly("art");
    }

    @Test
    void aRepaintedPictureStillCountsBesideTheAsepriteFileThatItCameFrom() {
        art.ship(Map.of("sprites/art.json", ArtFolder.text(EXPORT), "sprites/art.png", ArtFolder.png(8, 4)));
        assertThat(art.write("art.ase", aseprite(1, 2)).sheet().tags()).containsOnlyKeys("idle");

        art.write("art.png", ArtFolder.png(8, 4, (x, y) -> 0xFF000000 | (x + 100) << 8));
        assertThat(columns(art.sheet(), "shipped", 1)).isEqualTo("104");
    }

    @Test
    void savingInAsepriteShowsInTheGameAndAHalfWrittenFileChangesNothing() {
        try (TestGame game = new TestGame()) {
            Studio studio = new Studio(game);
            studio.open(new TestLevel(100, 100).point("puppet", 100, 100).named("puppet"));
            save(game, aseprite(10, 20));
            game.run("set puppet.sprite.sheet art");
            assertThat(studio.draw().inWorld(Layers.ACTORS).get(0).box()).isEqualTo(new Box(97, 96, 1, 1));
            assertThat(greenShown(studio)).isEqualTo(20);
            game.run("wait 3");
            assertThat(greenShown(studio)).isEqualTo(10);

            save(game, aseprite(30, 40));
            assertThat(greenShown(studio)).isEqualTo(30);

            save(game, Arrays.copyOf(aseprite(50, 60), 150));
            assertThat(greenShown(studio)).isEqualTo(30);
            assertThat(game.log()).anyMatch(line -> line.contains("art.aseprite: the file is damaged"));

            studio.writeImage("assets/sprites/art.png", 8, 4);
            game.write("assets/sprites/art.json", EXPORT.replace('\'', '"').replace("shipped", "idle"));
            save(game, aseprite(50, 60));
            assertThat(studio.draw().inWorld(Layers.ACTORS).get(0).box().width())
                    .isEqualTo(4);
            assertThat(game.log()).anyMatch(line -> line.contains("art.aseprite: it is not read while its export"));
        }
    }

    private static void save(TestGame game, byte[] file) {
        Disk.write(game.folder().resolve("assets/sprites/art.aseprite"), file);
        game.engine().game().shelf().noteEdit();
    }

    private static int greenShown(Studio studio) {
        return studio.draw().inWorld(Layers.ACTORS).get(0).pixel(97, 96) >> 8 & 0xFF;
    }

    /** Two frames of one green pixel and 50 ms, a tag {@code idle} that plays them in reverse, and a pivot at (3, 4). */
    private static byte[] aseprite(int firstGreen, int secondGreen) {
        ByteBuffer file = ByteBuffer.allocate(400).order(ByteOrder.LITTLE_ENDIAN);
        words(file, 0, 0, 0xA5E0, 2, 1, 1, 32).position(128);
        words(file, 169, 0, 0xF1FA, 4, 50, 0, 0, 0);
        words(file, 24, 0, 0x2004, 1, 0, 0, 0, 0, 0, 255, 0, 0);
        words(file, 39, 0, 0x2018, 1, 0, 0, 0, 0, 0, 1).put((byte) 1).put(new byte[12]);
        words(file, 4).put(ArtFolder.text("idle"));
        words(file, 60, 0, 0x2022, 1, 0, 2, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 2, 0, 3, 0)
                .put(new byte[12]);
        cel(file, firstGreen);
        cel(words(file, 46, 0, 0xF1FA, 1, 50, 0, 0, 0), secondGreen);
        return Arrays.copyOf(file.array(), file.position());
    }

    private static void cel(ByteBuffer file, int green) {
        words(file, 30, 0, 0x2005, 0, 0, 0, 255, 0, 0, 0, 0, 1, 1, green << 8, 0xFF00);
    }

    private static ByteBuffer words(ByteBuffer file, int... words) {
        Arrays.stream(words).forEach(word -> file.putShort((short) word));
        return file;
    }
}
