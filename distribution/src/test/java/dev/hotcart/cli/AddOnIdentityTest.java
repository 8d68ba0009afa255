package dev.hotcart.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.game.LockFile;
import dev.hotcart.testkit.TestBundle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** An add-on that a game has is replaced only by what the user means, and a change is made whole or not at all. */
class AddOnIdentityTest extends WithARepository {
    private String elsewhere(String name, String version, String... headers) throws IOException {
        Path usual = repository;
        repository = folder.resolve("strangers");
        publish(name, version, headers);
        repository = usual;
        return folder.resolve("strangers").toString();
    }

    /** Adds with no repository named, unless the arguments name one. */
    private String hotcartAdd(String... arguments) {
        return run(Stream.concat(Stream.of("add", "--game", game.toString()), Stream.of(arguments))
                .toArray(String[]::new));
    }

    @Test
    void anUpdateKeepsToItsRepositoryUntilTheAddOnAndAnotherAreNamedTogether() throws IOException {
        publish("wind", "1.0.0");
        add("wind");
        String strangers = elsewhere("rain", "1.0.0");
        hotcartAdd("rain", "--repo", strangers);
        elsewhere("wind", "9.0.0");
        publish("wind", "1.1.0");

        assertThat(hotcartAdd("--update", "--repo", strangers)).contains("wind 1.1.0.");
        assertThat(hotcartAdd("--update")).contains("wind 1.1.0.");
        assertThat(hotcartAdd("--update", "wind")).contains("wind 1.1.0.");
        assertRefused("is from another repository", "wind@9", "--repo", strangers);

        assertThat(hotcartAdd("--update", "wind", "--repo", strangers)).contains("now comes from", "wind 9.0.0.");
    }

    @Test
    void anotherAuthorsAddOnIsTakenOnlyByItsSymbolicName() throws IOException {
        publish("wind", "1.0.0");
        String strangers = elsewhere("wind", "1.0.0", "Bundle-SymbolicName: bob.wind");
        elsewhere("wind", "9.0.0", "Bundle-SymbolicName: bob.wind");
        assertRefused("several add-ons are called wind", "wind", "--repo", strangers);
        add("wind");

        assertThat(hotcartAdd("--update", "wind", "--repo", strangers)).contains("pins wind 1.0.0.");
        assertThat(hotcartAdd("bob.wind@1", "--repo", strangers)).contains("Added wind 1.0.0");
        assertThat(LockFile.read(game).jars())
                .singleElement()
                .matches(jar -> jar.symbolicName().equals("bob.wind"));
    }

    @Test
    void aNameThatHasChangedHandsIsRefusedInAFreshClone() throws IOException {
        publish("wind", "1.0.0");
        add("wind");
        Files.delete(game.resolve("addons/wind-1.0.0.jar"));
        Files.delete(repository.resolve("wind/wind-1.0.0.jar"));
        publish("wind", "2.0.0", "Bundle-SymbolicName: bob.wind");

        assertRefused("is bob.wind, and the game's wind is addon.wind", "--update");
    }

    @Test
    void whatANewAddOnNeedsReplacesNothingFromElsewhereAndNothingNewer() throws IOException {
        publishWeather();
        publish("sail", "1.0.0", needsWeather("[1,9)"));
        publish("kite", "1.0.0", needsWeather("[1,2)"));
        add("sail");
        elsewhere("weather", "3.0.0", "Export-Package: weather.api;version=3.0.0");
        String strangers = elsewhere("storm", "1.0.0", needsWeather("[3,4)"));

        assertRefused("is from another repository", "storm", "--repo", strangers);
        assertRefused("is older than the game's weather 2.0.0", "kite");
        assertThat(add("kite", "weather@1.0.0")).contains("weather 1.0.0.");
    }

    @Test
    void anUpdateDoesNotGoBackWhenTheNewestVersionIsWithdrawn() throws IOException {
        publish("wind", "2.0.0");
        add("wind");
        Files.delete(repository.resolve("wind/wind-2.0.0.jar"));
        publish("wind", "1.0.0");

        assertThat(add("--update")).contains("pins wind 2.0.0");
        Files.delete(game.resolve("addons/wind-2.0.0.jar"));
        assertRefused("is older than", "--update", "wind");
        assertThat(add("wind@1")).contains("pins wind 1.0.0");
    }

    @Test
    void aReleaseOutranksItsSnapshots() throws IOException {
        publish("wind", "1.9.0.SNAPSHOT");
        assertRefused("choose among 1.9.0.SNAPSHOT", "wind@1.9.0");
        add("wind");
        for (String version : List.of("1.9.0", "1.9.0.RC2", "1.9.0.RC10", "1.8.0", "1.8.0.202601010000")) {
            publish("wind", version);
        }

        assertThat(run("search", "--repo", url).lines().map(line -> line.split("\t")[1]))
                .containsExactly("1.9.0", "1.9.0.SNAPSHOT", "1.9.0.RC10", "1.9.0.RC2", "1.8.0", "1.8.0.202601010000");
        assertThat(add("wind@1.9.0")).contains("pins wind 1.9.0." + System.lineSeparator());
        assertThat(add("wind@1.9.0-SNAPSHOT")).contains("pins wind 1.9.0.SNAPSHOT");
        assertThat(add("--update")).contains("Removed wind 1.9.0.SNAPSHOT");
    }

    @Test
    void aSetThatCannotStartIsRefused() throws IOException {
        Path jar = new TestBundle("dud")
                .registering("throw new IllegalStateException(\"no fuse\");")
                .build(folder.resolve("dud.jar"), List.of());
        run("publish", jar.toString(), "--repo", repository.toString());
        assertRefused("no fuse", "dud");

        new TestBundle("wind")
                .registering("registry.tunable(\"gust\", 1, 0, 9, \"\");")
                .build(jar, List.of());
        run("publish", jar.toString(), "--repo", repository.toString());
        Files.writeString(game.resolve("game.toml"), "\n[tunables]\nwind.gust = 2", StandardOpenOption.APPEND);
        add("wind");
        publish("wind", "2.0.0");
        assertRefused("wind.gust", "--update");
    }

    @Test
    void anUpdateThatTheGamesCodeDoesNotFitIsMadeAndFails() throws IOException {
        Path jar = folder.resolve("weather.jar");
        new TestBundle("weather")
                .exporting("Wind", "public final class Wind {}")
                .build(jar, List.of());
        run("publish", jar.toString(), "--repo", repository.toString());
        Disk.write(game.resolve("game.toml"), "bundles = ['target/my-game.jar']".getBytes(UTF_8));
        Disk.write(
                game.resolve("src/Own.java"),
                DevTest.cartridge("own", "Own", "new addon.weather.api.Wind();").getBytes(UTF_8));
        add("weather");
        new TestBundle("weather")
                .version("2.0.0")
                .exporting("Gale", "public final class Gale {}")
                .build(jar, List.of());
        run("publish", jar.toString(), "--repo", repository.toString());

        assertThatThrownBy(() -> add("--update")).hasMessageContainingAll("the add-ons are in", "Own.java:5");
        assertThat(game.resolve("addons/weather-2.0.0.jar")).exists();
    }

    @Test
    void aLockFileThatCannotBeWrittenLeavesNoJarBehind() throws IOException {
        publish("wind", "1.0.0");
        Files.createDirectory(game.resolve("game.lock"));

        assertRefused("game.lock: it is a folder", "wind");
        assertThat(game.resolve("addons")).doesNotExist();
    }

    @Test
    void aJarThatIsNotPinnedIsNeitherReplacedNorDeleted() throws IOException {
        publish("wind", "1.0.0");
        Path place = game.resolve("addons/wind-1.0.0.jar");
        Disk.write(place, "mine".getBytes(UTF_8));
        assertRefused("is in the way", "wind");

        Files.delete(place);
        add("wind");
        Files.writeString(place, "patched");
        run("remove", "wind", "--game", game.toString());
        assertThat(place).hasContent("patched");
    }

    @Test
    void aLockFileOfFormatOneOpensAndKeepsWhatPeopleWroteInIt() throws IOException {
        publish("wind", "1.0.0");
        publish("rain", "1.0.0");
        add("wind", "rain");
        Path lock = game.resolve("game.lock");
        String old = ("\uFEFF" + Files.readString(lock))
                .replace("format = 2", "format = 1")
                .replaceAll("symbolicName = .*\n", "")
                .replace("[[addon]]\nname = 'wind'", "# Reviewed in May\n[[addon]]\nname = \"wind\"")
                .replace("version = '1.0.0'", "version = '1.0.0' # tested")
                .replace("\n", "\r\n");
        Files.writeString(lock, old);
        Files.delete(game.resolve("addons/wind-1.0.0.jar"));

        assertThat(add()).contains("Restored wind");
        assertThat(Files.readString(lock)).isEqualTo(old);

        publish("wind", "1.1.0");
        add("--update", "wind");
        run("remove", "rain", "--game", game.toString());
        assertThat(Files.readString(lock))
                .startsWith("\uFEFF# The game's")
                .contains("format = 2\r\n\r\n# Reviewed in May\r\n[[addon]]\r\nname = \"wind\"\r\n")
                .contains("version = '1.1.0' # tested\r\n", "symbolicName = 'addon.wind'\r\n")
                .doesNotContain("rain");
        assertThat(LockFile.read(game).jars()).hasSize(1);
    }

    @Test
    void publishingKeepsAnIndexsNameAndEntriesAndReplacesNoOtherFile() throws IOException {
        publish("wind", "1.0.0");
        Path index = repository.resolve("index.xml");
        Files.move(
                repository.resolve("wind"),
                Files.createDirectory(repository.resolve("old")).resolve("wind"));
        Developing.replace(index, "wind/wind-1.0.0.jar", "old/wind/wind-1.0.0.jar");
        Developing.replace(index, "Hotcart add-ons", "Our shelf");

        publish("rain", "1.0.0");
        assertThat(index).content().contains("Our shelf", "old/wind/wind-1.0.0.jar", "rain/rain-1.0.0.jar");

        Files.writeString(index, "<rss version='2.0'/>");
        Map<Path, String> before = contents(repository);
        assertThatThrownBy(() -> publish("snow", "1.0.0")).hasMessageContaining("not an index that Hotcart can add to");
        assertThatThrownBy(() -> publish("own", "1.0.0", "Hotcart-Game: true"))
                .hasMessageContaining("game's own bundle");
        assertThat(contents(repository)).isEqualTo(before);
    }
}
