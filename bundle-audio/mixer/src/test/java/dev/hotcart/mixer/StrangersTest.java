package dev.hotcart.mixer;

import static dev.hotcart.mixer.Studio.LOUD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestSound;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Add-ons that bring sounds of their own, or take the place of a part of the audio. */
class StrangersTest {
    @RegisterExtension
    final Studio studio = new Studio();

    private final TestGame game = studio.game;

    /** Its sound, music and instrument have the same names as every other's. Its instrument sets their pitch. */
    private static TestBundle band(String name, int semitones) {
        String tune = "step = %s\n[[track]]\ninstrument = 'horn'\nnotes = 'A4'";
        return new TestBundle(name)
                .asset("instruments/horn.toml", "wave = 'sine'\nvolume = 0.5\ntranspose = " + semitones)
                .asset("sounds/boom.toml", tune.formatted(0.25))
                .asset("music/theme.toml", tune.formatted(5))
                .asset(
                        "levels/hall.tmx",
                        Studio.room().property("music", "theme").xml())
                .registering("""
                        boolean[] leads = {false};
                        registry.edit("cue-as-NAME SOUND", (world, call) -> world.emit(new SoundCue(call.text(0), 500, 100)));
                        registry.command("click-as-NAME", (view, call) -> view.world().run(new UiSound(view, "boom")));
                        registry.command("lead-as-NAME", (view, call) -> leads[0] = !leads[0]);
                        registry.link("theme", Soundtrack.class, (world, track, next) -> {
                            if (leads[0]) {
                                track.play("theme");
                            }
                            next.pass();
                        });
                        registry.edit("hum-as-NAME", (world, call) -> world.add(Player.in(world), new SoundLoop()).music = "theme");
                        """.replace("NAME", name));
    }

    private void assertHears(double hertz, String... script) {
        game.run(script);
        TestSound heard = studio.hear("wait 20").between(8, 14);
        assertThat(heard.amplitudeAt(hertz)).as(script[0]).isCloseTo(LOUD, within(0.02));
        assertThat(heard.level()).as(script[0]).isCloseTo(LOUD / Math.sqrt(2), within(0.02));
    }

    @Test
    void twoAddOnsEachHearTheirOwnSoundMusicAndInstrumentOfOneName() {
        studio.open();
        game.swap(game.build(band("alice", 0)));
        game.swap(game.build(band("bob", 12)));
        game.run("set volumes.music 1", "set mixer.crossFade 0");

        assertHears(440, "cue-as-alice boom");
        assertHears(880, "cue-as-bob boom");
        assertHears(880, "click-as-bob");
        assertHears(440, "sound alice:boom");
        assertThat(game.run("cue-as-alice boom", "cue-as-bob boom", "wait 1", "channels"))
                .isEqualTo("alice:boom bob:boom - -");
        assertThat(game.run("wait 30", "sounds").lines())
                .contains("alice:boom", "bob:boom")
                .doesNotContain("boom");
        assertThat(game.failure("sound boom")).contains("alice:boom", "bob:boom");

        assertHears(440, "lead-as-alice");
        assertHears(880, "lead-as-alice", "lead-as-bob");
        assertHears(440, "lead-as-bob", "hum-as-alice");
        assertHears(880, "level bob:levels/hall.tmx");
        assertThat(studio.warnings()).isEmpty();
    }

    @Test
    void aMisspeltSoundIsReportedOnceWithTheNearestNameButOneOfAnAbsentBundleIsNot() {
        studio.tone("sounds/splash", "A3", 0.1).open();
        game.swap(game.build(band("alice", 0)));

        for (int i = 0; i < 3; i++) {
            game.run(
                    "cue-as-alice bomo",
                    "cue spalsh 500",
                    "cue alice:bom 500",
                    "cue carol:boom 500",
                    "cue harpoon 500",
                    "wait 2");
        }

        assertThat(studio.warnings())
                .map(line -> line.substring(line.indexOf("there is")))
                .containsExactlyInAnyOrder(
                        "there is no sound \"bomo\"; did you mean \"boom\"?",
                        "there is no sound \"spalsh\"; did you mean \"splash\"?",
                        "there is no sound \"alice:bom\"; did you mean \"alice:boom\"?");
        assertThat(game.log())
                .filteredOn(line -> line.contains("harpoon"))
                .singleElement()
                .asString()
                .startsWith("INFO");
        assertThat(game.log()).noneMatch(line -> line.contains("carol"));
        assertThat(game.failure("sound harpoon")).contains("no sound \"harpoon\"; add assets/sounds/harpoon");
    }

    @Test
    void aStrangersVoicesAndAcousticsAreObeyedInMidPlayUntilItGoes() {
        studio.tone("sounds/low", "A3", 9).tone("sounds/high", "A5", 9).open();
        Path solo = game.build(new TestBundle("solo").registering("""
                registry.provide(dev.hotcart.audio.api.Voices.class, new dev.hotcart.audio.api.Voices() {
                    public int count() { return 1; }
                    public int choose(Voice wanted, java.util.List<Voice> voices, int lastUsed) { return 0; }
                });
                registry.provide(dev.hotcart.stealth.api.Acoustics.class, (world, x, y, earX, earY) -> 1);
                """));
        game.run("cue low 500", "cue high 500", "wait 5");

        game.swap(solo);
        assertHears(220, "wait 2");
        assertThat(game.run("cue high 500", "wait 2", "channels")).isEqualTo("high");
        assertThat(studio.hear("wait 5").peak()).isZero();

        game.run("eject solo");
        assertHears(220, "cue low 500");
        assertThat(game.run("channels")).isEqualTo("high low - -");
    }

    private void playMusic() {
        studio.tone("music/drone", "A4", 30).open();
        game.run("set volumes.music 1");
        game.level(Studio.room().property("music", "drone"));
        game.run("wait 120");
    }

    @Test
    void aStrangersSourceTakesOverInMidPlayAndTheMusicIsThereWhenItGoes() {
        playMusic();

        game.swap(
                game.build(
                        new TestBundle("flat")
                                .registering(
                                        "registry.provide(dev.hotcart.api.host.PcmSource.class, samples -> java.util.Arrays.fill(samples, (short) 8192));")));
        TestSound flat = studio.hear("cue jump 500", "wait 10");
        assertThat(flat.level()).isEqualTo(0.25);
        assertThat(flat.sharpestStep()).isZero();

        assertHears(440, "wait 60", "eject flat");
        assertThat(studio.warnings()).isEmpty();
    }

    @Test
    void aWrappedMixerCarriesOnThroughItsOwnSwap() {
        playMusic();
        game.run("level room.tmx", "wait 90");
        game.level(Studio.room().property("music", "drone"));
        game.swap(game.build(new TestBundle("quiet").registering("""
                registry.wrap(dev.hotcart.api.host.PcmSource.class, inner -> samples -> {
                    inner.fill(samples);
                    for (int i = 0; i < samples.length; i++) {
                        samples[i] /= 2;
                    }
                });
                """)));
        assertThat(studio.hear("wait 20").between(5, 20).amplitudeAt(440)).isCloseTo(LOUD / 2, within(0.01));

        game.swap(game.jar("mixer"));

        assertThat(studio.hear("wait 6").amplitudeAt(440)).isCloseTo(LOUD / 2, within(0.01));
    }
}
