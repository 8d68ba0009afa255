package dev.hotcart.overhead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** How overhead movement shares a body with other bundles and other providers. */
class SharingTest {
    private static final TestBundle MEDDLER = new TestBundle("meddler")
            .registering("""
            registry.singleton(Grip.class, Scope.WORLD);
            registry.edit("shove NAME VY", (world, call) -> world.emit(Impulse.setY(call.entity(0), call.number(1))));
            registry.edit("kill", (world, call) -> world.emit(new Died(Player.in(world), "test")));
            registry.command("above", (view, call) -> call.print("" + view.world().run(new Viewpoint()).overhead));
            registry.kind("crate", (world, spawn) -> {
                world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), 8, 8));
                world.add(spawn.entity(), new Weight());
            });
            registry.link("claim", Claim.class, (world, claim, next) -> {
                claim.motion |= world.singleton(Grip.class).motion;
                if (world.singleton(Grip.class).controls) {
                    claim.controls();
                }
                next.pass();
            });
            """)
            .declaring("public static final class Grip { public boolean motion; public boolean controls; }");

    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void aChangeOfProviderChangesTheViewpointAndLeavesTheFeetWhereTheyAre() {
        game.swap(MEDDLER);
        game.level(new TestLevel(40, 30).solid(0, 320, 640, 32).point("player", 100, 320));
        assertThat(game.run("above", "use overhead", "above")).isEqualTo("false\ntrue");
        assertThat(game.run("wait 5", "get player.y player.grounded")).isEqualTo("316 true");

        game.run("hold up 30", "use arcade", "wait 90");
        assertThat(game.run("get player.y player.body.halfWidth player.movement"))
                .isEqualTo("300 9 grounded");
    }

    @Test
    void claimsSuspendItAndHandBack() {
        game.swap(MEDDLER);
        game.level(WalkingTest.yard());
        game.run("set grip.controls true", "hold left sneak 10");
        assertThat(game.run("get player.x player.facing player.stance")).isEqualTo("200 right standing");
        game.run("set grip.controls false", "set grip.motion true", "shove player 3", "wait 10");
        assertThat(game.number("player.y")).isEqualTo(200);
        game.run("set grip.motion false", "hold left 20");
        assertThat(game.number("player.x")).isLessThan(180);
    }

    @Test
    void aPushSlidesThePlayerAndLooseThingsToAStop() {
        game.swap(MEDDLER);
        game.level(WalkingTest.yard().point("crate", 100, 204).named("crate"));
        assertThat(game.run("wait 20", "get crate.y")).isEqualTo("200");
        game.run("shove player -4", "shove crate -4", "hold down 5");
        assertThat(game.flag("player.grounded")).isFalse();
        game.run("wait 60");
        assertThat(game.run("get player.vy crate.vy player.grounded")).isEqualTo("0 0 true");
        assertThat(game.number("player.y")).isCloseTo(162, within(2.0));
        assertThat(game.number("crate.y")).isCloseTo(160, within(2.0));
    }

    @Test
    void aBlowThrowsThePlayerAwayFromItsSource() {
        game.level(WalkingTest.yard().point("spikes", 200, 170));
        for (int i = 0; i < 60 && game.number("player.health") == 3; i++) {
            game.run("hold up 1");
        }
        double hit = game.number("player.y");
        assertThat(game.run("wait 40", "get player.x player.health player.movement"))
                .isEqualTo("200 2 grounded");
        assertThat(game.number("player.y")).isGreaterThan(hit + 20);
    }

    @Test
    void aPlayerWhoDiesSneakingComesBackWhereTheyStarted() {
        game.swap(MEDDLER);
        game.level(WalkingTest.yard().solid(100, 150, 200, 44));
        game.run("hold sneak down 20", "kill", "wait 90");
        assertThat(game.run("get player.x player.y player.movement")).isEqualTo("200 200 grounded");
    }

    @Test
    void swappingItInMidStrideChangesNoHash() {
        game.level(WalkingTest.yard());
        String plain = game.run("hold up right 3", "hold up 9", "hash");
        game.level(WalkingTest.yard());
        game.run("hold up right 3");
        game.swap(game.jar("overhead"));
        assertThat(game.run("hold up 9", "hash")).isEqualTo(plain);
    }
}
