package dev.hotcart.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestBundle;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Arcade beside other bundles: claims, the gait chain, other providers and swaps. */
class SharingTest extends Playing {
    @Test
    void aClaimOnMotionStopsEverythingAndKeepsTheClaimantsState() {
        installProbe();
        game.level(floor());
        game.run("hold jump 8", "seize motion", "enter climbing");
        double held = y();
        game.run("hold right 20");
        assertThat(game.run("get player.x player.movement").strip()).isEqualTo("100 climbing");
        assertThat(y()).isEqualTo(held);
        game.run("seize nothing", "wait 1");
        assertThat(state()).isEqualTo("airborne");
    }

    @Test
    void aClaimOnControlsLeavesGravityAndMomentum() {
        installProbe();
        game.level(floor());
        game.run("seize controls", "enter reeling", "shove -3", "set player.vx -1", "hold right down jump 10");
        assertThat(game.run("get player.x player.facing player.movement").strip())
                .isEqualTo("90 right reeling");
        until("right down", this::grounded);
        game.run("hold down jump 5");
        assertThat(game.text("player.stance")).isEqualTo("standing");
        assertThat(events()).doesNotContain("jumped");
    }

    @Test
    void aLinkOfTheGaitChainChangesTheSpeed() {
        game.swap(new TestBundle("shoes").registering("""
                registry.link("faster", Gait.class, (world, gait, next) -> {
                    gait.topSpeed *= 2;
                    next.pass();
                });
                """));
        game.level(floor());
        game.run("hold right 40");
        assertThat(vx()).isEqualTo(5);
    }

    @Test
    void takenOverUpsideDownTheBodyKeepsItsSpeedAndFalls() {
        game.swap(new TestBundle("glue").registering("registry.fill(\"movement\");"));
        game.level(floor().solid(-400, 84, 1000, 16));
        game.run("wait 2", "use glue", "wait 1");
        game.run("set player.y 119.25", "set player.angle 128", "set player.vx -6", "use arcade", "hold jump 1");
        assertThat(state()).isEqualTo("airborne");
        assertThat(game.number("player.angle")).isZero();
        assertThat(vx()).isCloseTo(-6, within(0.5));
        assertThat(vy()).isPositive();
        until("", () -> y() == STANDING);
    }

    @Test
    void takenOverWhileRunningUphillAndSlightlyEmbeddedTheBodyRunsOn() {
        game.swap(new TestBundle("glue").registering("registry.fill(\"movement\");"));
        game.level(floor().polygon("solid", 120, GROUND, 320, GROUND - 100, 320, GROUND));
        game.run("hold right 30", "use glue", "wait 1");
        double from = x();
        game.run("set player.y " + (y() + 0.75), "set player.vy -1.25", "use arcade", "hold right 1");
        assertThat(state()).isEqualTo("grounded");
        assertThat(x()).isEqualTo(from + 2.5);
    }

    @Test
    void swappingArcadeOrBasicsForItselfInMidJumpChangesNoHash() {
        String undisturbed = hashAfterJumpWith("get tick");
        for (String bundle : List.of("arcade", "basics")) {
            Path jar = game.jar(bundle);
            assertThat(hashAfterJumpWith("swap \"" + jar + "\"")).as(bundle).isEqualTo(undisturbed);
        }
        assertThat(hashAfterJumpWith("set player.vx 0")).isNotEqualTo(undisturbed);
    }

    private String hashAfterJumpWith(String command) {
        game.level(floorOnly()
                .point("player", 100, 280)
                .box("platform", 60, 280, 96, 8)
                .with("dx", 80)
                .polygon("solid", 160, GROUND, 400, 250, 400, GROUND));
        game.run("wait 30", "hold right 10", "hold right jump 6", command, "hold right jump 4", "hold right 40");
        return game.hash();
    }
}
