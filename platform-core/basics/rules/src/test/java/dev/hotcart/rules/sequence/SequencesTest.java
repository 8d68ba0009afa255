package dev.hotcart.rules.sequence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No movement provider runs here, so the player stays wherever a test puts them. */
class SequencesTest {
    private static final int ROW = 100;
    private static final int SWITCH = 50;

    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void switchMovementOff() {
        game.run("disable arcade");
    }

    /** A trigger, and hidden shells called a, b and c at x = 100, 150 and 200. */
    private static TestLevel stage() {
        TestLevel level = new TestLevel(40, 20)
                .point("player", 500, 300)
                .box("trigger", SWITCH - 8, ROW - 8, 16, 16)
                .named("switch");
        for (int i = 0; i < 3; i++) {
            level.point("shell", 100 + 50 * i, ROW + 8)
                    .named("abc".substring(i, i + 1))
                    .with("hidden", true);
        }
        return level;
    }

    private static TestLevel overAllThree(String type) {
        return stage().polyline(type, 20, 20, SWITCH, ROW, 100, ROW, 150, ROW, 200, ROW);
    }

    private void touch(double x) {
        game.run("set player.x " + x, "set player.y " + ROW, "wait 1", "set player.y 300");
    }

    private String appeared() {
        return Stream.of("a", "b", "c")
                .filter(name -> game.flag(name + ".active"))
                .collect(Collectors.joining());
    }

    /** How many ticks from now a, b and c appear. */
    private List<Integer> appearances() {
        List<Integer> ticks = new ArrayList<>();
        for (int tick = 0; tick < 100; tick++) {
            while (ticks.size() < appeared().length()) {
                ticks.add(tick);
            }
            game.run("wait 1");
        }
        return ticks;
    }

    private String refusal(TestLevel level) {
        game.write("bad.tmx", level.xml());
        return game.failure("level bad.tmx");
    }

    @Test
    void allMembersAppearInTheTickOfTheTriggerAndTheSequenceCompletesWithTheLast() {
        game.level(overAllThree("sequence").named("set"));
        game.run("wait 10");
        assertThat(appeared()).isEmpty();

        touch(SWITCH);
        assertThat(appeared()).isEqualTo("abc");

        touch(200);
        touch(100);
        assertThat(game.flag("set.complete")).isFalse();
        touch(150);
        assertThat(game.flag("set.complete")).isTrue();
        assertThat(game.number("player.shells")).isEqualTo(3);
        assertThat(appeared()).isEqualTo("abc");
    }

    @Test
    void oneByOneWaitsForEachMemberAndThenForTheDelay() {
        game.level(overAllThree("sequence").with("mode", "One by one").with("delays", "0, 0, 5"));
        touch(SWITCH);
        game.run("wait 30");
        assertThat(appeared()).isEqualTo("a");

        touch(100);
        game.run("expect b.active == true", "wait 30");
        touch(150);

        assertThat(appearances()).containsExactly(0, 0, 5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            delay  | 10            | 10 | 20 | 30
            delays | 0, 7, 3       | 0  | 7  | 10
            delays | 0, 0, 4, 0, 1 | 4  | 4  | 5
            """)
    void delaysStaggerTheMembers(String property, String value, int a, int b, int c) {
        game.level(overAllThree("sequence").with(property, value));

        touch(SWITCH);

        assertThat(appearances()).containsExactly(a, b, c);
    }

    @Test
    void aSequenceObjectTakesThePlainPolylineThatStartsOnItWhosePropertiesWin() {
        game.level(overAllThree("")
                .with("mode", "all")
                .box("sequence", 12, 12, 16, 16)
                .with("delay", 2)
                .with("mode", "one-by-one"));

        touch(SWITCH);

        assertThat(appearances()).containsExactly(2, 4, 6);
    }

    @Test
    void aChainOfSequencesTakesNoTicksWhateverTheirOrder() {
        game.level(stage().point("spikes", 300, ROW + 8)
                .with("hidden", true)
                .point("spikes", 350, ROW + 8)
                .with("hidden", true)
                .polyline("sequence", 20, 60, 22, 41, 100, ROW)
                .point("sequence", 20, 40)
                .polyline("", 21, 42, 20, 20, 350, ROW)
                .polyline("sequence", 20, 20, SWITCH, ROW, 300, ROW));

        touch(SWITCH);

        assertThat(appeared()).isEqualTo("a");
    }

    @Test
    void aSequenceCanBeAMemberOfAnother() {
        game.level(stage().box("trigger", 400, 20, 16, 16)
                .polyline("sequence", 20, 40, 408, 28, 100, ROW, 150, ROW)
                .polyline("sequence", 20, 20, SWITCH, ROW, 20, 40, 200, ROW)
                .with("mode", "one-by-one"));

        touch(SWITCH);
        assertThat(appeared()).isEqualTo("ab");

        touch(100);
        touch(150);
        assertThat(appeared()).isEqualTo("abc");
    }

    @Test
    void anEnemysDeathTriggers() {
        game.level(stage().point("walker", 300, ROW).polyline("sequence", 20, 20, 300, ROW - 8, 100, ROW));
        game.run("wait 20");
        assertThat(appeared()).isEmpty();

        game.run("wait 60");

        assertThat(appeared()).isEqualTo("a");
    }

    @Test
    void aMemberThatIsListedTwiceActsTwice() {
        game.level(stage().point("lava", 300, ROW + 8)
                .polyline("sequence", 20, 20, SWITCH, ROW, 300, ROW, 301, ROW, 100, ROW)
                .with("mode", "one-by-one"));
        touch(SWITCH);

        game.run("wait " + (2 * (30 + 16 + 30 + 16) - 1), "expect a.active == false", "wait 1");

        assertThat(appeared()).isEqualTo("a");
    }

    @Test
    void aTriggerThatIsNotArmedIgnoresTouchesUntilItsTurn() {
        game.level(stage().point("trigger", 300, ROW)
                .with("armed", false)
                .polyline("sequence", 20, 20, SWITCH, ROW, 300, ROW, 100, ROW)
                .with("mode", "one-by-one"));
        touch(300);
        touch(SWITCH);
        assertThat(appeared()).isEmpty();

        touch(300);

        assertThat(appeared()).isEqualTo("a");
    }

    @Test
    void aPointTakesTheSmallestThingUnderItAndIgnoresScenery() {
        game.level(stage().box("trigger", 80, 60, 200, 80)
                .solid(98, ROW - 2, 4, 4)
                .box("camera-zone", 98, ROW - 2, 4, 4)
                .box("", 98, ROW - 2, 4, 4)
                .polyline("", 99, ROW - 1, 101, ROW + 1)
                .polyline("sequence", 20, 20, SWITCH, ROW, 100, ROW));

        touch(SWITCH);

        assertThat(appeared()).isEqualTo("a");
    }

    @Test
    void aPointOnAnEdgeThatTwoShareTakesTheOnePlacedThere() {
        game.level(stage().point("shell", 100, ROW - 8)
                .named("above")
                .with("hidden", true)
                .polyline("sequence", 20, 20, SWITCH, ROW, 100, ROW - 8));

        touch(SWITCH);

        assertThat(game.flag("above.active")).isTrue();
        assertThat(appeared()).isEmpty();
    }

    @Test
    void aPointReachesHalfATileAndOneOnNothingIsRefusedWithItsPosition() {
        game.level(stage().polyline("sequence", 20, 20, SWITCH, ROW, 116, ROW));

        assertThat(refusal(stage().polyline("sequence", 20, 20, SWITCH, ROW, 116.5, ROW)
                        .named("set")))
                .contains("bad.tmx", "\"set\"", "point 3 at (116.5, 100) lies on nothing");

        touch(SWITCH);
        assertThat(appeared()).isEqualTo("a");
    }

    @Test
    void wrongDelaysAndTwoPolylinesOnOneSequenceAreRefused() {
        assertThat(refusal(overAllThree("sequence").with("delays", "1, 2"))).contains("\"delays\" lists 2 but needs 3");
        assertThat(refusal(overAllThree("sequence").with("delays", "1, -2, 3"))).contains("must be 0 or more");
        assertThat(refusal(overAllThree("")
                        .polyline("", 20, 20, SWITCH, ROW, 100, ROW)
                        .point("sequence", 20, 20)))
                .contains("a sequence of its own");
    }

    @Test
    void incompleteSequencesAndMembersThatCannotBeActivatedAreWarnings() {
        game.level(stage().polyline("sequence", 20, 20, SWITCH, ROW)
                .point("sequence", 20, 60)
                .box("pit", 300, ROW, 16, 16)
                .polyline("sequence", 20, 200, SWITCH, ROW, 308, ROW));

        assertThat(game.log())
                .anyMatch(line -> line.contains("three points or more"))
                .anyMatch(line -> line.contains("no polyline starts on this sequence"))
                .anyMatch(
                        line -> line.contains("point 3 at (308, 100)") && line.contains("\"pit\" cannot be activated"));
    }

    @Test
    void aKindFromABundleThatArrivesLateStillTakesItsTurnThoughItsSizeWasUnknown() {
        game.level(stage().point("gong", 300, ROW + 32)
                .polyline("sequence", 20, 20, SWITCH, ROW, 300, ROW, 100, ROW)
                .with("mode", "one-by-one"));
        touch(SWITCH);
        game.run("wait 10");
        assertThat(appeared()).isEmpty();
        assertThat(game.log()).noneMatch(line -> line.contains("cannot be activated"));

        game.swap(gongs());
        game.run("wait 1");

        assertThat(appeared()).isEqualTo("a");
    }

    @Test
    void aMemberWhoseBundleIsOffAtItsTurnIsActivatedWhenItIsBack() {
        game.swap(gongs());
        game.level(stage().point("gong", 300, ROW)
                .named("gong")
                .polyline("sequence", 20, 20, SWITCH, ROW, 300, ROW, 100, ROW));
        game.run("disable gongs");
        touch(SWITCH);
        assertThat(appeared()).isEqualTo("a");

        game.run("enable gongs", "wait 1");

        assertThat(game.flag("gong.complete")).isTrue();
    }

    private static TestBundle gongs() {
        return new TestBundle("gongs").registering("""
                registry.kind("gong", (world, spawn) -> world.add(spawn.entity(), new Signal()));
                registry.on("ring", Activated.class, (world, activated) -> {
                    if (world.kindOf(activated.entity()).equals("gong")) {
                        world.get(activated.entity(), Signal.class).complete = true;
                    }
                });
                """);
    }
}
