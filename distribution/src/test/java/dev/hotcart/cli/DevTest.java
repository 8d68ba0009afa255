package dev.hotcart.cli;

import static dev.hotcart.cli.Developing.replace;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestLevel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Edits the files of one running game. Each test leaves them in working order. */
class DevTest {
    @TempDir
    static Path folder;

    private static Developing dev;
    private static Path probe;
    private static Path settings;
    private static Path level;

    @BeforeAll
    static void start() throws Exception {
        probe = write("my probe/src/main/java/probe/Probe.java", probe(0));
        write("my probe/bnd.bnd", "Bundle-SymbolicName: probe");
        write("shared/bnd.bnd", "Bundle-SymbolicName: shared\nExport-Package: shared;version=1.0.0;-noimport:=true");
        write("shared/src/Rule.java", "package shared; public class Rule { public static int old() { return 1; } }");
        write(
                "user/src/User.java",
                cartridge("user", "User", "registry.tunable(\"n\", shared.Rule.old(), 0, 9, \"\");"));
        write("game/assets/word.toml", "text = 'one'");
        write("game/src/Rules.java", cartridge("rules", "Rules", """
                var words = registry.resource((assets, name) -> assets.data(assets.find(name)).get("text").text());
                registry.alias("word", (world, entity) -> words.get("word.toml"));
                registry.alias("blink", (world, entity) ->
                        world.service(dev.hotcart.basics.api.show.Sheets.class).duration("wisp", "idle"));
                """));
        level = write("game/first.tmx", floorAndStart(40).xml());
        settings = write("game/game.toml", """
                level = "first.tmx"
                bundles = ["arcade", "weapons", "fonts", "audio", "target/game.jar"]
                [tunables]
                arcade.runSpeed = 2
                """);
        jar(1);
        dev = new Developing(
                new Launcher(folder).start("dev", "--headless", "game", "user", "shared", "my probe", "loose.jar"),
                folder);
    }

    @AfterAll
    static void stop() throws Exception {
        try (Developing running = dev) {
            assertThat(running.quit()).as(running.wholeLog()).isZero();
        }
    }

    @BeforeEach
    void skipTheLog() throws Exception {
        dev.takeLog();
    }

    private static Path write(String name, String text) {
        Disk.write(folder.resolve(name), text.getBytes(UTF_8));
        return folder.resolve(name);
    }

    static String cartridge(String inPackage, String name, String statements) {
        return """
                package %s;
                @org.osgi.service.component.annotations.Component
                public class %s implements dev.hotcart.api.Cartridge {
                    public void register(dev.hotcart.api.Registry registry) {
                        %s
                    }
                }
                """.formatted(inPackage, name, statements);
    }

    private static String probe(Object value) {
        return cartridge("probe", "Probe", "registry.tunable(\"n\", " + value + ", 0, 99, \"\");");
    }

    private static Path jar(int value) {
        return new TestBundle("loose")
                .registering("registry.tunable(\"n\", " + value + ", 0, 99, \"\");")
                .build(folder.resolve(value == 1 ? "loose.jar" : "next.jar"), List.of());
    }

    private static TestLevel floorAndStart(int x) {
        return new TestLevel(40, 12).solid(0, 160, 640, 32).point("player", x, 160);
    }

    @Test
    void aSavedSourceIsSwappedInWithItsTimesAndTheWorldGoesOn() throws Exception {
        long tick = Long.parseLong(dev.get("tick"));
        Files.writeString(probe, probe(1));

        assertThat(dev.awaitLog("Swapped in probe"))
                .containsPattern("in [\\d.]+ ms \\(wait .*, compile .*, pack .*, prepare .*, commit [\\d.]+\\)");
        assertThat(dev.get("probe.n")).isEqualTo("1");
        assertThat(Long.parseLong(dev.get("tick"))).isGreaterThanOrEqualTo(tick);
    }

    @Test
    void aCompileErrorNamesItsFileAndLineWhileTheOldCodePlaysOn() throws Exception {
        String before = dev.get("probe.n");
        Files.writeString(probe, probe("two"));

        assertThat(dev.awaitLog("plays on")).contains("Probe.java:5: error: cannot find symbol");
        assertThat(dev.get("probe.n")).isEqualTo(before);

        Files.writeString(probe, probe(2));
        dev.awaitValue("probe.n", "2");
    }

    @Test
    void theLastOfFiveQuickSavesWinsAndTheSameBytesCauseNoSwap() throws Exception {
        for (int value = 11; value <= 15; value++) {
            Files.writeString(probe, probe(value));
            Thread.sleep(15);
        }
        dev.awaitValue("probe.n", "15");
        Files.writeString(probe, probe(15) + "// A remark");
        dev.awaitLog("same bytes");

        Files.writeString(probe, probe(15));
        assertThat(dev.awaitLog("same bytes")).doesNotContain("Swapped");
        assertThat(dev.get("probe.n")).isEqualTo("15");
    }

    @Test
    void anEditorMaySaveByRenaming() throws Exception {
        Path backup = probe.resolveSibling("Probe.java~");
        Path next = Files.writeString(probe.resolveSibling("Probe.java.tmp"), probe(3));
        Files.move(probe, backup);
        Files.move(next, probe, StandardCopyOption.ATOMIC_MOVE);
        Files.delete(backup);

        dev.awaitValue("probe.n", "3");
    }

    @Test
    void aHalfWrittenJarWaitsForTheRest() throws Exception {
        byte[] bytes = Files.readAllBytes(jar(2));
        Files.write(folder.resolve("loose.jar"), Arrays.copyOf(bytes, bytes.length / 2));
        assertThat(dev.awaitLog("plays on")).contains("loose.jar: the jar is truncated");
        assertThat(dev.get("loose.n")).isEqualTo("1");

        Files.write(folder.resolve("loose.jar"), bytes);
        dev.awaitValue("loose.n", "2");
    }

    @Test
    void aContractThatBreaksItsUserGoesInTogetherWithTheMendedUser() throws Exception {
        replace(folder.resolve("shared/src/Rule.java"), "old() { return 1;", "next() { return 2;");
        assertThat(dev.awaitLog("plays on")).contains("User.java:5: error").doesNotContain("Swapped");

        replace(folder.resolve("user/src/User.java"), "old()", "next()");
        dev.awaitLog("Swapped in shared 0.1.0, user 0.1.0");
        assertThat(dev.get("user.n")).isEqualTo("2");
    }

    @Test
    void anEditedLevelIsReloadedAroundThePlayerAndABrokenOneChangesNothing() throws Exception {
        dev.type("hold right 40", "wait 40", "set player.hearts 9");
        String place = dev.get("player.x player.y player.hearts");

        Files.writeString(level, "<map");
        assertThat(dev.awaitLog("plays on")).contains("first.tmx");
        Files.writeString(level, floorAndStart(500).point("dummy", 600, 160).xml());
        dev.awaitLog("Reloaded first.tmx");

        assertThat(dev.get("dummy.x")).isEqualTo("600");
        assertThat(dev.get("player.x player.y player.hearts")).isEqualTo(place);
    }

    @Test
    void anEditedAssetIsLoadedAgainAndABrokenOneLeavesTheLastGoodVersion() throws Exception {
        assertThat(dev.get("player.word")).isEqualTo("one");
        write("game/assets/word.toml", "text = 'two'");
        dev.awaitLog("Reloaded the assets");
        assertThat(dev.get("player.word")).isEqualTo("two");

        write("game/assets/word.toml", "text = 'thr");
        dev.awaitLog("Reloaded the assets");
        assertThat(dev.get("player.word")).isEqualTo("two");
        assertThat(dev.takeLog()).contains("word.toml", "the last good version stays");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need special rights")
    void assetsBehindLinksAreListedAndReloaded() throws Exception {
        String note = "[[track]]\nnotes = 'D4:3'";
        Path chime = write("library/chime.toml", note);
        write("library/bells/bell.toml", note);
        Path assets = folder.resolve("game/assets");
        Files.createDirectories(assets.resolve("sounds"));
        Files.createSymbolicLink(folder.resolve("library/bells/loop"), assets);

        Files.createSymbolicLink(assets.resolve("sounds/chime.toml"), chime);
        dev.awaitLog("Reloaded the assets");
        assertThat(dev.ask("sounds")).contains("chime");
        Files.createSymbolicLink(assets.resolve("bells"), folder.resolve("library/bells"));
        dev.awaitLog("Reloaded the assets");

        for (String edited : List.of("library/chime.toml", "library/bells/bell.toml")) {
            write(edited, note.replace("D4:3", "E4:30"));
            assertThat(dev.awaitLog("Reloaded the assets")).doesNotContain("ERROR");
        }
    }

    @Test
    void editedSpritesFontsSoundsAndWeaponsReachTheBundlesThatUseThem() throws Exception {
        Path assets = folder.resolve("game/assets");
        ExamplesTest.copy(Path.of("examples/wisp/src/main/resources/assets/sprites"), assets.resolve("sprites"));
        Path sheet = assets.resolve("sprites/wisp.json");
        int tight = Integer.parseInt(dev.ask("measure small a a")) - 4;
        for (int size : List.of(1, 9)) {
            Files.writeString(sheet, Files.readString(sheet).replaceAll("(duration.: )\\d+", "$1" + size * 100));
            write("game/assets/fonts/small.toml", "space = " + size);
            write("game/assets/sounds/beep.toml", "[[track]]\nnotes = 'D4:" + (size == 1 ? 3 : 540) + "'");
            write("game/assets/weapons/pike.toml", "damage = " + size + "\nframes = [{ ticks = 4 }]");

            dev.awaitValue("player.blink", "" + size * 12);
            dev.awaitAnswer("measure small a a", "" + (tight + size));
            dev.awaitAnswer("weapons", "(?s).*pike\tmain\tdamage " + size + ".*");
            dev.awaitAnswer("sound beep 1\nwait 30\nchannels", size == 1 ? "- .*" : "beep .*");
        }
    }

    @Test
    void editedSettingsChangeTunablesAndBundlesAndLeaveWhatWasSetLive() throws Exception {
        dev.type("set arcade.jumpHeight 70");
        replace(settings, "runSpeed = 2", "runSpeed = fast");
        assertThat(dev.awaitLog("plays on")).contains("game.toml:4");

        Files.writeString(
                settings, Files.readString(settings).replace("fast", "3").replace("[\"", "[\"momentum\", \""));
        dev.awaitLog("Reloaded game.toml");
        assertThat(dev.get("arcade.runSpeed arcade.jumpHeight")).isEqualTo("3 70");
        dev.type("use momentum", "use arcade");
        dev.get("tick");
        assertThat(dev.takeLog()).doesNotContain("momentum");

        replace(settings, "\"momentum\", ", "");
        dev.awaitLog("Reloaded game.toml");
        assertThat(dev.ask("bundles")).contains("arcade").doesNotContain("momentum");
    }
}
