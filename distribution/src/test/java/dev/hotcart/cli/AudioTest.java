package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import dev.hotcart.testkit.TestSound;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The mixer among the other domains, and the sound of the demo game. */
class AudioTest {
    private static final String CHORD = "step = 10\n[[track]]\nwave = 'sine'\nnotes = 'A2+A7'";
    private static final double LOW = 110;
    private static final double HIGH = 3520;

    /** A call that makes a cue, up to the end of its statement. */
    private static final Pattern CUE_CALL =
            Pattern.compile("\\b(?:SoundCue\\.at|new SoundCue|new UiSound|sound|announce|kickUpDust)\\((?!\\))[^;{]*;");

    private static final Pattern CUE_SETTING = Pattern.compile("(?m)^sound = .*");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");

    @RegisterExtension
    final TestGame game = new TestGame();

    /** Opens a game with every domain, in which the music and the effect called chord are a low and a high tone. */
    private void open(TestLevel level) {
        game.write("assets/music/chord.toml", CHORD);
        game.write("assets/sounds/chord.toml", CHORD);
        game.write("yard.tmx", level.xml());
        game.write(
                "game.toml",
                "name = 'Ears'\nlevel = 'yard.tmx'\nbundles = ['physics', 'combat', 'stealth', 'ui', 'audio']");
        game.open(game.folder());
    }

    private TestSound settled(String... script) {
        game.run(script);
        game.run("wait 60");
        return TestSound.during(game, "wait 12");
    }

    private static void assertIsMuffled(TestSound heard, TestSound clear, double left) {
        assertThat(heard.amplitudeAt(LOW) / clear.amplitudeAt(LOW)).isCloseTo(left, within(0.03));
        assertThat(heard.amplitudeAt(HIGH) / clear.amplitudeAt(HIGH)).isLessThan(left / 3);
    }

    private static TestLevel radioBehind(String what) {
        return Playing.yard(100)
                .solid(0, -400, 960, 592)
                .box(what, 120, 192, 16, 48)
                .named("between")
                .point("radio", 150, Playing.FLOOR)
                .with("music", "chord");
    }

    @Test
    void aWallMakesASoundDullerAndQuieterByTheShareThatItTakesFromGuards() {
        open(radioBehind("solid"));
        TestSound walled = settled();
        TestSound thin = settled("set guards.wallMuffling 0.5");
        TestSound clear = settled("disable stealth");

        assertIsMuffled(walled, clear, 0.25);
        assertIsMuffled(thin, clear, 0.5);
    }

    @Test
    void aDoorMufflesUntilItIsOpened() {
        open(radioBehind("door"));
        TestSound shut = settled();
        TestSound open = settled("set between.door.open true");

        assertIsMuffled(shut, open, 0.4);
        assertThat(open.amplitudeAt(HIGH)).isCloseTo(open.amplitudeAt(LOW), within(0.002));
    }

    @Test
    void effectsAndMusicAreMuffledUnderWater() {
        open(Playing.yard(100).property("music", "chord").box("water", 300, 100, 200, 140));
        TestSound music = settled();
        assertIsMuffled(settled("set player.x 400"), music, 0.5);

        TestSound effect = settled("set volumes.music 0", "sound chord");
        assertIsMuffled(effect, settled("set player.x 100"), 0.5);
    }

    @Test
    void theManorsRadioIsDullUntilTheStudyDoorOpens() {
        game.open(Launcher.DEMO);
        game.level(Launcher.DEMO.resolve("levels/manor.tmx"));
        game.run("set player.x 736", "set player.y 156", "wait 30");
        double behindTheDoor = game.number("playlist.loudestLoop");

        game.run("hold left 2", "hold interact 1", "wait 40");

        assertThat(behindTheDoor).isGreaterThan(0.2);
        assertThat(game.number("playlist.loudestLoop")).isGreaterThan(2 * behindTheDoor);
    }

    @Test
    void aBossHasItsMusicWhileItIsAwakeEvenInALoadedGame() {
        open(Playing.yard(100)
                .property("music", "chord")
                .point("boss", 500, Playing.FLOOR)
                .named("boss")
                .with("music", "boss"));
        game.run("wait 5", "expect playlist.music == chord");
        game.run("set player.x 380", "wait 30", "expect playlist.music == boss", "save fight.save");
        game.run("rewind 32", "wait 1", "expect playlist.music == chord");
        game.run("load fight.save", "wait 1", "expect playlist.music == boss");

        game.run("set player.health.invulnerable 9999", "set boss.health 1");
        new Playing(game).until("", () -> {
            game.run("hold attack 1");
            return game.text("playlist.music").equals("chord");
        });
    }

    @Test
    void theTitleAndTheEndingHaveTheirOwnMusicAndMenusAreHeardWhileTheWorldIsPaused() {
        open(Playing.yard(100));
        game.run("menu pause", "wait 20");
        assertThat(TestSound.during(game, "hold down 3").peak()).isPositive();
        assertThat(game.run("channels")).contains("menu-move");

        game.run("menu none", "menu title", "menu options", "wait 1", "expect playlist.music == title");
        game.run("menu none", "menu ending", "wait 1", "expect playlist.music == ending");
        assertThat(game.run("menu none", "wait 1", "get playlist.music")).isBlank();
    }

    @Test
    void everyDemoLevelHasMusicThatLeavesRoomForTheEffects() {
        game.open(Launcher.DEMO);
        game.run("set mixer.crossFade 0");
        for (String level : RandomPlay.demoLevels()) {
            game.level(Launcher.DEMO.resolve(level));
            TestSound heard = TestSound.during(game, "wait 150");

            assertThat(game.text("playlist.music")).as(level).isNotBlank();
            assertThat(heard.level()).as(level).isBetween(0.03, 0.15);
        }
        assertThat(game.log()).noneMatch(line -> line.contains("there is no"));
    }

    @Test
    void theShippedSoundsAreExactlyTheCuesOfTheShippedBundles() throws IOException {
        Set<String> cues = cuesInSources();
        cues.addAll(cuesOfPowerUps());

        assertThat(game.run("sounds").lines()).containsExactlyInAnyOrderElementsOf(cues);
    }

    @Test
    void everyShippedEffectIsHeardAtOnceAndNeedsNoLimiter() {
        game.level(Playing.yard(100));
        List<String> names = game.run("sounds").lines().toList();

        TestSound starts = TestSound.during(
                game,
                names.stream().map(name -> "sound " + name + " 1\nwait 15").toArray(String[]::new));

        assertThat(names).isNotEmpty();
        for (int i = 0; i < names.size(); i++) {
            assertThat(starts.between(15 * i + 1, 15 * i + 15).peak())
                    .as(names.get(i))
                    .isBetween(0.03, 0.9);
        }
    }

    /** Their names are put together as the game runs, so they are found by playing. */
    private List<String> cuesOfPowerUps() {
        Playing playing = new Playing(game);
        playing.listen();
        game.run("use momentum");
        game.level(Playing.yard(100));
        for (String element : List.of("fire", "bubble", "thunder")) {
            game.run("power-up " + element + "-shield", "wait 2", "hold jump 8", "wait 2", "hold jump 2", "wait 120");
        }
        return playing.heard();
    }

    private static Set<String> cuesInSources() throws IOException {
        List<Path> modules = new ArrayList<>(List.of(Path.of("../platform-core/basics")));
        try (Stream<Path> folders = Files.list(Path.of(".."))) {
            folders.filter(folder -> folder.getFileName().toString().startsWith("bundle-"))
                    .forEach(modules::add);
        }
        Set<String> cues = new TreeSet<>();
        for (Path module : modules) {
            try (Stream<Path> files = Files.walk(module)) {
                for (Path file : files.filter(AudioTest::isSource).toList()) {
                    (file.toString().endsWith(".java") ? CUE_CALL : CUE_SETTING)
                            .matcher(Files.readString(file))
                            .results()
                            .flatMap(call -> QUOTED.matcher(call.group()).results())
                            .forEach(name -> cues.add(name.group(1)));
                }
            }
        }
        return cues;
    }

    private static boolean isSource(Path file) {
        return file.toString().replace('\\', '/').matches(".*/src/main/.*\\.(java|toml)");
    }
}
