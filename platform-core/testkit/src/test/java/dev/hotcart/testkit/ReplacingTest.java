package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A stranger switches off, wraps or replaces one part of what ships. */
class ReplacingTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private Path contract;
    private Path stock;

    @BeforeEach
    void ship() {
        contract = game.swap(
                Addons.shipped("words")
                        .exporting("Voice", "public interface Voice { String say(); }")
                        .exporting("Trace", "public final class Trace { public String text = \"\"; }")
                        .exporting("Ask", "public final class Ask { public String answer = \"\"; }")
                        .registering(
                                "registry.service(Voice.class, () -> \"nothing\"); registry.singleton(Trace.class, Scope.WORLD);"));
        stock = game.swap(Addons.shipped("stock")
                .header("Hotcart-Family", "old")
                .declaring("public record Tag(String by) {}")
                .registering("""
                registry.provide(Voice.class, () -> "stock");
                registry.command("say", (view, call) -> call.print(view.world().service(Voice.class).say()));
                registry.command("ask", (view, call) -> call.print(view.world().run(new Ask()).answer));
                registry.link("answer", Ask.class, (world, ask, next) -> ask.answer = "stock");
                for (String name : List.of("a", "b", "c")) {
                    registry.system(name, Phase.MOVE, world -> world.singleton(Trace.class).text += name);
                }
                registry.component(Tag.class);
                registry.trait("crate", Tag.class, (world, entity) -> new Tag("trait"));
                registry.kind("crate", (world, spawn) -> world.singleton(Trace.class).text += "crate");
                """));
    }

    private static TestBundle voice(TestBundle bundle) {
        return bundle.registering("registry.provide(Voice.class, () -> \"" + bundle.name() + "\");");
    }

    private String trace() {
        return game.run("set trace.text ''", "wait 1", "get trace.text");
    }

    private List<String> warnings() {
        return game.log().stream().filter(line -> line.startsWith("WARN")).toList();
    }

    @Test
    void aPlainProviderTakesOverAndTheDefaultReturns() {
        game.swap(voice(new TestBundle("zed")));
        assertThat(game.run("say", "disable zed", "say", "enable zed", "say")).isEqualTo("zed\nstock\nzed");
        game.swap(voice(Addons.ofGame("own")));

        assertThat(game.run("say", "eject own", "eject zed", "say", "disable stock", "services"))
                .isEqualTo("own\nstock\nvoice\t-\t");
        assertThat(warnings()).isEmpty();
    }

    @Test
    void betweenTwoStrangersTheDefaultServesUntilOneIsChosen() {
        Path alice = game.swap(voice(new TestBundle("alice")));
        Path bob = game.swap(voice(new TestBundle("bob")));

        assertThat(game.run("say", "wait 2", "disable stock.a", "use bob", "say", "use stock", "say"))
                .isEqualTo("stock\nbob\nstock");
        assertThat(warnings())
                .singleElement()
                .asString()
                .contains("alice and bob each provide Voice", "voice = \"alice\" under [providers]");

        game.write("game/game.toml", "[providers]\nVoice = \"bob\"\n");
        try (TestGame chosen = TestGame.of(contract, stock, alice, bob)) {
            chosen.open(game.folder().resolve("game"));
            assertThat(chosen.run("say")).isEqualTo("bob");
        }
    }

    @Test
    void wrappersStackOnWhicheverProviderIsChosen() {
        for (TestBundle bundle : List.of(Addons.ofGame("a"), new TestBundle("b"))) {
            game.swap(bundle.registering(
                    "registry.wrap(Voice.class, inner -> () -> \"" + bundle.name() + "(\" + inner.say() + \")\");"));
        }
        assertThat(game.run("say")).isEqualTo("a(b(stock))");
        game.swap(voice(new TestBundle("c")));

        assertThat(game.run("say", "eject b", "say", "eject c", "leaks")).isEqualTo("a(b(c))\na(c)");
    }

    @Test
    void onePartIsSwitchedByItsBundleOrItsFamily() {
        game.run("disable stock.b");
        assertThat(trace()).isEqualTo("ac");
        assertThat(game.run("parts")).contains("stock.b\tphase move\toff", "stock.a\tphase move\ton");
        game.run("enable old.b", "disable old.a");
        assertThat(trace()).isEqualTo("bc");
        assertThat(game.failure("disable stock.anser")).contains("did you mean \"stock.answer\"");

        game.write("game/game.toml", "disabled = [\"stock.c\"]\n");
        try (TestGame chosen = TestGame.of(contract, stock)) {
            chosen.open(game.folder().resolve("game"));
            assertThat(chosen.run("wait 1", "get trace.text")).isEqualTo("ab");
        }
    }

    private static TestBundle instead(TestBundle bundle, String target) {
        return bundle.registering(
                "registry.system(\"z\", Phase.MOVE, world -> world.singleton(Trace.class).text += \"[%s]\").replaces(\"%s\");"
                        .formatted(bundle.name(), target));
    }

    @Test
    void aReplacementRunsInItsPartsPlaceAndOnlyWhenThatWould() {
        game.swap(instead(new TestBundle("zed"), "stock.b"));
        game.swap(
                new TestBundle("tail")
                        .registering(
                                "registry.system(\"t\", Phase.MOVE, world -> world.singleton(Trace.class).text += \"t\").first().after(\"stock.b\");"));
        assertThat(trace()).isEqualTo("[zed]tac");
        game.run("eject tail");
        assertThat(trace()).isEqualTo("a[zed]c");
        assertThat(game.run("parts")).contains("stock.b\tphase move\treplaced");

        game.run("disable stock");
        assertThat(trace()).isEmpty();
        game.run("enable stock", "disable zed.z");
        assertThat(trace()).isEqualTo("abc");
    }

    @Test
    void twoAddOnsThatReplaceOnePartAreAConflictThatTheGameEnds() {
        game.swap(instead(new TestBundle("alice"), "stock.b"));
        game.swap(instead(new TestBundle("bob"), "old.b"));
        assertThat(trace()).isEqualTo("abc");
        assertThat(warnings())
                .singleElement()
                .asString()
                .contains("alice and bob each replace stock.b", "alice.z, bob.z");

        game.swap(instead(Addons.ofGame("own"), "stock.b"));
        assertThat(trace()).isEqualTo("a[own]c");
    }

    @ParameterizedTest
    @ValueSource(strings = {"alpha", "zulu"})
    void aChainAsksTheGameThenAddOnsThenWhatShipsWhateverTheirNames(String name) {
        String link = "registry.link(\"answer\", Ask.class, (world, ask, next) -> ask.answer = \"%s\");";
        game.swap(new TestBundle(name).registering(link.formatted("add-on")));
        assertThat(game.run("ask")).isEqualTo("add-on");
        game.swap(Addons.ofGame("zz").registering(link.formatted("game")));

        assertThat(game.run("ask")).isEqualTo("game");
    }

    @Test
    void aKindIsReplacedBySayingSoAndKeepsItsNameAndTraits() {
        String kind = "registry.kind(\"crate\", (world, spawn) -> world.singleton(Trace.class).text += \"mine\")";
        TestLevel level = new TestLevel(9, 9).point("crate", 0, 0);
        game.swap(new TestBundle("alice").registering(kind + ";"));
        game.level(level);
        assertThat(game.text("trace.text")).isEqualTo("crate");

        game.swap(new TestBundle("alice").registering(kind + ".replaces(\"crate\");"));
        game.level(level);
        assertThat(game.run("get trace.text crate.tag.by crate.origin.kind")).isEqualTo("mine trait crate");

        game.run("eject alice");
        game.swap(Addons.ofGame("own").registering(kind + ";"));
        game.level(level.point("stock:crate", 0, 0).named("original"));
        assertThat(game.run("get trace.text crate.tag.by")).isEqualTo("minecrate trait");
    }

    @Test
    void anExtensionRunsOnceForEachEntityWithItsOwnProperties() {
        game.level(new TestLevel(9, 9).point("crate", 0, 0).with("weight", 7));
        Path jar = game.swap(new TestBundle("heavy").registering("""
                var weight = Property.integer("weight", 1, 0, 9);
                registry.extend("crate", (world, spawn) -> world.singleton(Trace.class).text += spawn.get(weight)).with(weight);
                registry.edit("drop", (world, call) -> world.spawn("crate", 0, 0, Map.of("weight", 3)));
                """));
        game.run("drop", "eject heavy");
        game.swap(jar);

        assertThat(game.text("trace.text")).isEqualTo("crate7crate3");
    }
}
