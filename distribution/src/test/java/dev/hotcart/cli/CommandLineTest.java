package dev.hotcart.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hotcart.api.asset.Image;
import dev.hotcart.level.Images;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineTest {
    private static final TestLevel FIELD =
            new TestLevel(60, 20).solid(0, 160, 960, 32).point("player", 100, 160);

    @TempDir
    Path folder;

    private Launcher hotcart;

    @BeforeEach
    void writeALevel() throws IOException {
        hotcart = new Launcher(folder).withoutDisplay();
        Files.writeString(folder.resolve("field.tmx"), FIELD.xml());
    }

    @Test
    void withNoDisplayTheDemoTellsItsWholeStoryHeadlessAndSucceeds() throws Exception {
        Path addon = Launcher.DEMO.resolveSibling("examples/double-jump");
        assertThat(hotcart.run("build", addon.toString()).status()).isZero();
        Launcher.Result result = hotcart.run("demo");

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.out())
                .containsSubsequence(
                        "no display",
                        "Swapped in arcade",
                        "hash is unchanged",
                        "rewound",
                        "why player.grounded",
                        "arcade.",
                        "Swapped in double-jump",
                        "swap refused",
                        "hash is unchanged",
                        "use momentum",
                        "enable stealth");
        assertThat(result.err().lines()).noneMatch(line -> line.contains("WARN") || line.contains("ERROR"));
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    @Test
    void withNoDisplayPlaySaysSoAndFails() throws Exception {
        Launcher.Result result = hotcart.run("play");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err().lines()).singleElement().asString().contains("display");
    }

    @Test
    void theFirstFailureStopsAScriptWithItsFileAndLine() throws Exception {
        Launcher.Result result = hotcart.script(
                "level field.tmx\r\nget player.x tick\r\ntry wiat 1\r\n\r\nexpect tick > 0\r\nget tick\r\n");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEqualTo("100 0" + System.lineSeparator());
        assertThat(result.err().lines()).hasSize(2).last().isEqualTo("test.script:5: expected tick > 0, but it is 0");
    }

    @Test
    void aScriptCanComeFromStandardInput() throws Exception {
        Process process = hotcart.start("run", "-");
        process.getOutputStream().write("level field.tmx\nwait 3\nget tick".getBytes(UTF_8));

        assertThat(hotcart.finish(process)).isEqualTo(new Launcher.Result(0, "3" + System.lineSeparator(), ""));
    }

    @Test
    void wrongUsageIsStatusTwo() throws Exception {
        assertThat(hotcart.run("run").status()).isEqualTo(2);
        assertThat(hotcart.run().status()).isEqualTo(2);
    }

    @Test
    void checkDescribesWhatIsGoodAndNamesWhatIsNot() throws Exception {
        Files.writeString(
                folder.resolve("empty.tmx"),
                new TestLevel(3, 2).point("plaeyr", 0, 0).xml());
        Files.writeString(
                folder.resolve("wrong.tmx"),
                new TestLevel(3, 2).point("player", 0, 0).with("facing", "up").xml());
        Files.writeString(folder.resolve("text.jar"), "text");
        Path jar = new TestBundle("extra")
                .registering("registry.ability(\"glide\");")
                .build(folder.resolve("extra.jar"), List.of());

        Launcher.Result result = hotcart.run(
                "check", "--json", "empty.tmx", "wrong.tmx", "text.jar", jar.toString(), Launcher.DEMO.toString());

        List<String> reports = result.out().lines().toList();
        assertThat(result.status()).isEqualTo(1);
        assertThat(reports.get(0))
                .contains(
                        "\"ok\":true",
                        "\"width\":3,\"height\":2",
                        "\"objects\":1",
                        "there is no player",
                        "nearest known one is \\\"player\\\"");
        assertThat(reports.get(1)).contains("\"ok\":false", "wrong.tmx: object 1", "must be one of left, right");
        assertThat(reports.get(2)).contains("\"ok\":false", "not a jar");
        assertThat(reports.get(3)).contains("\"ok\":true", "\"abilities\":[\"glide\"]");
        assertThat(reports.get(4)).contains("\"ok\":true", "levels/meadow.tmx", "\"warnings\":[]");
    }

    @Test
    void checkNamesEveryBrokenAssetOfAGame() throws Exception {
        List<String> broken = List.of(
                "theme.toml",
                "strings/game.de.toml",
                "sounds/honk.toml",
                "music/song.ogg",
                "fonts/large.png",
                "fonts/medium/gems.png",
                "sprites/imp.json",
                "particles/soot.toml",
                "items/gem.toml",
                "weapons/pike.toml",
                "monitors/luck.toml",
                "cones/owl.toml");
        broken.forEach(name -> Disk.write(folder.resolve("game/assets/" + name), "a = b".getBytes(UTF_8)));
        Files.writeString(folder.resolve("game/game.toml"), "level = 'first.tmx'");
        Files.writeString(
                folder.resolve("game/first.tmx"),
                Playing.yard(40).property("music", "sonng").xml());

        Launcher.Result checked = hotcart.run("check", "--json", "game/assets/sounds/honk.toml");
        Launcher.Result exported = hotcart.run("export", "game", "game.zip");

        assertThat(checked.err()).contains(broken).contains("no music \"sonng\"");
        assertThat(checked.out()).contains("\"ok\":false").contains(broken);
        assertThat(exported.err()).contains(broken).contains("Nothing was exported");
        assertThat(List.of(checked.status(), exported.status())).containsOnly(1);
        assertThat(folder.resolve("game.zip")).doesNotExist();
    }

    @Test
    void aSoundThatPlaysWithAWarningPassesAndOneThatIsCutShortFails() throws Exception {
        ByteBuffer wav = ByteBuffer.allocate(244).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(UTF_8)).putInt(300).put("WAVEfmt ".getBytes(UTF_8));
        wav.putInt(16).putInt(0x1_0001).putInt(8000).putInt(16_000).putInt(0x10_0002);
        wav.put("data".getBytes(UTF_8)).putInt(200);
        Files.writeString(folder.resolve("game.toml"), "level = 'field.tmx'");
        Disk.write(folder.resolve("assets/sounds/whole.wav"), wav.array());
        Disk.write(folder.resolve("assets/sounds/loud.WAV"), wav.array());
        Disk.write(folder.resolve("cut.wav"), Arrays.copyOf(wav.array(), 100));

        Launcher.Result checked = hotcart.run("check", "--json", ".", "assets/sounds/whole.wav", "cut.wav", "no.ttf");

        assertThat(checked.err()).contains("whole.wav: it is cut short after its samples");
        assertThat(checked.out().lines())
                .satisfiesExactly(
                        game -> assertThat(game).contains("\"ok\":true"),
                        whole -> assertThat(whole).contains("\"ok\":true", "\"frames\":100", "\"loop_end\":100"),
                        cut -> assertThat(cut).contains("\"ok\":false", "cut.wav: it is cut short"),
                        absent -> assertThat(absent).contains("no.ttf: no such file"));
        assertThat(checked.status()).isOne();
    }

    @Test
    void checkComparesEachNameWithTheOneOnDisk() throws Exception {
        Files.writeString(folder.resolve("game.toml"), "level = 'field.tmx'");
        byte[] picture = Files.readAllBytes(Launcher.DEMO.resolve("art/sky.png"));
        Disk.write(folder.resolve("art/sky.png"), picture);
        Disk.write(folder.resolve("assets/fonts/Large.png"), picture);
        Disk.write(folder.resolve("assets/fonts/title.TTF"), picture);
        Disk.write(folder.resolve("assets/fonts/title.toml"), "size = 8".getBytes(UTF_8));
        Disk.write(folder.resolve("assets/fonts/wrong.toml"), "file = 'title.ttf'".getBytes(UTF_8));
        String sky = "<imagelayer id='9'><image source='art/Sky.PNG'/></imagelayer></map>";
        Files.writeString(folder.resolve("high.tmx"), FIELD.xml().replace("</map>", sky));

        Launcher.Result result = hotcart.run("check", ".");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("high.tmx names \"Sky.PNG\"", "has \"sky.png\"", "has \"Large.png\"");
        assertThat(result.err().lines())
                .filteredOn(line -> line.contains("has \"title.TTF\""))
                .singleElement()
                .asString()
                .contains("wrong.toml names");
    }

    @Test
    void checkListsEachAssetThatReplacesAShippedOne() throws Exception {
        Files.writeString(folder.resolve("game.toml"), "level = 'field.tmx'");
        byte[] sound = Files.readAllBytes(Launcher.DEMO.resolve("assets/sounds/cannon-load.toml"));
        Disk.write(folder.resolve("assets/sounds/jump.toml"), sound);
        Disk.write(folder.resolve("assets/sounds/mine.toml"), sound);
        Disk.write(folder.resolve("assets/sprites/shell.toml"), "".getBytes(UTF_8));

        assertThat(hotcart.run("check", "--json", ".").out())
                .containsPattern("\"replaces\":\\[\"sounds/jump.toml \\(game over [\\w-]+\\)\","
                        + "\"sprites/shell.json \\(game over props\\)\"]");
    }

    @Test
    void theDemosPicturesReplaceNoOthers() throws Exception {
        Path picture = Files.writeString(folder.resolve("0007.png"), "mine");

        assertThat(hotcart.run("demo", "--frames", ".").err()).contains("has numbered pictures already");
        assertThat(picture).hasContent("mine");
    }

    @Test
    void checkGivesTheExpectedCountsOfThePublicMaps() throws Exception {
        String data = System.getProperty("hotcart.data");
        assumeTrue(data != null, "needs the public maps");
        Path maps = Path.of(data, "tiled");
        List<String[]> rows = Files.readAllLines(maps.resolve("expected.tsv")).stream()
                .map(line -> line.split("\t"))
                .toList();

        Launcher.Result result = hotcart.run(Stream.concat(
                        Stream.of("check", "--json"),
                        rows.stream().skip(1).map(row -> maps.resolve(row[0]).toString()))
                .toArray(String[]::new));

        assertThat(result.status()).as(result.err()).isZero();
        List<String> reports = result.out().lines().toList();
        for (int map = 1; map < rows.size(); map++) {
            for (int column = 1; column < rows.get(0).length; column++) {
                assertThat(reports.get(map - 1))
                        .contains("\"" + rows.get(0)[column] + "\":" + rows.get(map)[column] + ",");
            }
        }
    }

    @Test
    void kindsAreExportedToTheGamesTiledProject() throws Exception {
        Files.writeString(folder.resolve("game.toml"), "level = 'field.tmx'");

        assertThat(hotcart.run("kinds", ".").status()).isZero();

        assertThat(folder.resolve("game.tiled-project")).content().contains("\"player\"", "\"oneWay\"", "one-by-one");
        assertThat(folder.resolve("kinds/kinds.tsx")).content().contains("shell");
    }

    @Test
    void aProcessThatIsKilledWhileSavingLeavesAWholeSave() throws Exception {
        TestLevel crowded = new TestLevel(60, 20).point("player", 100, 160);
        IntStream.range(0, 2000).forEach(i -> crowded.point("shell", i, 0));
        Files.writeString(folder.resolve("crowded.tmx"), crowded.xml());
        Files.writeString(folder.resolve("saving.script"), "level crowded.tmx\n" + "save slot.save\n".repeat(100_000));
        Process process = hotcart.start("run", "saving.script");

        // Kill it once a save exists and the next is on its way to the disk.
        while (process.isAlive()
                && !(Files.exists(folder.resolve("slot.save"))
                        && !Home.filesIn(folder, ".part").isEmpty())) {
            Thread.onSpinWait();
        }
        assertThat(process.isAlive()).isTrue();
        process.destroyForcibly().waitFor();

        assertThat(hotcart.script("load slot.save\nget player.x").out().strip()).isEqualTo("100");
    }

    @Test
    void aRecordingPassesOnAnotherJdk() throws Exception {
        String other = System.getProperty("hotcart.otherJdk");
        assumeTrue(other != null, "needs a second JDK");
        Random random = new Random(17);
        StringBuilder play = new StringBuilder();
        for (String level : RandomPlay.demoLevels()) {
            play.append("level ").append(level).append('\n');
            IntStream.range(0, 12)
                    .forEach(i -> play.append(RandomPlay.random(random)).append('\n'));
            play.append("record ").append(Path.of(level).getFileName()).append(".script\n");
        }
        assertThat(hotcart.script(play.toString(), "--game", Launcher.DEMO.toString())
                        .status())
                .isZero();
        StringBuilder recordings = new StringBuilder();
        for (Path recording : Home.filesIn(folder, ".tmx.script")) {
            recordings.append(Files.readString(recording));
        }

        Launcher.Result result =
                hotcart.on(Path.of(other)).script(recordings.toString(), "--game", Launcher.DEMO.toString());

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.err().lines().filter(line -> line.contains("ends on its hash")))
                .hasSameSizeAs(RandomPlay.demoLevels());
    }

    @Test
    void theBundleThatIsFirstInTheProcessToDecodeAPictureStillLeavesMemory() throws Exception {
        Files.write(folder.resolve("dot.png"), Images.png(new Image(1, 1, new int[1])));
        new TestBundle("viewer").registering("""
                        registry.command("look", (view, call) -> {
                            try {
                                call.print("width " + javax.imageio.ImageIO.read(new java.io.File("dot.png")).getWidth());
                            } catch (java.io.IOException e) {
                                throw new IllegalStateException(e);
                            }
                        });
                        """).build(folder.resolve("viewer.jar"), List.of());

        Launcher.Result result = hotcart.script("swap viewer.jar\nlook\neject viewer\nleaks\n");

        assertThat(result.out().strip()).as(result.err()).isEqualTo("width 1");
    }
}
