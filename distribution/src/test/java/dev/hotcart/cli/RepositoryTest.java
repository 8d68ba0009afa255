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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Publishes to a folder, and adds from it through the web server. */
class RepositoryTest extends WithARepository {
    @Test
    void anAddOnAndItsContractArriveAndRun() throws Exception {
        Path weather = new TestBundle("weather")
                .exporting("Wind", "public final class Wind { public double force = 7; }")
                .registering("registry.singleton(Wind.class, Scope.WORLD);")
                .build(folder.resolve("weather.jar"), List.of());
        Path kite = new TestBundle("kite")
                .registering(
                        "registry.command(\"force\", (view, call) -> call.print(\"\" + view.world().singleton(Wind.class).force));")
                .build(folder.resolve("kite.jar"), List.of(weather));
        Launcher hotcart = new Launcher(folder);
        run("publish", weather.toString(), "--repo", repository.toString());
        run("publish", kite.toString(), "--repo", repository.toString());

        Launcher.Result added = hotcart.run("add", "kite", "--game", "my game", "--repo", url);

        assertThat(added.out()).contains("Added kite 1.0.0", "Added weather 1.0.0", "run with your rights");
        assertThat(added.err()).contains("Fetching kite 1.0.0: 100%");
        assertThat(hotcart.script("force", "--game", "my game").out()).isEqualToIgnoringNewLines("7.0");
    }

    @Test
    void aPublishedVersionNeverChanges() throws IOException {
        publish("wind", "1.0.0");
        Map<Path, String> before = contents(repository);

        assertThat(publish("wind", "1.0.0")).contains("already");
        assertThatThrownBy(() -> publish("wind", "1.0.0", "Bundle-Description: new"))
                .hasMessageContaining("never changes");
        assertThatThrownBy(() -> publish("wind", "2.0.0", "Bundle-SymbolicName: other.wind"))
                .hasMessageContaining("belongs to addon.wind");
        assertThat(contents(repository)).isEqualTo(before);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need special rights")
    void aRepositoryBehindALinkKeepsWhatIsPublished() throws IOException {
        publish("wind", "1.0.0");
        repository = Files.createSymbolicLink(folder.resolve("site"), repository);

        assertThatThrownBy(() -> publish("wind", "1.0.0", "Bundle-Description: new"))
                .hasMessageContaining("never changes");
        publish("rain", "1.0.0");
        assertThat(run("search", "--repo", url)).contains("wind\t1.0.0", "rain\t1.0.0");
    }

    @Test
    void aGameIsBuiltAgainWhenAnAddOnThatItsCodeImportsIsUpdatedOrRemoved() throws Exception {
        Disk.write(game.resolve("game.toml"), "bundles = ['target/own.jar']".getBytes(UTF_8));
        Disk.write(game.resolve("bnd.bnd"), "Bundle-SymbolicName: own".getBytes(UTF_8));
        String command = "registry.command(\"force\", (view, call) -> call.print(\"\" + weather.Wind.force()));";
        Disk.write(
                game.resolve("src/Own.java"),
                DevTest.cartridge("own", "Own", command).getBytes(UTF_8));
        Launcher hotcart = new Launcher(folder);

        for (int major = 1; major <= 2; major++) {
            Path weather = folder.resolve("weather");
            String headers = "Bundle-SymbolicName: weather\nBundle-Version: %d\nExport-Package: weather;version=%<d";
            String source = "package weather; public class Wind { public static int force() { return %d; } }";
            Disk.write(weather.resolve("bnd.bnd"), headers.formatted(major).getBytes(UTF_8));
            Disk.write(weather.resolve("src/Wind.java"), source.formatted(major).getBytes(UTF_8));
            run("publish", run("build", weather.toString()).strip(), "--repo", repository.toString());

            assertThat(add("--update", "weather")).contains("pins weather " + major + ".0.0");
            assertThat(hotcart.script("force", "--game", "my game").out()).isEqualToIgnoringNewLines("" + major);
        }

        assertThat(hotcart.run("remove", "weather", "--game", "my game").err()).contains("still needed by own");
        Developing.replace(game.resolve("src/Own.java"), "weather.Wind.force()", "0");
        Files.writeString(game.resolve("game.toml"), "\n[tunables]\nweather.gust = 1", StandardOpenOption.APPEND);
        Launcher.Result removed = hotcart.run("remove", "weather", "--game", "my game");
        assertThat(removed.out()).contains("Removed weather");
        assertThat(removed.err()).contains("game.toml still mentions weather");
    }

    @Test
    void searchListsTheNewestFirstAndKeepsDescriptionsToOneColumn() throws IOException {
        publish("wind", "1.2.0", "Bundle-Description: Gusts <b>&\tgales");
        publish("wind", "1.10.0", "Bundle-Description: Rajadas de verão");
        publish("rain", "1.0.0");

        assertThat(run("search", "--repo", url).lines())
                .containsExactly("rain\t1.0.0\t", "wind\t1.10.0\tRajadas de verão", "wind\t1.2.0\tGusts <b>& gales");
        assertThat(run(
                                "search",
                                "GALES",
                                "--repo",
                                repository.resolve("index.xml").toString())
                        .lines())
                .hasSize(1);
    }

    @Test
    void aTeammateGetsTheSameBytesAfterNewerOnesArePublished() throws IOException {
        publish("wind", "1.0.0");
        add("wind");
        publish("wind", "1.1.0");
        Path theirs = newGame("theirs");
        Files.writeString(
                theirs.resolve("game.lock"),
                "\uFEFF" + Files.readString(game.resolve("game.lock")).replace("\n", "\r\n"));

        assertThatThrownBy(() -> LockFile.read(theirs).jars()).hasMessageContaining("hotcart add");
        assertThat(run("add", "--game", theirs.toString())).contains("Restored wind 1.0.0");
        assertThat(theirs.resolve("addons/wind-1.0.0.jar"))
                .hasSameBinaryContentAs(game.resolve("addons/wind-1.0.0.jar"));
        assertThat(add("wind")).contains("pins wind 1.0.0");
        assertThat(add("--update")).contains("Added wind 1.1.0", "Removed wind 1.0.0");
        assertThat(add("wind@1.0")).contains("pins wind 1.0.0");
    }

    @Test
    void updatingAllMovesDependenciesTooAndFetchesNothingTwice() throws IOException {
        publishWeather();
        publish("kite", "1.0.0", needsWeather("[1,2)"));
        add("kite");
        publish("weather", "1.1.0", "Export-Package: weather.api;version=1.1.0");
        requests.clear();

        assertThat(add("--update")).contains("pins kite 1.0.0, weather 1.1.0.");
        assertThat(requests).containsOnly("index.xml", "weather/weather-1.1.0.jar");
    }

    @Test
    void aWithdrawnVersionThatTheGameLacksCanBeUpdated() throws IOException {
        publishWeather();
        publish("kite", "1.0.0", needsWeather("[1,2)"));
        add("kite");
        Files.delete(repository.resolve("weather/weather-1.0.0.jar"));
        Files.delete(game.resolve("addons/weather-1.0.0.jar"));
        publish("weather", "1.1.0", "Export-Package: weather.api;version=1.1.0");

        assertRefused("hotcart add --update weather");
        assertThat(add("--update", "weather")).contains("pins kite 1.0.0, weather 1.1.0.");
    }

    @Test
    void theAdviceForAConflictIsACommandThatEndsIt() throws IOException {
        publishWeather();
        publish("kite", "1.0.0", needsWeather("[1,2)"));
        add("kite");
        assertRefused("no version of kite on offer accepts", "weather@2");

        publish("kite", "2.0.0", needsWeather("[2,3)"));

        assertRefused("take kite 2.0.0 with \"hotcart add weather@2.0.0 kite@2.0.0\"", "weather@2");
        assertThat(add("weather@2.0.0", "kite@2.0.0")).contains("pins kite 2.0.0, weather 2.0.0.");
    }

    @Test
    void anOlderVersionIsChosenWhereTheNewestDoesNotFit() throws IOException {
        publishWeather();
        publish("kite", "1.0.0", needsWeather("[1,2)"));
        publish("sail", "1.0.0", needsWeather("[1,2)"));
        publish("sail", "2.0.0", needsWeather("[2,3)"));

        assertThat(add("sail", "kite")).contains("pins kite 1.0.0, sail 1.0.0, weather 1.0.0.");
    }

    @Test
    void aConflictIsASentenceWithAFix() throws IOException {
        publishWeather();
        publish("kite", "1.0.0", needsWeather("[1,2)"));
        publish("sail", "2.0.0", needsWeather("[2,3)"));
        publish("future", "1.0.0", "Import-Package: dev.hotcart.api;version=\"[9,10)\"");
        publish("lonely", "1.0.0", "Require-Bundle: addon.friend");
        add("kite");

        assertRefused(
                "sail 2.0.0 needs the package weather.api from version 2.0.0 and below 3.0.0, but weather 1.0.0"
                        + " provides version 1.0.0, which kite 1.0.0 needs; update or remove kite",
                "sail");
        assertRefused("; use a Hotcart that", "future");
        assertRefused("needs the bundle addon.friend, but no repository offers it", "lonely");
        assertRefused("did you mean", "kitte");
        assertRefused("choose among 2.0.0, 1.0.0", "weather@3");
    }

    @Test
    void removeSaysWhoStillNeedsABundleAndTakesOrphansAlong() throws IOException {
        publishWeather();
        publish("kite", "1.0.0", needsWeather("[1,2)"));
        add("kite");

        assertThatThrownBy(() -> run("remove", "weather", "--game", game.toString()))
                .hasMessageContaining("still needed by kite 1.0.0");
        assertThat(run("remove", "kite", "--game", game.toString())).contains("Removed kite", "Removed weather");
        assertThat(game.resolve("addons")).isEmptyDirectory();
        assertThat(LockFile.read(game).entries()).isEmpty();
    }

    @Test
    void aFailedDownloadChangesNothing() throws IOException {
        publishWeather();
        publish("kite", "1.0.0", needsWeather("[1,2)"));
        Path dependency = repository.resolve("weather/weather-1.0.0.jar");

        cutAfter = 40;
        assertRefused("cannot be downloaded", "kite");
        cutAfter = -1;
        Files.write(dependency, new byte[] {0}, StandardOpenOption.APPEND);
        assertRefused("wrong checksum", "kite");
        Files.delete(dependency);
        assertRefused("status 404", "kite");
        server.stop(0);
        assertRefused("cannot be downloaded", "kite");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            value="wind/wind-1.0.0.jar" | value="../wind-1.0.0.jar"      | outside the repository
            value="wind/wind-1.0.0.jar" | value="%2E%2E/wind-1.0.0.jar"  | outside the repository
            value="wind/wind-1.0.0.jar" | value="file:/wind-1.0.0.jar"   | outside the repository
            value="wind"                | value="../../wind"             | no repository offers
            value="addon.wind"          | value="../../addon.wind"       | but the index says
            value="1.0.0"               | value="1.0.1"                  | but the index says
            <resource>                  | <referral url="other.xml"/><resource> | refers to another index
            </repository>               | ''                             | not an OSGi repository index
            """)
    void aLyingIndexChangesNothing(String truth, String lie, String message) throws IOException {
        publish("wind", "1.0.0");
        Path index = repository.resolve("index.xml");
        assertThat(index).content().contains(truth);
        Files.writeString(index, Files.readString(index).replace(truth, lie));

        assertRefused(message, "wind");
        assertThat(requests).isSubsetOf("index.xml", "wind/wind-1.0.0.jar");
    }

    @Test
    void aLockFileCannotNameAFileOutsideTheGameOrComeFromANewerHotcart() throws IOException {
        publish("wind", "1.0.0");
        add("wind");
        Path lock = game.resolve("game.lock");
        String text = Files.readString(lock);

        Files.writeString(lock, text.replace("'wind'", "'../../wind'"));
        assertRefused("is not a bundle's short name");
        Files.writeString(lock, text.replace("format = 2", "format = 3"));
        assertRefused("a newer Hotcart wrote it");
    }
}
