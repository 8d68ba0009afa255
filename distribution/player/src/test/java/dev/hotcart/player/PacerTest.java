package dev.hotcart.player;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PacerTest {
    private static final long SECOND = 1_000_000_000;

    @ParameterizedTest
    @ValueSource(ints = {12, 60, 144})
    void tenSecondsAreSixHundredStepsAtAnyFrameRate(int framesPerSecond) {
        Pacer pacer = new Pacer();
        int steps = 0;

        for (int frame = 0; frame <= 10 * framesPerSecond; frame++) {
            steps += pacer.stepsDue(-5 * SECOND + frame * SECOND / framesPerSecond);
            assertThat(pacer.fraction()).isBetween(0.0, 1.0);
        }

        assertThat(steps).isEqualTo(600);
    }

    @Test
    void theGameDoesNotRaceAfterAStall() {
        Pacer pacer = new Pacer();
        pacer.stepsDue(0);

        assertThat(pacer.stepsDue(30 * SECOND)).isEqualTo(15);
    }
}
