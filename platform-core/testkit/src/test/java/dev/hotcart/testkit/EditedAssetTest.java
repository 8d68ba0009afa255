package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.game.Reloads;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A counter adds what an asset says in each tick: 1 for the first hundred, and 10 from then on. */
class EditedAssetTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void editTheAssetAtTickOneHundred() {
        Addons.box("public int sum;").registering("""
                        var steps = registry.resource((assets, name) -> assets.data(assets.find(name)).get("by").integer());
                        registry.system("add", Phase.THINK, world -> world.singleton(Box.class).sum += steps.get("step.toml"));
                        """).build(game.folder().resolve("boxes.jar"), List.of());
        game.write("assets/step.toml", "by = 1");
        game.write("game.toml", "bundles = 'boxes.jar'");
        game.open(game.folder());
        game.run("wait 100");

        game.write("assets/step.toml", "by = 10");
        new Reloads(game.engine().game(), List.of()).assets();
    }

    @Test
    void undoingAFailedCommandLeavesTheTicksBeforeTheEditAsTheyWere() {
        game.run("wait 5");

        game.failure("set box.sum many");

        assertThat(game.run("get box.sum")).isEqualTo("150");
    }

    @Test
    void aRewindPastTheEditLandsOnAKeyframeAndIsExactFromThereOn() {
        assertThat(game.run("wait 5", "rewind 2", "get tick box.sum")).isEqualTo("103 130");
        assertThat(game.run("rewind 10", "get tick box.sum")).isEqualTo("60 60");
        assertThat(game.run("wait 9", "rewind 4", "get tick box.sum")).isEqualTo("65 110");
    }

    @Test
    void aRecordingMadeAcrossTheEditEndsOnItsHash() throws IOException {
        String hash = game.run("wait 5", "record played.script", "hash");

        game.open(game.folder());
        game.run(Files.readAllLines(game.folder().resolve("played.script")).toArray(String[]::new));

        assertThat(game.hash()).isEqualTo(hash);
    }
}
