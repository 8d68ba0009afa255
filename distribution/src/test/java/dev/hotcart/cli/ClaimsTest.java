package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who has a body when several bundles claim it. */
class ClaimsTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private void claimants() {
        game.swap(new TestBundle("claiming").registering("""
                for (String name : List.of("beam", "dash")) {
                    var priority = registry.tunable(name, 0, 0, 999, "Its priority, or 0 for no claim");
                    registry.link(name, Claim.class, (world, claim, next) -> {
                        if (priority.getAsInt() > 0) {
                            claim.takeMotion(name, priority.getAsInt());
                        }
                        next.pass();
                    });
                }
                var unnamed = registry.tunable("unnamed", false, "Whether the field is set directly");
                registry.link("unnamed", Claim.class, (world, claim, next) -> {
                    claim.motion |= unnamed.getAsBoolean();
                    next.pass();
                }).first();
                registry.edit("hit", (world, call) -> world.emit(new Hurt(Player.in(world), Entity.NONE, "test")));
                """));
        game.level(new TestLevel(40, 30)
                .solid(0, 400, 640, 32)
                .point("player", 100, 400)
                .box("rope", 296, 200, 8, 200));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, ''", "100, 200, dash", "200, 100, beam", "100, 100, beam"})
    void theHighestPriorityOwnsTheBodyAndOfEqualsTheEarlierLink(int beam, int dash, String owner) {
        claimants();
        game.run("set claiming.beam " + beam, "set claiming.dash " + dash);

        assertThat(game.text("player.claimedBy")).isEqualTo(owner);
    }

    @ParameterizedTest
    @CsvSource({"100, false, hurt, true", "350, false, dash, false", "100, true, hurt, false"})
    void aBlowFreesABodyFromALesserOwnerOnly(int dash, boolean unnamed, String owner, boolean flies) {
        claimants();
        game.run("set claiming.dash " + dash, "set claiming.unnamed " + unnamed, "hit", "wait 1");

        assertThat(game.text("player.claimedBy")).isEqualTo(owner);
        assertThat(game.number("player.x") != 100).isEqualTo(flies);
    }

    @Test
    void aClimberLetsGoWhenOutranked() {
        claimants();
        game.run("set player.x 300", "hold up 20", "set claiming.dash 100", "wait 2");
        assertThat(game.run("get player.claimedBy player.movement")).isEqualTo("rope rope");

        game.run("set claiming.beam 300", "wait 2");
        assertThat(game.run("get player.claimedBy player.movement")).isEqualTo("beam airborne");
    }
}
