package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProfileTest {
    private static Path jar;

    private final TestGame one = TestGame.of(jar);
    private final TestGame other = TestGame.of(jar);

    @TempDir
    Path folder;

    @BeforeAll
    static void build(@TempDir Path work) {
        jar = new TestBundle("prefs").declaring("""
                public static final class Sound { public double music = 1; public double effects = 1; }
                public static final class Look { public String skin = "plain"; }
                """).registering("""
                registry.singleton(Sound.class, Scope.PROFILE);
                registry.check(Sound.class, (world, sound) -> {
                    if (sound.music > 1) {
                        throw new Problem("too loud");
                    }
                });
                registry.singleton(Look.class, Scope.PROFILE);
                registry.action("go", Button.SPACE);
                registry.action("stop", Button.X);
                """).build(work.resolve("prefs.jar"), List.of());
    }

    @AfterEach
    void close() {
        one.close();
        other.close();
    }

    private Path file() {
        return folder.resolve("profile.toml");
    }

    private TestGame open(TestGame game) {
        game.engine().useProfile(file());
        return game;
    }

    private static void change(TestGame game, String... commands) {
        game.run(commands);
        game.engine().saveProfile();
    }

    private List<Path> keptAside() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().contains(".damaged-")).toList();
        }
    }

    @Test
    void twoWindowsKeepEachOthersChanges() {
        open(one);
        open(other);

        change(one, "set sound.music 0.5", "bind go 'Left Shift' pad-a 1");
        change(other, "set sound.effects 0.25", "bind stop q", "set look.skin red");
        change(one, "set sound.music 0.75");

        assertThat(open(one).run("get sound.music sound.effects look.skin", "bindings"))
                .isEqualTo("0.75 0.25 red\ngo\tleft-shift pad-a digit-1\nstop\tq");
    }

    @Test
    void aBindingThatOneWindowResetsStaysResetWhenTheOtherWrites() {
        change(open(one), "bind go a");
        open(other);

        change(one, "bind go");
        change(other, "bind stop q");

        assertThat(open(one).run("bindings")).isEqualTo("go\tspace\nstop\tq");
    }

    @ParameterizedTest
    @ValueSource(strings = {"music = 5", "music = 'loud'", "music = 0,5", "music = 99999999999999999999", "music = [1"})
    void oneUnreadableValueCostsNoOtherAndIsNeverLost(String bad) throws IOException {
        String text = "[sound]\n" + bad + "\neffects = 0.5\n[look]\nskin = 'red'\n";
        Files.writeString(file(), text);

        assertThat(open(one).run("get sound.music sound.effects look.skin")).isEqualTo("1 0.5 red");
        assertThat(one.log()).anyMatch(line -> line.startsWith("WARN") && line.contains("profile.toml"));

        change(one, "set sound.music 0.25");
        assertThat(open(other).run("get sound.music sound.effects look.skin")).isEqualTo("0.25 0.5 red");
        assertThat(keptAside())
                .singleElement()
                .satisfies(copy -> assertThat(copy).hasContent(text));
    }

    @Test
    void aTableOfANewerVersionAndThatOfAnAbsentBundleStayInTheFile() throws IOException {
        Files.writeString(
                file(),
                "stray = 1\nsound = {data-version = 2, music = 0.5}\naway.colour = 'blue'\nlook.skin = 'red'\n");

        assertThat(open(one).run("get sound.music look.skin")).isEqualTo("1 red");
        change(one, "set look.skin green");

        assertThat(file())
                .content()
                .contains("stray = 1", "sound.data-version = 2", "sound.music = 0.5", "blue", "green");
    }

    @Test
    void oneUnknownButtonCostsOneBinding() throws IOException {
        Files.writeString(file(), """
                bindings.actions = [
                  {action = 'go', buttons = ['PEDAL']},
                  {action = 'stop', buttons = ['Q']},
                ]
                [[[
                """);

        assertThat(open(one).run("bindings")).isEqualTo("go\tspace\nstop\tq");
        change(one, "bind stop w");
        assertThat(file()).content().contains("PEDAL", "'W'").doesNotContain("'Q'");
    }

    @Test
    void aChangeThatCouldNotBeWrittenIsTriedAgain() throws IOException {
        open(one);
        Files.createDirectory(file());
        change(one, "set look.skin red");
        one.engine().saveProfile();
        assertThat(one.log()).filteredOn(line -> line.startsWith("WARN")).hasSize(1);

        Files.delete(file());
        one.engine().saveProfile();

        assertThat(open(other).text("look.skin")).isEqualTo("red");
    }
}
