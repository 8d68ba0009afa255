package dev.hotcart.momentum;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A press of down waits for a roll as a press of jump waits for a jump, under both side-view providers. */
class RollBufferTest extends Playing {
    @ParameterizedTest
    @CsvSource({
        "arcade, 3, true, true", "arcade, 12, true, false", "arcade, 3, false, false",
        "momentum, 3, true, true", "momentum, 12, true, false", "momentum, 3, false, false"
    })
    void aTapShortlyBeforeALandingRolls(String provider, int early, boolean buffersRoll, boolean rolls) {
        run(provider);
        game.run("set " + provider + ".buffersRoll " + buffersRoll, "hold right jump 3");
        until("right jump", this::grounded);
        game.run("rewind " + (early + 1), "hold right jump down 1");
        until("right jump", this::grounded);
        game.run("wait 1");

        assertThat(game.flag("player.rolling")).isEqualTo(rolls);
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aTapInThePauseOfAHitRollsWhenItEnds(String provider) {
        game.swap(new TestBundle("pausing")
                .registering("registry.edit(\"stop\", (world, call) -> world.freeze(Player.in(world), 20));"));
        run(provider);
        game.run("stop", "wait 2", "hold down 1", "wait 10");
        assertThat(game.flag("player.rolling")).isFalse();

        game.run("wait 10");
        assertThat(game.flag("player.rolling")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"arcade", "momentum"})
    void aTapThatHasCrouchedDoesNotRollAsWell(String provider) {
        game.level(floor().property("movement", provider));
        game.run("set " + provider + ".bufferTicks 60", "hold down 1", "hold right 40", "wait 1");

        assertThat(game.flag("player.rolling")).isFalse();
    }

    private void run(String provider) {
        game.level(floor().property("movement", provider));
        game.run("set " + provider + ".bufferTicks 6", "hold right 60");
    }
}
