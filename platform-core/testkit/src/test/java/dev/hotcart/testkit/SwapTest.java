package dev.hotcart.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.Swap;
import dev.hotcart.runtime.log.Logging;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwapTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private Path jar;

    @BeforeEach
    void roll() {
        jar = game.swap(Addons.ball());
        game.level(Addons.oneBall());
        game.run("hold go 5");
    }

    @Test
    void newCodeRunsOnTheVeryNextTickWithTheOldState() {
        game.swap(Addons.ball("ball.x += 100;"));

        assertThat(game.run("get tick ball.x")).isEqualTo("5 5");
        assertThat(game.run("hold go 1", "get tick ball.x")).isEqualTo("6 105");
    }

    @Test
    void theSameBytesChangeNothingAndKeepLiveTunables() {
        game.run("set rolling.speed 3");
        String before = game.hash();

        game.swap(jar);

        assertThat(game.hash()).isEqualTo(before);
        assertThat(game.run("hold go 1", "get ball.x")).isEqualTo("8");
    }

    @Test
    void theOldCodePlaysOnWhileASwapIsPrepared() {
        Game running = game.engine().game();
        Swap swap = running.prepare(game.build(Addons.ball("ball.x += 100;")));
        game.run("hold go 2", "set rolling.speed 2", "hold go 1");

        running.commit(swap);

        assertThat(game.run("hold go 1", "get ball.x rolling.speed")).isEqualTo("109 2");
    }

    @Test
    void theSourceJarCanBeDeletedAtAnyTime() throws IOException {
        Files.delete(jar);
        Path faulty = game.swap(Addons.ball("throw new IllegalStateException();"));
        Files.writeString(faulty, "overwritten");

        assertThat(game.run("try hold go 2", "get ball.x")).isEqualTo("7");
    }

    @Test
    void anImmediateComponentIsReadyWhenTheSwapReturns() throws IOException {
        Path immediate = Jars.rewrite(
                game.build(Addons.ball("ball.x += 7;")),
                ".xml",
                xml -> new String(xml, UTF_8)
                        .replace(" name=", " immediate=\"true\" name=")
                        .getBytes(UTF_8));

        game.swap(immediate);

        assertThat(game.run("hold go 1", "get ball.x")).isEqualTo("12");
    }

    @Test
    void bundlesPrintsSixColumns() {
        assertThat(game.run("bundles").split("\t"))
                .containsExactly("rolling", "1.0.0", "active", jar.toString(), "addon", "implementation");
    }

    @Test
    void eachLogLineNamesItsBundle() {
        game.swap(Addons.ball("org.slf4j.LoggerFactory.getLogger(\"anything\").info(\"hello\");"));
        game.run("hold go 1");

        assertThat(game.log())
                .contains("INFO [rolling] hello")
                .anyMatch(line -> line.startsWith("INFO [hotcart] Swapped in rolling"));
    }

    @Test
    void felixSpeaksInTheSameLogWhenAskedTo() {
        Logging.verbose(true);
        try {
            game.failure("swap "
                    + game.build(Addons.ball().declaring("public Addon() { throw new IllegalStateException(); }"))
                            .getFileName());
        } finally {
            Logging.verbose(false);
        }

        assertThat(game.log()).anyMatch(line -> line.startsWith("ERROR [felix] "));
    }

    @Test
    void aBundlesAssetsFollowItsSwap() {
        String reader = """
                var notes = registry.resource((assets, name) -> assets.data(assets.find(name)).get("text").text());
                registry.command("note", (view, call) -> call.print(notes.get("notes/a.toml")));
                """;
        game.swap(new TestBundle("notes").registering(reader));
        game.swap(new TestBundle("pack").asset("notes/a.toml", "text = 'one'"));
        assertThat(game.run("note")).isEqualTo("one");

        game.swap(new TestBundle("pack").asset("notes/a.toml", "text = 'two'"));

        assertThat(game.run("note")).isEqualTo("two");
    }

    @ParameterizedTest
    @ValueSource(strings = {"axe", "zap"})
    void anAddOnOfAnyNameReplacesTheAssetOfADomainsBundle(String name) {
        game.swap(Addons.shipped("notes")
                .asset("notes/a.toml", "text = 'shipped'")
                .registering("""
                        var notes = registry.resource((assets, name) -> assets.data(assets.find(name)).get("text").text());
                        registry.command("note", (view, call) -> call.print(notes.get("notes/a.toml")));
                        """));

        game.swap(new TestBundle(name).asset("notes/a.toml", "text = 'added'"));

        assertThat(game.run("note")).isEqualTo("added");
    }

    @Test
    void aShippedJarHasOneDigestHoweverItIsReadAndAnotherOnceItsCodeOrAssetsChange() {
        Function<String, TestBundle> shipped = code -> new TestBundle("part")
                .header("Bundle-SymbolicName", "dev.hotcart.part")
                .header("Hotcart-Domain", "physics")
                .asset("part.toml", "size = 1")
                .declaring(code);
        Path jar = game.build(shipped.apply("int a;"));
        BundleJar skimmed = BundleJar.readShipped(jar);
        BundleJar whole = BundleJar.read(jar);
        BundleJar recoded = BundleJar.read(game.build(shipped.apply("int b;")));
        BundleJar redrawn = BundleJar.read(game.build(shipped.apply("int a;").asset("part.toml", "size = 2")));

        assertThat(skimmed.label().isShipped()).isTrue();
        assertThat(skimmed.label()).isEqualTo(whole.label());
        assertThat(skimmed.classes()).isEqualTo(whole.classes());
        assertThat(List.of(
                        whole.label().digest(),
                        recoded.label().digest(),
                        redrawn.label().digest()))
                .doesNotHaveDuplicates();
        assertThat(skimmed.assets()).usingRecursiveComparison().isEqualTo(whole.assets());
    }
}
