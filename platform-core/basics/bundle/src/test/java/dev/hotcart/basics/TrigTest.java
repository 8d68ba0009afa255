package dev.hotcart.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.basics.api.space.Trig;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TrigTest {
    @Test
    void itAgreesWithStrictMathAtEverySize() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            double radians = random.nextDouble(-1, 1) * Math.pow(10, i % 12 - 3);
            assertThat(Trig.sin(radians)).isCloseTo(StrictMath.sin(radians), within(1e-15));
            assertThat(Trig.cos(radians)).isCloseTo(StrictMath.cos(radians), within(1e-15));
        }
    }

    @Test
    void theQuarterTurnsAreExact() {
        assertThat(new double[] {
                    Trig.sin(0), Trig.cos(0), Trig.sin(Math.PI / 2), Trig.cos(Math.PI), Trig.sin(-Math.PI / 2)
                })
                .containsExactly(0, 1, 1, -1, -1);
        assertThat(Trig.sin(Double.NaN)).isNaN();
    }
}
