package dev.hotcart.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.Closeable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A player with an exported game, a real window and real key presses. */
@NeedsWindow
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it starts the shell launchers")
class ModsWindowIT extends WithARepository {
    private static final int PLAYER = 0xFF00FF;

    /** The kite's mark has this colour, plus the height that it has flown. */
    private static final int KITE = 0x01FE00;

    @TempDir
    static Path shared;

    private static Path zip;

    private Path export;
    private Process process;
    private XServer window;
    private Closeable display = () -> {};

    /** The game has an add-on that marks the player, and prints the open screen and its focus as they are drawn. */
    private static void exportOnce() throws Exception {
        if (zip != null) {
            return;
        }
        Path source = Files.createDirectories(shared.resolve("source"));
        new TestBundle("lamp")
                .declaring("String said = \"\";")
                .registering("""
                registry.draw("lamp", (view, canvas) -> {
                    String state = view.query("get", "ui.screen", "ui.focus").get(0);
                    String stage = state.startsWith("mod-install") ? " " + view.mods().get().catalogue().get().stage() : "";
                    if (!said.equals(state + stage)) {
                        said = state + stage;
                        System.out.println(said);
                    }
                    Body body = view.world().get(Player.in(view.world()), Body.class);
                    canvas.screen(9000).tint(0xFFFF00FF).rectangle(Math.round(body.x), 212, 4, 4);
                });
                """)
                .build(source.resolve("lamp.jar"), TestGame.classPathBundles());
        Files.writeString(
                source.resolve("room.tmx"),
                new TestLevel(24, 13)
                        .solid(0, 176, 384, 32)
                        .solid(368, 0, 16, 176)
                        .point("player", 60, 176)
                        .point("checkpoint", 140, 176)
                        .xml());
        Files.writeString(
                source.resolve("game.toml"),
                "name = 'Mod test'\nid = 'mod-test'\nlevel = 'room.tmx'\nbundles = ['arcade', 'menus', 'fonts', 'lamp.jar']\nmods.repositories = 'https://localhost/mods'");
        Path hotcart = Path.of(System.getProperty("hotcart.zip")).resolveSibling("hotcart/bin/hotcart");
        Launcher.Result result = new Launcher(shared)
                .through(Path.of("/bin/sh"))
                .run(hotcart.toString(), "export", "source", "game.zip");
        assertThat(result.status()).as(result.err()).isZero();
        zip = shared.resolve("game.zip");
    }

    @BeforeEach
    void unpack() throws Exception {
        Launcher.needs(XServer.hasTools(), "xdotool and xwd");
        exportOnce();
        export = FromTheZipIT.unzip(zip, folder.resolve("Games"));
        Path settings = export.resolve("game/game.toml");
        Files.writeString(settings, Files.readString(settings).replace("https://localhost/mods", url));
    }

    private void start(String state) throws Exception {
        display = Launcher.takeDisplay();
        process = new Launcher(folder)
                .through(export.resolve("Mod-test.sh"))
                .with("LC_ALL", "C.UTF-8")
                .start();
        window = XServer.focus("Mod test");
        await(state);
    }

    @AfterEach
    void quit() throws Exception {
        if (process != null) {
            process.destroy();
            process.waitFor();
        }
        display.close();
    }

    private void await(String state) throws Exception {
        long deadline = System.nanoTime() + XServer.PATIENCE.toNanos();
        while (!("\n" + Files.readString(folder.resolve("out.txt"))).endsWith("\n" + state + "\n")) {
            assertThat(System.nanoTime() - deadline)
                    .as(
                            "%s comes after:%n%s%s",
                            state,
                            Files.readString(folder.resolve("out.txt")),
                            Files.readString(folder.resolve("err.txt")))
                    .isNegative();
            Thread.sleep(20);
        }
    }

    /** Each step is a key, and then the screen and the focus that it leads to. */
    private void press(String... steps) throws Exception {
        for (String step : steps) {
            String[] words = step.split(" ", 2);
            window.tap(words[0]);
            await(words[1]);
        }
    }

    private void openMods(String first) throws Exception {
        press(
                "Escape pause resume",
                "Down pause inventory",
                "Down pause options",
                "Down pause mods",
                "Return mods " + first);
    }

    private void awaitKite(int height) throws Exception {
        window.await(KITE + height, point -> true);
    }

    private Path profile() {
        return folder.resolve("config/hotcart/mod-test");
    }

    private void publishKiteAndWeather() {
        Path weather = new TestBundle("weather")
                .exporting("Wind", "public final class Wind { public int force = 7; }")
                .registering("registry.singleton(Wind.class, Scope.WORLD);")
                .build(folder.resolve("weather.jar"), List.of());
        Path kite = new TestBundle("kite")
                .header("Bundle-Name", "Kite &xboxA;")
                .header("Bundle-Vendor", "Ana")
                .header("Bundle-Description", "Each jump lifts a kite. &color=FF0000;This is no markup.")
                .declaring("public static final class Kite { public int height; }")
                .registering("""
                        registry.singleton(Kite.class, Scope.WORLD);
                        registry.system("fly", Phase.THINK, world ->
                                world.singleton(Kite.class).height += world.pressed("jump") ? world.singleton(Wind.class).force : 0);
                        registry.draw("kite", (view, canvas) -> canvas.screen(9000)
                                .tint(0xFF01FE00 + view.world().singleton(Kite.class).height).rectangle(4, 0, 4, 4));
                        """)
                .build(folder.resolve("kite.jar"), List.of(weather));
        Stream.of(weather, kite).forEach(jar -> run("publish", jar.toString(), "--repo", repository.toString()));
    }

    @Test
    void aModAndItsDependencyArriveInMidLevelAndItsStateOutlastsBeingOff() throws Exception {
        publishKiteAndWeather();
        assertThat(export.resolve("MODS.md")).hasSameTextualContentAs(Path.of("../docs/mods.md"));
        start("title new-game");
        press("Return none none");

        openMods("mod-catalogue");
        press("Return mod-connect mod-connect");
        assertThat(requests).isEmpty();
        press(
                "Return mod-catalogue offer.kite",
                "Return mod-install mod-cancel PLANNED",
                "Right mod-install mod-confirm PLANNED");
        assertThat(requests).containsExactly("index.xml");
        press(
                "Return mod-install mod-ok OPEN",
                "Return mod-catalogue offer.kite",
                "Escape mods mod-catalogue",
                "Escape pause mods",
                "Escape none none");
        assertThat(profile().resolve("mods").toFile().list()).containsOnly("kite-1.0.0.jar", "weather-1.0.0.jar");

        awaitKite(0);
        window.hold("space", () -> window.await(KITE + 7, point -> true));
        int start = window.await(PLAYER, point -> true).x;
        window.hold("Right", () -> window.await(PLAYER, point -> point.x > 4 * start));
        assertThat(SaveFile.read(profile().resolve("slot-1.save")).mods())
                .extracting(SaveFile.SavedMod::name)
                .containsOnly("kite", "weather");

        openMods("mod.kite");
        window.tap("Return");
        press(
                "Right mods raise.kite",
                "Right mods lower.kite",
                "Right mods about.kite",
                "Return mod back",
                "Escape mods about.kite");
        assertThat(window.area(KITE + 7)).isZero();
        press("Left mods lower.kite", "Left mods raise.kite", "Left mods mod.kite");
        window.tap("Return");
        awaitKite(7);

        window.tap("Return");
        press("Escape pause mods", "Down pause restart", "Down pause to-title", "Return title continue");
        press("Return mod-notices mod-ok", "Return none none");
        assertThat(window.area(KITE + 7)).isZero();
        openMods("mod.kite");
        window.tap("Return");
        awaitKite(7);
        assertThat(folder.resolve("err.txt"))
                .content()
                .contains("not running: kite 1.0.0")
                .doesNotContain("ERROR");
    }

    @Test
    void theGameStartsAndPlaysBesideAJunkJarAModThatThrowsAndTwoThatConflict() throws Exception {
        Path beside = Files.createDirectories(export.resolve("mods"));
        Files.writeString(beside.resolve("junk.jar"), "not a jar");
        new TestBundle("thrower")
                .registering(
                        "registry.system(\"fail\", Phase.THINK, world -> { throw new IllegalStateException(\"oops\"); });")
                .build(beside.resolve("thrower.jar"), List.of());
        for (String name : List.of("day", "night")) {
            Path mod = profile().resolve("mods").resolve(name);
            Disk.write(
                    mod.resolve("mod.toml"),
                    "author = 'Bo'\ndescription = 'Another sky.'\nconflicts = ['day', 'night']".getBytes(UTF_8));
            Disk.write(
                    mod.resolve("assets/levels/" + name + ".tmx"),
                    Playing.yard(100).xml().getBytes(UTF_8));
        }

        start("mod-notices mod-ok");
        press("Return mod-code mod-refuse", "Right mod-code mod-trust", "Return title new-game");
        press("Return mod-notices mod-ok", "Return none none");
        int start = window.await(PLAYER, point -> true).x;
        window.hold("Right", () -> window.await(PLAYER, point -> point.x > 2 * start));
        openMods("mod.day");
        press("Down mods mod.night", "Down mods mod.thrower", "Down mods mod.junk.jar");

        assertThat(folder.resolve("err.txt"))
                .content()
                .contains(
                        "The mod junk.jar is skipped: it is not a jar",
                        "The mod night is skipped: night 1.0.0 conflicts with day 1.0.0",
                        "The mod thrower has failed, so it is switched off");
        assertThat(profile().resolve("profile.toml")).content().containsPattern("off = \\[.thrower.]");
        assertThat(profile().resolve("crash.log")).content().contains("oops");
    }
}
