package dev.hotcart.display.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Aseprite.Direction;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationTest {
    private static final Image STRIP = new Image(8, 1, new int[8]);

    @ParameterizedTest(name = "{0} x {1}")
    @CsvSource({
        "FORWARD, 0, 0120120120, 18",
        "REVERSE, 0, 2102102102, 18",
        "PINGPONG, 0, 0121012101, 24",
        "PINGPONG_REVERSE, 0, 2101210121, 24",
        "FORWARD, 1, 0122222222, 18",
        "FORWARD, 2, 0120122222, 36",
        "REVERSE, 1, 2100000000, 18",
        "PINGPONG, 1, 0122222222, 18",
        "PINGPONG, 2, 0121000000, 30",
        "PINGPONG, 3, 0121012222, 42",
        "PINGPONG_REVERSE, 2, 2101222222, 30"
    })
    void aTagPlaysInItsDirectionAndHoldsAfterItsRepeats(Direction direction, int repeats, String shown, int ticks) {
        Animation animation = new Animation(frames(100, 100, 100), direction, repeats);

        assertThat(played(animation, 6, 10)).isEqualTo(shown);
        assertThat(animation.ticks()).isEqualTo(ticks);
    }

    @Test
    void eachFrameLastsItsOwnTime() {
        Animation animation = new Animation(frames(50, 100, 17), Direction.FORWARD, 0);

        assertThat(played(animation, 1, 12)).isEqualTo("000111111220");
        assertThat(animation.ticks()).isEqualTo(11);
    }

    @Test
    void aPingPongOfOneFrameStandsStill() {
        Animation animation = new Animation(frames(100), Direction.PINGPONG, 3);

        assertThat(played(animation, 6, 4)).isEqualTo("0000");
        assertThat(animation.ticks()).isEqualTo(18);
    }

    @Test
    void timeRunBackwardsLoopsOrStopsAtTheStart() {
        List<Frame> frames = frames(100, 100, 100);

        assertThat(played(new Animation(frames, Direction.FORWARD, 0), -6, 5)).isEqualTo("02102");
        assertThat(played(new Animation(frames, Direction.FORWARD, 1), -6, 5)).isEqualTo("00000");
    }

    @Test
    void aChosenFramePastTheEndLoopsOrHoldsAsTimeDoes() {
        List<Frame> frames = frames(100, 100, 100);

        assertThat(new Animation(frames, Direction.FORWARD, 0).frame(4)).isEqualTo(frames.get(1));
        assertThat(new Animation(frames, Direction.FORWARD, 1).frame(4)).isEqualTo(frames.get(2));
    }

    /** Frames that can be told apart by their place in the strip. */
    private static List<Frame> frames(int... millis) {
        return IntStream.range(0, millis.length)
                .mapToObj(i -> new Frame(new Region(STRIP, i, 0, 1, 1), false, 0, 0, 1, 1, 0.5, 1, millis[i]))
                .toList();
    }

    private static String played(Animation animation, int ticksApart, int samples) {
        return IntStream.range(0, samples)
                .mapToObj(i ->
                        String.valueOf(animation.after(i * ticksApart).packed().x()))
                .collect(Collectors.joining());
    }
}
