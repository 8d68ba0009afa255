package dev.hotcart.weapons;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The one attack state, under each side-view movement. */
@ParameterizedClass
@ValueSource(strings = {"arcade", "momentum"})
class AttackStateTest extends Fighting {
    private final String movement;

    AttackStateTest(String movement) {
        this.movement = movement;
    }

    @BeforeEach
    void start() {
        game.run("use " + movement);
        game.level(yard());
    }

    @Test
    void landingTurnsAJumpAttackIntoAStandingOneWithoutRestartingIt() {
        game.run("hold jump 1");
        until("jump", () -> game.number("player.vy") > 0 && game.number("player.y") > GROUND - 45);

        game.run("hold attack 1");
        assertThat(game.text("player.attackStance")).isEqualTo("jumping");
        int inTheAir = until("", "player.grounded", "true");
        game.run("wait 1");

        assertThat(game.run("get player.attackStance player.animation")).isEqualTo("standing attack");
        assertThat(inTheAir + 1 + until("", () -> !isAttacking())).isEqualTo(WHIP_TICKS);
    }

    @Test
    void thePlayerCanCrouchOrStandInTheFirstFewTicks() {
        game.run("hold attack 1", "hold down 2");
        assertThat(game.text("player.attackStance")).isEqualTo("crouching");

        game.run("wait 2");
        assertThat(game.text("player.attackStance")).isEqualTo("standing");
    }

    @Test
    void afterThemThePlayerIsCommittedToStanding() {
        game.run("hold attack 1", "wait 6", "hold down left 4", "hold jump 2");

        assertThat(game.run("get player.attackStance player.stance player.facing player.grounded player.x"))
                .isEqualTo("standing standing right true " + START);
    }

    @Test
    void afterThemThePlayerIsCommittedToCrouchingUntilTheAttackEnds() {
        game.run("hold down 2", "hold down attack 7", "wait 10");
        assertThat(game.run("get player.attackStance player.stance")).isEqualTo("crouching crouching");

        game.run("wait 8");
        assertThat(game.run("get player.attack player.stance")).isEqualTo("ready standing");
    }

    @Test
    void aJumpKeepsItsArcThroughAnAttack() {
        game.run("hold right 30", "hold right jump 24");
        String plain = game.run("get player.x player.y");

        game.level(yard());
        game.run("hold right 30", "hold right jump 3", "hold right jump attack 21");

        assertThat(game.run("get player.x player.y")).isEqualTo(plain);
    }

    @Test
    void aRunStopsForAnAttackAndCarriesOnAfterIt() {
        game.run("hold right 20");
        double speed = game.number("player.vx");

        game.run("hold right attack " + WHIP_TICKS);
        assertThat(game.number("player.vx")).isLessThan(speed / 4);

        game.run("hold right 20");
        assertThat(game.number("player.vx")).isGreaterThanOrEqualTo(speed);
    }

    @Test
    void beingHurtEndsTheAttackAndLeavesNothingBehind() {
        installProbe();
        game.level(yardWithTarget());

        game.run("hold attack 3", "harm player", "wait 1");
        assertThat(isAttacking()).isFalse();
        assertThat(exists("weapon")).isFalse();

        game.run("hold attack 1");
        assertThat(isAttacking()).as("while reeling").isFalse();

        game.run("wait 60");
        assertThat(harmTo("target")).isZero();
        game.run("hold attack 1");
        assertThat(isAttacking()).isTrue();
    }

    @Test
    void aPressMadeSlightlyEarlyStartsTheNextAttackAtOnce() {
        game.run("hold attack 1", "wait " + (WHIP_TICKS - 5), "hold attack 1", "wait 4");

        assertThat(game.run("get player.attack player.swing.tick")).isEqualTo("attacking 0");
    }

    @Test
    void aPressMadeFarTooEarlyIsDroppedAndAHeldButtonDoesNotRepeat() {
        game.run("hold attack 1", "wait 2", "hold attack " + WHIP_TICKS);

        assertThat(isAttacking()).isFalse();
    }
}
