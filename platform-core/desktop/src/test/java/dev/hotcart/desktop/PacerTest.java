package dev.hotcart.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PacerTest {
    private static final long SECOND = 1_000_000_000;

    private static int framesInASecond(Pacer pacer, long start) {
        int frames = 0;
        for (long now = start; now < start + SECOND; now += pacer.nanosToWait(now)) {
            frames++;
        }
        return frames;
    }

    @Test
    void framesThatCostNothingComeAtAboutTheMonitorsRate() {
        assertThat(framesInASecond(new Pacer(144, 0), 0)).isBetween(144, 152);
        assertThat(framesInASecond(new Pacer(0, 0), 0)).isBetween(60, 65);
    }

    @Test
    void itNeverWaitsWhereVerticalSyncWorks() {
        Pacer pacer = new Pacer(60, 0);
        for (int frame = 1; frame < 600; frame++) {
            assertThat(pacer.nanosToWait(frame * SECOND / 60)).isZero();
        }
    }

    @Test
    void aLongStallIsNotFollowedByABurst() {
        assertThat(framesInASecond(new Pacer(60, 0), 10 * SECOND)).isBetween(60, 66);
    }
}
