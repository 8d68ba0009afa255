package dev.hotcart.mixer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestSound;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The two providers of the {@code voices} slot. */
class VoicesTest {
    @RegisterExtension
    final Studio studio = new Studio();

    private final TestGame game = studio.game;

    @BeforeEach
    void open() {
        Map.of("a", "A3", "b", "A4", "c", "A5", "d", "A6", "e", "C4", "f", "C5")
                .forEach((name, note) -> studio.tone("sounds/" + name, note, 5, "volume = 0.04"));
        studio.tone("sounds/blip", "C6", 0.05)
                .tone("sounds/minor", "C3", 5, "priority = -1")
                .tone("sounds/major", "C3", 5, "priority = 1")
                .open();
    }

    private String after(String... sounds) {
        Stream.of(sounds).forEach(sound -> game.run("sound " + sound));
        return game.run("channels");
    }

    @Test
    void anEffectThatIsPlayingRestartsOnItsOwnChannelAndNeverStacks() {
        double once = studio.hear("sound a", "sound b", "wait 12").amplitudeAt(440);

        TestSound repeated = studio.hear("sound b\nwait 2\n".repeat(5), "wait 12");

        assertThat(after()).isEqualTo("a b - -");
        assertThat(repeated.between(10, 22).amplitudeAt(440)).isCloseTo(once, within(0.001));
        game.run("wait 285");
        assertThat(after()).as("it began again, so it ends later").isEqualTo("- b - -");
    }

    @Test
    void anotherEffectTakesTheFirstFreeChannel() {
        assertThat(after()).isEqualTo("- - - -");
        assertThat(after("a", "blip", "b")).isEqualTo("a blip b -");
        game.run("wait 10");
        assertThat(after()).isEqualTo("a - b -");
        assertThat(after("c")).isEqualTo("a c b -");
    }

    @Test
    void withNoneFreeItTakesTheChannelAfterTheLastUsedAndWrapsRound() {
        assertThat(after("a", "b", "c", "d")).isEqualTo("a b c d");
        game.run("wait 5");
        assertThat(after("e")).isEqualTo("e b c d");
        assertThat(after("f")).isEqualTo("e f c d");

        TestSound heard = studio.hear("wait 21").between(1, 21);
        assertThat(heard.amplitudeAt(220) + heard.amplitudeAt(440)).isLessThan(0.0005);
        assertThat(heard.amplitudeAt(880)).isCloseTo(0.02, within(0.001));
    }

    @Test
    void aRestartCountsAsAUse() {
        assertThat(after("a", "b", "c", "d", "b", "e")).isEqualTo("a b e d");
    }

    @Test
    void aCallerMayNameAChannelWhichCountsAsAUseToo() {
        assertThat(after("a 3")).isEqualTo("- - a -");
        assertThat(after("b", "c", "d", "e 2", "f")).isEqualTo("b e f d");
        game.run("cue a 500 4", "wait 1");
        assertThat(after()).isEqualTo("b e f a");
    }

    @Test
    void aChannelOrASoundThatIsNotThereIsRefused() {
        assertThat(game.failure("sound a 5")).contains("there is no channel 5; choose one from 1 to 4");
        assertThat(game.failure("sound a 0")).contains("there is no channel 0");
        assertThat(game.failure("sound bleep")).contains("there is no sound \"bleep\"");
        assertThat(after()).isEqualTo("- - - -");
    }

    @Test
    void musicTakesNoChannel() {
        game.level(Studio.room().property("music", "radio"));
        assertThat(studio.hear("wait 30").level()).isPositive();
        assertThat(after()).isEqualTo("- - - -");
    }

    @Test
    void underPolyphonyThirtyTwoEffectsSoundAtOnce() {
        game.run("use polyphony");

        TestSound heard = studio.hear("sound a\n".repeat(40), "wait 20");

        assertThat(after().split(" ")).hasSize(32).containsOnly("a");
        assertThat(heard.amplitudeAt(220)).isCloseTo(32 * 0.02, within(0.005));
    }

    @Test
    void underPolyphonyTheOldestOfTheLowestPriorityGivesWayButNeverToALowerOne() {
        game.run("use polyphony", "sound major", "sound b", "wait 1", "sound a\n".repeat(29), "sound minor");

        assertThat(after("c")).startsWith("major b a").endsWith("a c");
        assertThat(after("d")).startsWith("major d a");
        assertThat(after("minor")).doesNotContain("minor");
    }

    @Test
    void goingBackToFourChannelsEndsTheOtherVoices() {
        game.run("use polyphony", "sound a\n".repeat(4), "sound b", "wait 5", "use channels", "wait 2");

        assertThat(after()).isEqualTo("a a a a");
        assertThat(studio.hear("wait 20").amplitudeAt(440)).isLessThan(0.0005);
    }
}
