package dev.hotcart.terrain;

import static dev.hotcart.basics.api.terrain.Direction.DOWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SolidsTest extends Probing {
    @Test
    void aSolidThatStopsABodyIsBumpedOnceAndRestingIsNotBumping() {
        game.level(new TestLevel(20, 20)
                .box("wall", 0, 100, 200, 16)
                .named("deck")
                .box("wall", 150, 0, 16, 100)
                .named("door")
                .point("crate", 50, 80));
        game.run("wait 30", "set crate.vx 300", "wait 30");
        assertThat(game.number("crate.x")).isEqualTo(142);
        assertThat(game.run("bumps").strip()).isEqualTo("deck:DOWN door:RIGHT");
        assertThat(sense(100, 90, DOWN)).isEqualTo("9 at 0 deck");
    }

    @Test
    void aPlatformEasesThereAndBackAndCarriesAWholeStack() {
        game.level(new TestLevel(20, 20)
                .point("crate", 24, 84)
                .named("upper")
                .point("crate", 24, 100)
                .named("lower")
                .box("platform", 0, 100, 48, 8)
                .with("dx", 200)
                .with("dy", -60)
                .with("ticks", 40));
        game.run("wait 2");
        assertThat(game.number("platform.vx")).isStrictlyBetween(0.0, 2.0);
        game.run("wait 38");
        assertThat(game.run("get platform.x platform.y lower.x lower.y upper.x upper.y")
                        .strip())
                .isEqualTo("224 44 224 32 224 16");
        game.run("wait 40");
        assertThat(game.run("get platform.x platform.y lower.x lower.y upper.x upper.y")
                        .strip())
                .isEqualTo("24 104 24 92 24 76");
    }

    @Test
    void aRayIsStoppedAlikeByShapesAndBySolidsOfTheSameBoxes() {
        List<List<String>> answers = new ArrayList<>();
        for (String type : List.of("solid", "wall")) {
            Random random = new Random(1);
            TestLevel level = new TestLevel(20, 20);
            for (int i = 0; i < 30; i++) {
                level.box(type, random.nextInt(-400, 400), random.nextInt(-400, 400), random.nextInt(1, 60), i + 1);
            }
            game.level(level);
            answers.add(Stream.generate(() -> random.doubles(4, -500, 500).toArray())
                    .limit(500)
                    .map(ends -> cast(ends[0], ends[1], ends[2], ends[3]).replace(" wall", ""))
                    .toList());
        }
        assertThat(answers.get(0))
                .anyMatch(answer -> answer.contains("clear"))
                .anyMatch(answer -> answer.contains("at"))
                .isEqualTo(answers.get(1));
    }

    @Test
    void amongThousandsOfSolidsEditsAndRewindsAreSeenAtOnce() {
        TestLevel level = new TestLevel(20, 20).point("crate", 8, 50).named("faller");
        for (int i = 0; i < 2000; i++) {
            level.box("wall", i * 40, 100, 16, 16).named("wall" + i);
        }
        game.level(level);
        game.run("wait 10");
        String midFall = game.hash();
        game.run("wait 30");
        assertThat(game.number("faller.y")).isEqualTo(92);

        game.run("rewind 30");
        assertThat(game.hash()).isEqualTo(midFall);
        game.run("set wall1999.x 8", "set wall1999.y 90");
        assertThat(sense(8, 75, DOWN)).isEqualTo("6 at 0 wall1999");
        game.run("wait 30");
        assertThat(game.number("faller.y")).isEqualTo(74);
    }
}
