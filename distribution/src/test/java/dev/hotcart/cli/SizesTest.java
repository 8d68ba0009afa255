package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.MovementConformance;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A hero of any size, under every provider. */
class SizesTest {
    private static final int FLOOR = 400;
    private static final List<Size> SIZES = List.of(new Size(10, 20, 15), new Size(30, 50, 37), new Size(7, 13, 9));

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private record Size(int width, int height, int low) {}

    private String provider = "arcade";
    private Size size = SIZES.get(0);

    private static TestLevel yard() {
        return new TestLevel(80, 40).solid(0, FLOOR, 1280, 32).point("player", 200, FLOOR);
    }

    @TestFactory
    Stream<DynamicTest> everyProviderDoesItsDuties() {
        return Stream.of("arcade", "momentum", "overhead")
                .flatMap(name -> SIZES.stream()
                        .flatMap(each -> MovementConformance.of(game, name, each.width, each.height, each.low)
                                .map(duty -> DynamicTest.dynamicTest(
                                        name + " " + each + " " + duty.getDisplayName(), duty.getExecutable()))));
    }

    /** Plays something at each size under each side-view provider. */
    private Stream<DynamicTest> each(Runnable play) {
        game.swap(new TestBundle("tailor").registering("""
                registry.edit("resize WIDTH HEIGHT LOW", (world, call) ->
                        Stature.set(world, Player.in(world), call.integer(0), call.integer(1), call.integer(2)));
                """));
        return Stream.of("arcade", "momentum")
                .flatMap(name -> SIZES.stream()
                        .map(each -> DynamicTest.dynamicTest(name + " " + each, () -> {
                            provider = name;
                            size = each;
                            play.run();
                        })));
    }

    private void start(TestLevel level) {
        game.run("use " + provider);
        game.level(level);
        game.run("resize " + size.width + " " + size.height + " " + size.low, "wait 2");
    }

    private double feet() {
        return game.number("player.y") + game.number("player.body.halfHeight");
    }

    private void expectStandingOn(double floor) {
        assertThat(game.run("get player.grounded player.stance")).isEqualTo("true standing");
        assertThat(2 * game.number("player.body.halfWidth")).isEqualTo(size.width);
        assertThat(2 * game.number("player.body.halfHeight")).isEqualTo(size.height);
        assertThat(feet()).isBetween(floor, floor + 0.999);
    }

    @TestFactory
    Stream<DynamicTest> itWalksThroughAGapOfItsHeightAndNoLower() {
        return each(() -> {
            start(yard().solid(240, FLOOR - size.height - 64, 64, 64).solid(400, FLOOR - size.height + 3 - 64, 64, 64));
            game.run("hold right 150");
            assertThat(game.number("player.x") + size.width / 2.0).isBetween(397.0, 400.0);
            expectStandingOn(FLOOR);
        });
    }

    @TestFactory
    Stream<DynamicTest> itRollsThroughACrawlwayAndStandsUpBeyond() {
        return each(() -> {
            start(yard().solid(330, FLOOR - size.low - 64, 48, 64));
            while (game.number("player.x") < 300) {
                game.run("hold right 1");
            }
            game.run("hold down 4", "expect player.stance == rolling");
            assertThat(2 * game.number("player.body.halfHeight")).isEqualTo(size.low);
            game.run("hold right 70", "wait 260", "expect player.x > 378");
            expectStandingOn(FLOOR);
        });
    }

    @TestFactory
    Stream<DynamicTest> itRunsOverAHillAndFallsOnAThinFloorAtAnySpeed() {
        return each(() -> {
            start(yard().polygon("solid", 300, FLOOR, 380, FLOOR - 40, 460, FLOOR)
                    .solid(900, 300, 100, 1));
            game.run("hold right 140", "wait 140", "expect player.x > 470");
            expectStandingOn(FLOOR);
            for (int speed = 3; speed < 40; speed += 4) {
                game.run(
                        "set player.x 950",
                        "set player.y 200",
                        "set player.vx 0",
                        "wait 1",
                        "set player.vy " + speed,
                        "wait 40");
                expectStandingOn(300);
                assertThat(game.number("player.x")).isEqualTo(950);
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> itClimbsRopesAndStairs() {
        return each(() -> {
            start(yard().point("rope", 200, FLOOR - 96));
            game.run("hold up 120", "expect player.movement == rope");
            assertThat(feet()).isBetween(FLOOR - 96.0 + size.height, FLOOR - 95.0 + size.height);

            start(yard().point("stairs", 200, FLOOR).solid(248, FLOOR - 48, 64, 8));
            game.run("hold up 90", "wait 2");
            expectStandingOn(FLOOR - 48);
        });
    }

    @TestFactory
    Stream<DynamicTest> itRespawnsAtItsOwnSize() {
        return each(() -> {
            start(yard());
            game.run("hold right 40", "hold down 3", "set player.health 0", "wait 240", "expect player.x == 200");
            expectStandingOn(FLOOR);
        });
    }

    @TestFactory
    Stream<DynamicTest> itKeepsItsSizeThroughAnExitIntoATightEntrance() {
        return each(() -> {
            game.write(
                    "nook.tmx",
                    yard().solid(500, FLOOR - size.height - 16, 200, 16)
                            .point("entrance", 600, FLOOR)
                            .named("in")
                            .xml());
            start(yard().box("exit", 230, FLOOR - 64, 16, 64)
                    .with("level", "nook.tmx")
                    .with("entrance", "in"));
            for (int i = 0; i < 60 && !game.text("level").equals("nook"); i++) {
                game.run("hold right 1");
            }
            game.run("wait 2", "expect level == nook", "expect player.x == 600");
            expectStandingOn(FLOOR);
        });
    }

    @TestFactory
    Stream<DynamicTest> theWhipStrikesAtItsOwnWaist() {
        return each(() -> {
            start(yard());
            game.run("hold attack 14");
            assertThat(FLOOR - game.number("weapon.y")).isBetween(size.height / 2 - 0.5, size.height / 2 + 0.5);
        });
    }

    @TestFactory
    Stream<DynamicTest> growingBesideAWallAndChangingViewLeaveItClear() {
        return each(() -> {
            start(yard().solid(240, 0, 2, FLOOR));
            game.run(
                    "resize 4 8 6",
                    "hold right 90",
                    "resize " + size.width + " " + size.height + " " + size.low,
                    "wait 3");
            assertThat(game.number("player.x") + size.width / 2.0).isBetween(236.0, 240.0);
            expectStandingOn(FLOOR);

            game.run("set player.x 100", "use overhead", "wait 2", "resize 30 50 37");
            assertThat(game.run("get player.body.halfWidth player.body.halfHeight"))
                    .isEqualTo("10 6.5");
            game.run("resize " + size.width + " " + size.height + " " + size.low, "use " + provider, "wait 5");
            expectStandingOn(FLOOR);
        });
    }

    @TestFactory
    Stream<DynamicTest> growingUnderARoofCrouches() {
        return each(() -> {
            game.run("use " + provider);
            game.level(yard().solid(400, FLOOR - size.low - 4, 400, 4));
            game.run(
                    "resize 4 8 6",
                    "set player.x 600",
                    "wait 2",
                    "resize " + size.width + " " + size.height + " " + size.low,
                    "wait 3");
            assertThat(game.text("player.stance")).isNotEqualTo("standing");
            assertThat(feet()).isBetween((double) FLOOR, FLOOR + 0.999);
        });
    }
}
