package dev.hotcart.cli;

import static dev.hotcart.cli.Couch.FLOOR;
import static dev.hotcart.cli.Couch.room;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import dev.hotcart.testkit.TestPlayer;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AxesTest {
    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "overhead"})
    void halfTiltIsHalfSpeedUntilTheAxisIsSetAgain(String movement) {
        Couch.open(game, "players = 2", room(60).property("movement", movement));

        game.run("axis 2:move-x 0.5", "hold right 60");
        assertThat(game.number("player2.vx")).isPositive().isCloseTo(game.number("player.vx") / 2, within(1e-9));

        game.run("wait 30", "expect player.vx == 0", "expect player2.vx > 0", "axis 2:move-x -0.2", "wait 30");
        game.run(
                "expect player2.vx < 0",
                "expect player2.facing == left",
                "axis 2:move-x 0",
                "wait 30",
                "expect player2.vx == 0");
    }

    @Test
    void aStickPressesTheWayThatItMainlyPointsAndTheDeadDoNotSteer() {
        Couch.open(game, "", room(60));

        game.run("axis move-x 0.9", "axis move-y 0.4", "wait 30", "expect player.stance == standing");
        game.run("axis move-x 0.1", "wait 90", "expect player.stance == crouching");
        game.run("axis move-y 0", "axis move-x 1", "set player.health 0", "wait 20", "expect player.vx == 0");
    }

    @Test
    void mistakesAreNamed() {
        Couch.open(game, "", room(20));

        assertThat(game.failure("axis move-x 1.5")).contains("-1 to 1");
        assertThat(game.failure("axis mve-x 1")).contains("no axis", "move-x");
        assertThat(game.failure("axis jump 1")).contains("no axis");
        assertThat(game.failure("axis move-x NaN")).contains("NaN");
        assertThat(game.failure("hold move-x 1")).contains("axis move-x VALUE");
    }

    @Test
    void twoSeatsAndTheirAxesEndOnOneHashThroughSwapsRewindsSavesAndARecording() {
        Random random = new Random(20);
        List<String> lines = Stream.generate(() -> someInput(random)).limit(60).toList();
        TestLevel level = room(50).solid(0, 0, 16, FLOOR)
                .point("walker", 300, FLOOR)
                .point("guard", 500, FLOOR)
                .point("spring", 200, FLOOR)
                .point("shell", 140, FLOOR)
                .point("checkpoint", 240, FLOOR);
        Couch.open(game, "players = 2\ndisabled = ['menus']", level);
        lines.forEach(game::run);
        String undisturbed = game.hash();
        assertThat(game.number("player.x")).isNotEqualTo(game.number("player2.x"));

        game.open(game.folder());
        for (int i = 0; i < lines.size(); i++) {
            game.run(lines.get(i));
            if (i % 20 == 7) {
                game.swap(game.jar(i < 20 ? "basics" : "arcade"));
            } else if (i % 20 == 12) {
                game.run("save mid.save", "hold left 2:jump 2:move-y=1 9", "load mid.save");
            } else if (i % 5 == 1) {
                game.run("rewind 4", "replay", "hold 2:right move-x=-0.3 5", "rewind 5");
            }
        }
        assertThat(game.hash()).isEqualTo(undisturbed);
        game.run("audit 100", "record all.script", "axis move-x 1");

        game.run(read("all.script"));
        assertThat(game.hash()).isEqualTo(undisturbed);
    }

    private String read(String name) {
        return Disk.text(new FileAsset(game.folder().resolve(name)));
    }

    private static String someInput(Random random) {
        StringBuilder line = new StringBuilder();
        StringBuilder hold = new StringBuilder(random.nextBoolean() ? "hold up" : "hold 2:up");
        for (String seat : List.of("", "2:")) {
            line.append("axis ")
                    .append(seat)
                    .append(random.nextInt(4) == 0 ? "move-y " : "move-x ")
                    .append(random.nextDouble(-0.6, 1))
                    .append('\n');
            Stream.of("jump", "attack", "right")
                    .filter(action -> random.nextInt(3) == 0)
                    .forEach(action -> hold.append(' ').append(seat).append(action));
        }
        return line.append(hold).append(' ').append(random.nextInt(5, 25)).toString();
    }

    @Test
    void anAddOnsOwnActionAndPointerReachEachActorsControls() {
        Couch.open(game, "players = 2", room(20));
        for (String author : List.of("alice", "bob")) {
            game.swap(new TestBundle(author).registering("""
                    registry.action("dash", Button.J);
                    registry.axis("aim", Axis.POINTER_X);
                    registry.alias("%s", (world, entity) -> {
                        Controls controls = world.get(entity, Controls.class);
                        return controls.held("dash") + "," + controls.axis("aim");
                    });
                    """.formatted(author)));
        }

        game.run("axis 2:bob:aim 120.4", "hold 2:alice:dash bob:dash 1");
        assertThat(game.run("get player.alice player.bob player2.alice player2.bob"))
                .isEqualTo("false,0.0 true,0.0 true,0.0 false,120.0");

        TestPlayer person = new TestPlayer(game);
        person.pointAt(200, 100);
        game.run("expect player.alice == false,200.0");
    }
}
