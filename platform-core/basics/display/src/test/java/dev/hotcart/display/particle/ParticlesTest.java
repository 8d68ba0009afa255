package dev.hotcart.display.particle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Blend;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.display.Studio;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ParticlesTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private final Studio studio = new Studio(game);

    @BeforeEach
    void openAnEmptyLevel() {
        studio.open(new TestLevel(100, 100));
    }

    @Test
    void everyShippedEffectShowsAndThenEnds() {
        for (String effect : List.of("dust", "spark", "star", "puff", "leaf", "ember")) {
            game.run("burst " + effect + " 100 100", "wait 4");
            assertThat(particles()).as(effect).hasSizeGreaterThanOrEqualTo(3);

            game.run("wait 60");
            assertThat(particles()).as(effect).isEmpty();
        }
        assertThat(game.log()).noneMatch(line -> line.contains("particles"));
    }

    @Test
    void anEffectFliesAsItsFileSays() {
        effect(
                "jet",
                "count = 1\nspeed = 2\ndirection = 0\nspread = 0\ngravity = 0.2\nlife = 10\nfade = 0.5\ntint = '#ff8000'\nblend = 'Add'");

        game.run("burst jet 100 100", "wait 10");

        RecordingCanvas.Mark particle = particles().get(0);
        assertThat(particle.box().centreX()).isEqualTo(120);
        assertThat(particle.box().centreY()).isEqualTo(111);
        assertThat(particle.style().tint()).isEqualTo(0x33FF8000);
        assertThat(particle.style().blend()).isEqualTo(Blend.ADD);
        game.run("wait 1");
        assertThat(particles()).isEmpty();
    }

    @Test
    void aFullPoolGivesUpItsOldest() {
        effect("swarm", "count = 600\nspeed = 0\nlife = 100");

        game.run("burst swarm 50 50", "wait 1", "burst swarm 150 50", "wait 1");

        assertThat(particles())
                .hasSize(1024)
                .filteredOn(mark -> mark.box().centreX() == 150)
                .hasSize(600);
    }

    @Test
    void particlesOutOfSightAreNotDrawn() {
        game.run("burst puff 1200 100", "wait 2");

        assertThat(particles()).isEmpty();
    }

    @Test
    void theyStandStillWhileTheGameIsPaused() {
        game.run("burst spark 100 100", "wait 2", "still true");
        List<RecordingCanvas.Mark> before = particles();

        game.run("wait 30");
        assertThat(particles()).isNotEmpty().isEqualTo(before);

        game.run("still false", "wait 1");
        assertThat(particles()).isNotEqualTo(before);
    }

    @Test
    void theyOutliveASwapButNotALevel() {
        game.run("burst leaf 100 100", "wait 2");
        List<Box> before = particles().stream().map(RecordingCanvas.Mark::box).toList();

        studio.swapDisplay();
        assertThat(particles())
                .extracting(RecordingCanvas.Mark::box)
                .isNotEmpty()
                .isEqualTo(before);

        game.level(new TestLevel(100, 100));
        assertThat(particles()).isEmpty();
    }

    @Test
    void burstsShakesAndDrawingLeaveTheHashAlone() {
        TestLevel level = new TestLevel(100, 20).solid(0, 160, 1600, 32).point("player", 100, 160);
        game.level(level);
        game.run("set player.vx 2", "burst puff 100 100", "shake 4 30");
        for (int tick = 0; tick < 10; tick++) {
            game.run("wait 1");
            assertThat(studio.draw(0.5).inWorld(Layers.EFFECTS)).isNotEmpty();
        }
        String shown = game.hash();

        game.level(level);
        game.run("set player.vx 2", "wait 10");

        assertThat(game.hash()).isEqualTo(shown);
    }

    @Test
    void aWrongValueIsNamedOnceWithItsFileKeyAndCause() {
        Map<String, String> mistakes = Map.of(
                "count = 5000", "count: it is 5000, but must be from 0 to 1024",
                "speed = [1, 2, 3]", "speed: it lists 3 values",
                "life = [0, 9]", "life[0]: it is 0, but must be from 1 to 3600",
                "gravity = 'down'", "gravity: it is \"down\", but must be a number",
                "blend = 'glow'", "blend: it is \"glow\", but must be normal, add, multiply or screen",
                "tint = 'red'", "tint: it is \"red\", but must be a colour",
                "sped = 2", "sped: there is no such setting");
        int number = 0;
        for (Map.Entry<String, String> mistake : mistakes.entrySet()) {
            String name = "wrong" + number++;
            effect(name, mistake.getKey());

            game.run("burst " + name + " 50 50", "wait 1", "burst " + name + " 50 50", "wait 1");

            assertThat(game.log())
                    .filteredOn(line -> line.contains(name + ".toml"))
                    .singleElement()
                    .asString()
                    .contains(mistake.getValue());
            assertThat(particles()).isEmpty();
        }
    }

    private void effect(String name, String settings) {
        game.write("assets/particles/" + name + ".toml", "tag = 'dust'\n" + settings);
    }

    private List<RecordingCanvas.Mark> particles() {
        return studio.draw().inWorld(Layers.EFFECTS);
    }
}
