package dev.hotcart.cli;

import static dev.hotcart.cli.DevTest.cartridge;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.testkit.TestBundle;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code add} and {@code remove} reach a running game, and agree with a swap on what replaces what. */
class AddDuringDevTest extends WithARepository {
    private void publish(TestBundle bundle) {
        Path jar = bundle.build(folder.resolve(bundle.name() + ".jar"), List.of());
        run("publish", jar.toString(), "--repo", repository.toString());
    }

    private static TestBundle weather(int version) {
        return new TestBundle("weather")
                .version(version + ".0.0")
                .exporting(
                        "Wind",
                        "public final class Wind { public static final int N = " + version + "; public Wind() {} }");
    }

    private static TestBundle gusty(String name, String author, int gust) {
        return new TestBundle(name)
                .header("Bundle-SymbolicName", author + "." + name)
                .registering("registry.tunable(\"gust\", " + gust + ", 0, 9, \"\");");
    }

    @Test
    void addOnsComeMoveOnAndGoWhileTheGameRuns() throws Exception {
        Disk.write(game.resolve("first.tmx"), Playing.yard(40).xml().getBytes(UTF_8));
        Disk.write(game.resolve("game.toml"), "level = 'first.tmx'\nbundles = ['arcade', 'fonts']".getBytes(UTF_8));
        Disk.write(
                folder.resolve("kite/src/Kite.java"),
                cartridge("kite", "Kite", "registry.tunable(\"n\", new addon.weather.api.Wind().N, 0, 9, \"\");")
                        .getBytes(UTF_8));
        publish(weather(1));
        publish(gusty("fonts", "alice", 3));
        publish(gusty("wind", "alice", 4));

        try (Developing dev =
                new Developing(new Launcher(folder).start("dev", "--headless", "my game", "kite"), folder)) {
            add("weather", "fonts", "wind");
            dev.awaitLog("Reloaded game.lock");
            assertThat(dev.get("kite.n fonts.gust wind.gust")).isEqualTo("1 3 4");

            publish(weather(2));
            add("--update", "weather");
            dev.awaitLog("Reloaded game.lock");
            assertThat(dev.get("kite.n")).isEqualTo("2");

            repository = folder.resolve("bob's");
            publish(gusty("wind", "bob", 5));
            run("add", "bob.wind", "--game", game.toString(), "--repo", repository.toString());
            dev.awaitLog("Reloaded game.lock");
            assertThat(dev.get("wind.gust")).isEqualTo("5");

            run("remove", "wind", "fonts", "--game", game.toString());
            dev.awaitLog("Reloaded game.lock");
            assertThat(dev.ask("bundles")).contains("fonts\t0.1.0").doesNotContain("wind");
            assertThat(dev.quit()).isZero();
        }
    }

    @Test
    void anAddOnDoesNotTakeThePlaceOfAnotherAuthorsJarThatTheGameLists() throws Exception {
        gusty("wind", "alice", 1).build(game.resolve("wind.jar"), List.of());
        Disk.write(game.resolve("game.toml"), "bundles = ['wind.jar']".getBytes(UTF_8));
        publish(gusty("wind", "bob", 2));

        assertRefused("clashes with", "wind");
    }
}
