package dev.hotcart.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.Inspection.TunableInfo;
import org.junit.jupiter.api.Test;

/** The steps of a tunable's slider. */
class SettingTest {
    private static Setting decimal(double value, double least, double greatest) {
        return new Setting(new TunableInfo("a.b", TunableInfo.Type.DECIMAL, value, least, greatest, ""));
    }

    private static Setting whole(double value, double greatest) {
        return new Setting(new TunableInfo("a.b", TunableInfo.Type.WHOLE, value, 0, greatest, ""));
    }

    @Test
    void aStepSuitsTheValueAndAStepBackUndoesIt() {
        assertThat(decimal(0.02, 0, 64).nudged(1)).isEqualTo("0.03");
        assertThat(decimal(0.99, 0, 64).nudged(1)).isEqualTo("1");
        assertThat(decimal(1, 0, 64).nudged(-1)).isEqualTo("0.99");
        assertThat(decimal(0, -1, 1).nudged(-1)).isEqualTo("-0.001");
        assertThat(whole(600, 36000).nudged(1)).isEqualTo("610");
    }

    @Test
    void noStepOrDragLeavesTheRangeOrTheType() {
        assertThat(decimal(0.5333, 0, 0.5333).nudged(1)).isEqualTo("0.5333");
        assertThat(decimal(0.5, 0.0125, 1).at(0)).isEqualTo("0.0125");
        assertThat(whole(1, 3).at(0.85)).isEqualTo("2");
    }
}
