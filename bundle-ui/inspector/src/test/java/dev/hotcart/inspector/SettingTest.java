package dev.hotcart.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The steps of a tunable's slider. */
class SettingTest {
    private static Setting decimal(String value, String range) {
        return new Setting("a.b", value, range, "", "decimal");
    }

    @Test
    void aStepSuitsTheValueAndAStepBackUndoesIt() {
        assertThat(decimal("0.02", "0 to 64").nudged(1)).isEqualTo("0.03");
        assertThat(decimal("0.99", "0 to 64").nudged(1)).isEqualTo("1");
        assertThat(decimal("1", "0 to 64").nudged(-1)).isEqualTo("0.99");
        assertThat(decimal("0", "-1 to 1").nudged(-1)).isEqualTo("-0.001");
        assertThat(new Setting("a.b", "600", "0 to 36000", "", "whole").nudged(1))
                .isEqualTo("610");
    }

    @Test
    void noStepOrDragLeavesTheRangeOrTheType() {
        assertThat(decimal("0.5333", "0 to 0.5333").nudged(1)).isEqualTo("0.5333");
        assertThat(decimal("0.5", "0.0125 to 1").at(0)).isEqualTo("0.0125");
        assertThat(new Setting("a.b", "1", "0 to 3", "", "whole").at(0.85)).isEqualTo("2");
    }
}
