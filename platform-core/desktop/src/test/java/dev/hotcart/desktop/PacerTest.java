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
    void withoutVerticalSyncAMinuteHasAMinutesFrames() {
        Pacer pacer = new Pacer(60, 0);
        long now = 0;
        for (int frame = 0; frame < 3600; frame++) {
            now += frame % 7 * 1_000_000;
            now += pacer.nanosToWait(now);
        }
        assertThat(now).isBetween(60 * SECOND - SECOND / 30, 60 * SECOND);
    }

    @Test
    void itCostsAtMostOneFrameOnceVerticalSyncWorksAgain() {
        Pacer pacer = new Pacer(60, 0);
        framesInASecond(pacer, 0);
        long now = SECOND;
        for (int frame = 0; frame < 600; frame++) {
            now += frame % 13 * 1_000_000;
            now += SECOND / 60 - now % (SECOND / 60);
            now += pacer.nanosToWait(now);
        }
        assertThat(now).isLessThan(11 * SECOND + 2 * SECOND / 60);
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
