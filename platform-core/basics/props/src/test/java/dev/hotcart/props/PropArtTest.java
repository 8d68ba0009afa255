package dev.hotcart.props;

import static dev.hotcart.basics.api.show.Layers.PROPS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.level.Box;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.RecordingCanvas.Mark;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PropArtTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private static TestLevel room() {
        return new TestLevel(24, 13).solid(0, 192, 384, 16).point("player", 20, 192);
    }

    private List<Mark> drawn(int layer) {
        RecordingCanvas canvas = new RecordingCanvas(384, 216);
        game.draw(canvas, 1);
        return canvas.inWorld(layer);
    }

    @Test
    void steamIsStackedInPiecesOnlyWhileTheVentBlows() {
        game.level(room().point("vent", 100, 192).with("height", 64).with("offTicks", 10));
        game.run("wait 5");
        assertThat(drawn(PROPS - 1)).isEmpty();

        game.run("wait 10");
        List<Mark> starting = drawn(PROPS - 1);
        game.run("wait 30");
        List<Mark> on = drawn(PROPS - 1);

        assertThat(on).extracting(mark -> mark.box().top()).containsExactly(112.0, 128.0, 144.0, 160.0);
        assertThat(starting)
                .hasSize(4)
                .extracting(Mark::picture)
                .doesNotContain(on.get(1).picture());
    }

    @Test
    void aRisenFlowersStemReachesTheGround() {
        game.level(room().point("flower", 100, 192).point("walker", 100, 170).with("speed", 0));
        game.run("wait 60");

        assertThat(drawn(PROPS - 1)).extracting(mark -> mark.box().top()).containsExactly(136.0, 152.0, 168.0, 184.0);
    }

    @Test
    void spikesRepeatAcrossTheirBoxAndHangWhenTurnedUpsideDown() {
        game.level(room().box("spikes", 148, 66, 48, 16).rotated(180));
        game.run("wait 1");

        assertThat(drawn(PROPS))
                .allMatch(mark -> mark.style().degrees() == 180)
                .extracting(Mark::box)
                .containsExactly(new Box(100, 50, 16, 16), new Box(116, 50, 16, 16), new Box(132, 50, 16, 16));
    }

    @Test
    void aHiddenShellIsNotDrawn() {
        game.level(room().point("shell", 100, 100).point("shell", 150, 100).with("hidden", true));
        game.run("wait 1");

        assertThat(drawn(PROPS + 1)).extracting(mark -> mark.box().centreX()).containsExactly(100.0);
    }

    @Test
    void anIconFromThePaletteCountsAsAPointUntilItIsStretched() {
        game.level(game.write("icons.tmx", """
                <map orientation="orthogonal" width="24" height="13" tilewidth="16" tileheight="16">
                 <tileset firstgid="1" name="kinds" tilewidth="16" tileheight="16" tilecount="1" columns="1">
                  <image source="%s" width="16" height="16"/>
                 </tileset>
                 <objectgroup>
                  <object id="1" name="plain" type="door" gid="1" x="32" y="192" width="16" height="16"/>
                  <object id="2" name="tall" type="door" gid="1" x="64" y="192" width="16" height="80"/>
                 </objectgroup>
                </map>
                """.formatted(copyOfIcon())));

        assertThat(game.run("get plain.body.halfHeight tall.body.halfHeight")).isEqualTo("24 40");
    }

    private Path copyOfIcon() {
        try {
            return Files.copy(
                            Path.of("src/main/resources/assets/icons/door.png"),
                            game.folder().resolve("door.png"))
                    .getFileName();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
