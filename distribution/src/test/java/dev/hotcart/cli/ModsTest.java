package dev.hotcart.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.Mod;
import dev.hotcart.api.ModCatalogue;
import dev.hotcart.api.Mods;
import dev.hotcart.api.View;
import dev.hotcart.level.FileAsset;
import dev.hotcart.player.mods.PlayersMods;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A player's mods in a real game, worked through the interface that the screens use. */
class ModsTest extends WithARepository {
    @RegisterExtension
    final TestGame played = new TestGame().audit(false);

    private Mods mods;

    private Path own() {
        return folder.resolve("player/mods");
    }

    private void write(Path file, String text) {
        Disk.write(file, text.getBytes(UTF_8));
    }

    private Path content(Path where, String name, String sheet, String... pathsAndTexts) {
        write(where.resolve(name).resolve("mod.toml"), sheet);
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            write(where.resolve(name).resolve("assets").resolve(pathsAndTexts[i]), pathsAndTexts[i + 1]);
        }
        return where.resolve(name);
    }

    private void code(TestBundle bundle) throws IOException {
        bundle.build(Files.createDirectories(own()).resolve(bundle.name() + ".jar"), TestGame.classPathBundles());
    }

    private void open(String settings) {
        write(game.resolve("first.tmx"), Playing.yard(100).xml());
        write(game.resolve("assets/rules.toml"), "speed = 1\nheight = 1");
        write(game.resolve("game.toml"), "level = 'first.tmx'\nbundles = ['arcade', 'weapons']\n[mods]\n" + settings);
        played.open(game);
        played.engine().useProfile(folder.resolve("player/profile.toml"));
        PlayersMods.open(played.engine(), own(), List.of(folder.resolve("beside")));
        mods = played.engine().game().view().mods().orElse(null);
    }

    private void ask(Runnable change) {
        change.run();
        played.run("wait 1");
    }

    private String states() {
        return mods.list().stream().map(mod -> mod.name() + " " + mod.state()).collect(Collectors.joining(", "));
    }

    private List<String> told() {
        List<String> told = mods.notices().stream()
                .map(notice -> notice.sort() + " " + notice.mod() + ": " + notice.reason())
                .toList();
        mods.dismiss();
        return told;
    }

    private int rule(String key) {
        var shelf = played.engine().game().shelf();
        return shelf.data(shelf.find("rules.toml")).get(key).integer();
    }

    @Test
    void theHigherModWinsOverTheGameAndTheChoiceOutlastsARestartAndARecording() {
        content(own(), "fast", "", "rules.patch.toml", "speed = 2\nheight = 2");
        content(folder.resolve("beside"), "slow", "needs = 'weapons'", "rules.patch.toml", "speed = 3");
        open("");
        assertThat(states()).isEqualTo("fast ON, slow ON");
        assertThat(mods.list().get(0).replaces()).containsExactly("rules");
        assertThat(rule("speed")).isEqualTo(2);

        ask(() -> mods.move("slow", -1));
        assertThat(List.of(rule("speed"), rule("height"))).containsExactly(3, 2);
        played.run("hold right 5", "record played.script");
        ask(() -> mods.switchOff("fast"));
        assertThat(rule("height")).isEqualTo(1);

        open("");
        assertThat(states()).isEqualTo("slow ON, fast OFF");
        played.open(game);
        played.run(Disk.text(new FileAsset(played.folder().resolve("played.script"))));
        assertThat(List.of(rule("speed"), rule("height"))).containsExactly(3, 2);
    }

    /** Everything that is painted over the last shader. */
    private List<String> warningAsPainted() {
        write(game.resolve("game.toml"), "level = 'first.tmx'\nbundles = ['arcade', 'menus', 'fonts']");
        played.open(game);
        played.engine().useProfile(folder.resolve("player/profile.toml"));
        PlayersMods.open(played.engine(), own(), List.of());
        played.run("wait 20", "expect ui.screen == mod-code", "expect ui.focus == mod-refuse");
        RecordingCanvas canvas = new RecordingCanvas(384, 216);
        played.draw(canvas, 1);
        return canvas.onScreen().stream()
                .filter(mark -> mark.style().layer() == Integer.MAX_VALUE
                        && mark.style().depth() > 0)
                .map(mark -> mark.box() + " " + mark.style().tint() + " " + mark.words()
                        + (mark.picture() == null
                                ? ""
                                : Arrays.hashCode(mark.picture().image().pixels())))
                .toList();
    }

    @Test
    void aModWithNoCodeCannotChangeTheWarningAboutCode() throws IOException {
        write(game.resolve("first.tmx"), Playing.yard(100).xml());
        code(new TestBundle("stranger").registering(""));
        List<String> honest = warningAsPainted();
        String words =
                "mods.rights = 'It is safe.'\nmenu.mod-refuse = 'Run it'\nheading.mod-code = 'Hello'\nmenu.resume = 'Onward'";
        Path pack = content(
                own(),
                "pack",
                "",
                "strings/game.en.toml",
                words,
                "strings/menus-mods.en.patch.toml",
                words,
                "theme.toml",
                "text = '#00000000'\npanel = '#ff00ff'",
                "menus.toml",
                "mod-code.remove = ['mod-refuse']",
                "shaders/picture.glsl",
                "vec4 effect(vec2 at) { return vec4(1.0); }");
        Files.createDirectories(pack.resolve("assets/fonts"));
        try (ZipFile fonts = new ZipFile(played.jar("fonts").toFile())) {
            Files.copy(
                    fonts.getInputStream(fonts.getEntry("assets/fonts/large.png")),
                    pack.resolve("assets/fonts/small.png"));
        }

        assertThat(warningAsPainted()).hasSizeGreaterThan(100).isEqualTo(honest);

        View view = played.engine().game().view();
        assertThat(view.mods().orElseThrow().list())
                .anyMatch(mod -> mod.name().equals("pack") && mod.state() == Mod.State.ON);
    }

    @Test
    void whatCannotRunIsSkippedWithItsReasonAndAConflictFollowsTheOrder() {
        write(own().resolve("junk.jar"), "junk");
        content(own(), "arcade", "", "a.toml", "");
        content(own(), "broken", "", "weapons/whip.patch.toml", "damage = 'lots'");
        content(own(), "fan", "needs = 'broken'", "a.toml", "");
        content(own(), "day", "conflicts = 'night'", "a.toml", "");
        content(own(), "night", "", "a.toml", "");
        content(own(), "future", "api = '9'\nsparkle = true", "a.toml", "");
        content(own(), "lonely", "needs = 'day@2'", "a.toml", "");
        open("");

        assertThat(String.join("\n", told()))
                .contains(
                        "junk.jar: it is not a jar",
                        "arcade: the game uses the name arcade",
                        "broken: broken:weapons/whip.patch.toml",
                        "fan: it needs broken, which is not running",
                        "night: night 1.0.0 conflicts with day 1.0.0",
                        "future: it is made for another version of the game",
                        "lonely 1.0.0 needs day 2.0.0 or later, but day 1.0.0 is installed");
        assertThat(mods.list())
                .filteredOn(mod -> mod.state() == Mod.State.ON)
                .extracting(Mod::name)
                .containsExactly("day");
        ask(() -> mods.move("night", -9));
        assertThat(states()).contains("night ON", "day SKIPPED");
        assertThat(told()).noneMatch(notice -> notice.contains("junk"));
        played.run("hold attack 20");
        assertThat(played.status("weapons")).isEqualTo("active");
    }

    @Test
    void codeWaitsForThePlayersWordAndASaveKeepsTheStateOfAModThatIsOff() throws IOException {
        code(
                new TestBundle("tally")
                        .declaring("public static final class Tally { public int count; }")
                        .registering(
                                "registry.singleton(Tally.class, Scope.WORLD); registry.edit(\"boom\", (world, call) -> { throw new IllegalStateException(\"oops\"); });"));
        open("");
        assertThat(states()).isEqualTo("tally UNCONFIRMED");
        assertThat(played.run("bundles")).doesNotContain("tally");
        ask(() -> mods.trust("tally"));
        played.run("set tally.count 7", "save with.save");
        assertThat(SaveFile.read(played.folder().resolve("with.save")).mods())
                .singleElement()
                .hasToString("tally 1.0.0");

        ask(() -> mods.switchOff("tally"));
        played.run("load with.save", "save without.save", "level first.tmx", "load without.save");
        assertThat(told()).containsExactly("ABSENT tally 1.0.0: ");
        ask(() -> mods.switchOn("tally"));
        assertThat(played.text("tally.count")).isEqualTo("7");

        played.run("boom", "wait 2");
        assertThat(states()).isEqualTo("tally OFF");
        assertThat(told())
                .singleElement()
                .asString()
                .contains("FAULTED tally", "oops")
                .doesNotContain("swap");
        ask(() -> mods.switchOn("tally"));
        assertThat(played.status("tally")).isEqualTo("active");

        open("allow = 'no-code'");
        assertThat(told()).singleElement().asString().contains("allows only mods that have none");
        open("allow = 'none'");
        assertThat(mods).isNull();
    }

    @Test
    void aLevelPacksWorldIsListedPlayedAndSavedAndItsMapsStayInsideIt() {
        String world =
                "{'maps': [{'fileName': 'a.tmx', 'x': 0, 'y': 0, 'width': 320, 'height': 208}, {'fileName': 'b.tmx', 'x': 320, 'y': 0, 'width': 320, 'height': 208}]}";
        String empty = new TestLevel(20, 13).solid(0, 176, 320, 32).xml();
        content(
                own(),
                "pack",
                "",
                "levels/isle.world",
                world.replace('\'', '"'),
                "levels/a.tmx",
                new TestLevel(20, 13)
                        .solid(0, 176, 320, 32)
                        .point("player", 290, 176)
                        .xml(),
                "levels/b.tmx",
                empty,
                "nosy.tmx",
                empty.replaceFirst("<objectgroup", "<tileset firstgid=\"1\" source=\"../art/tiles.tsx\"/>$0"));
        open("");

        assertThat(played.run("levels").lines().skip(1)).containsExactly("pack:levels/isle.world", "pack:nosy.tmx");
        assertThat(played.failure("level pack:nosy.tmx")).contains("is outside the mod");
        played.run(
                "level pack:levels/isle.world",
                "hold right 40",
                "expect level == b",
                "save isle.save",
                "level first.tmx",
                "load isle.save",
                "expect level == b");

        ask(() -> mods.switchOff("pack"));
        played.run("hold left 90", "expect level == a");
        assertThat(told()).singleElement().asString().startsWith("KEPT pack: you are in one of its levels");
        played.run("level first.tmx", "wait 1");
        assertThat(played.run("levels").lines()).hasSize(1);
        assertThat(played.failure("load isle.save")).contains("mods that are not running (pack 1.0.0)");
    }

    private void publish(String name, String sheet, String path, String text) {
        Path source = content(folder.resolve("source" + sheet.hashCode()), name, sheet, path, text);
        run("publish", source.toString(), "--repo", repository.toString());
    }

    private void settle(ModCatalogue catalogue, Runnable request) {
        ask(request);
        long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (catalogue.stage() == ModCatalogue.Stage.BUSY || catalogue.stage() == ModCatalogue.Stage.DOWNLOADING) {
            assertThat(System.nanoTime() - deadline)
                    .as("the catalogue finishes")
                    .isNegative();
            LockSupport.parkNanos(5_000_000);
            played.run("wait 1");
        }
    }

    private void install(ModCatalogue catalogue, String name) {
        settle(catalogue, catalogue::browse);
        settle(catalogue, () -> catalogue.choose(name));
        settle(catalogue, catalogue::confirm);
    }

    @Test
    void theCatalogueFetchesOnlyWhatIsConfirmedAndAFailedUpdateChangesNothing() throws IOException {
        publish("base", "version = '1'", "a.toml", "");
        publish("kite", "needs = ['base', 'weapons']\nauthor = 'Ana'", "rules.patch.toml", "speed = 2");
        publish("sail", "1.0.0", "Service-Component: OSGI-INF/sail.xml");
        open("allow = 'no-code'\nrepositories = '" + url + "'");
        ModCatalogue catalogue = mods.catalogue().orElseThrow();
        assertThat(requests).isEmpty();
        settle(catalogue, catalogue::browse);
        assertThat(catalogue.offers()).extracting(Mod::name).containsExactly("base", "kite");
        settle(catalogue, () -> catalogue.choose("kite"));
        assertThat(catalogue.plan()).extracting(Mod::name).containsExactly("kite", "base");
        assertThat(requests).containsExactly("index.xml");
        settle(catalogue, catalogue::confirm);
        assertThat(states()).isEqualTo("kite ON, base ON");

        Map<Path, String> before = contents(own());
        publish("kite", "version = '2'", "weapons/whip.patch.toml", "damage = 'lots'");
        install(catalogue, "kite");
        assertThat(catalogue.failure()).contains("kite cannot run");
        publish("kite", "version = '3'", "rules.patch.toml", "speed = 4");
        cutAfter = 40;
        install(catalogue, "kite");
        assertThat(catalogue.failure()).contains("broke off");
        cutAfter = -1;
        Path index = repository.resolve("index.xml");
        Files.writeString(index, Files.readString(index).replace("value=\"true\"", "value=\"false\""));
        install(catalogue, "sail");
        assertThat(catalogue.failure()).contains("has code, but the index says");
        assertThat(contents(own())).isEqualTo(before);
        assertThat(rule("speed")).isEqualTo(2);

        assertThat(catalogue.offers().get(1).state()).isEqualTo(Mod.State.UPDATE);
        install(catalogue, "kite");
        assertThat(rule("speed")).isEqualTo(4);
        ask(() -> mods.remove("kite"));
        assertThat(own().toFile().list()).containsExactly("base-1.0.0.jar");
        assertThat(rule("speed")).isEqualTo(1);
        assertThat(told()).isEmpty();
        assertThat(add("kite@1")).contains("pins base 1.0.0, kite 1.0.0");
    }

    @Test
    void aRepositoryForPlayersMustBeHttps() {
        write(game.resolve("game.toml"), "mods.repositories = ['http://localhost.example/mods']");

        assertThatThrownBy(() -> GameFile.read(game)).hasMessageContaining("does not start with https://");
    }
}
