package dev.hotcart.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a new game begins with, and what its export leaves behind. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it starts the shell launchers")
class OwnLookIT {
    private static Path home;

    @TempDir
    Path folder;

    @BeforeAll
    static void unpack(@TempDir Path programs) throws IOException {
        home = FromTheZipIT.unzip(Path.of(System.getProperty("hotcart.zip")), programs);
    }

    private Launcher.Result run(String... arguments) throws Exception {
        return new Launcher(folder)
                .withoutDisplay()
                .through(home.resolve("bin/hotcart"))
                .run(arguments);
    }

    private String succeed(String... arguments) throws Exception {
        Launcher.Result result = run(arguments);
        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.err()).doesNotContain("WARN", "warning");
        return result.out();
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }

    /** Unpacks the export, and returns its files' paths. */
    private List<String> export(String game) throws Exception {
        succeed("export", game, "out.zip");
        List<String> paths = new ArrayList<>();
        try (ZipFile zip = new ZipFile(folder.resolve("out.zip").toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(each -> !each.isDirectory()).toList()) {
                String path = entry.getName().substring(game.length() + 1);
                Path copy = folder.resolve("out").resolve(path);
                Files.createDirectories(copy.getParent());
                Files.copy(zip.getInputStream(entry), copy);
                paths.add(path);
            }
        }
        return paths;
    }

    private List<String> inBundle(String name) throws IOException {
        try (ZipFile jar =
                new ZipFile(folder.resolve("out/bundles/" + name + ".jar").toFile())) {
            return jar.stream().map(ZipEntry::getName).toList();
        }
    }

    private static List<String> contents(Path root) throws IOException {
        List<String> contents = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!root.relativize(file).toString().matches("(\\.mvn|target|kinds)\\b.*")) {
                    contents.add(Files.readString(file, ISO_8859_1));
                }
            }
        }
        return contents;
    }

    @Test
    void aNewGameHasNothingOfTheDemosAndItsExportNothingOfTheWorkshop() throws Exception {
        succeed("new", "game", "moon");
        assertThat(contents(folder.resolve("moon")))
                .noneMatch(text -> text.matches("(?is).*highland.*"))
                .doesNotContainAnyElementsOf(contents(home.resolve("game/art")));
        succeed("run", "--game", "moon", "moon/try.script");
        succeed("check", "moon");
        for (String file : List.of("art/tiles.aseprite", "art/sky.psd", "world.ldtk", "assets/bundles/gone/x.png")) {
            write("moon/" + file, "for an editor");
        }

        List<String> paths = export("moon");

        assertThat(paths)
                .contains("game/assets/icon.png", "game/art/tiles.tsx", "game/assets/skins/panel.png")
                .noneMatch(
                        path -> path.matches(
                                "game/(kinds/.*|README.md|try.script|.*\\.(tiled-project|aseprite|psd|ldtk)|assets/bundles/.*)"))
                .doesNotContain("bundles/weapons.jar", "bundles/guards.jar");
        assertThat(inBundle("rules")).contains("assets/sprites/exit.png").doesNotContain("assets/icons/exit.png");
    }

    @Test
    void anExportKeepsTheKindsTilesAndTheSwitchedOffArtThatItsLevelsUse() throws Exception {
        write("moon/game.toml", "level = 'first.tmx'\nbundles = ['arcade', 'menus']\ndisabled = 'props'");
        write("moon/README.md", "Thank you for playing.");
        TestLevel level = new TestLevel(20, 12)
                .point("player", 50, 50)
                .point("sign", 99, 50)
                .with("text", "Hello")
                .with("sheet", "radio");
        write(
                "moon/first.tmx",
                level.xml().replace("<objectgroup", "<tileset firstgid='1' source='kinds/kinds.tsx'/><objectgroup"));
        succeed("kinds", "moon");

        assertThat(export("moon"))
                .contains("game/kinds/kinds.tsx", "game/README.md")
                .doesNotContain("game/kinds/exported.json");
        assertThat(inBundle("props"))
                .contains("assets/sprites/radio.png", "assets/sprites/radio.json")
                .doesNotContain("assets/sprites/coconut.png", "assets/sprites/walker.png");
    }

    @Test
    void anIconThatIsNoPictureFailsTheCheckWithItsKey() throws Exception {
        write("moon/game.toml", "bundles = 'arcade'\n[window]\nicon = 'gone.png'");

        Launcher.Result result = run("check", "moon");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("game.toml", "window.icon", "gone.png");
    }
}
