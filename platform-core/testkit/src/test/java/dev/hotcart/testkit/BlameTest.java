package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.FileTree;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.script.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mistake lands on its author, and never ends the game. */
class BlameTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private static TestBundle mover() {
        return Addons.shipped("mover")
                .exporting(
                        "Spot",
                        "@org.jspecify.annotations.NullMarked public final class Spot { @Finite public double x; public int lane;"
                                + " public Entity on = Entity.NONE; public @org.jspecify.annotations.Nullable String note = \"\"; }")
                .exporting(
                        "Tag",
                        "@org.jspecify.annotations.NullMarked public final class Tag { public String text = \"\"; }")
                .exporting("Pace", "public final class Pace { public double by = 1; }")
                .exporting("Shove", "public record Shove(Entity entity, double by) {}")
                .registering("""
                        registry.component(Spot.class);
                        registry.component(Tag.class);
                        registry.trait("hero", Tag.class);
                        registry.kind("hero", (world, spawn) -> world.add(spawn.entity(), new Spot()));
                        registry.on("shove", Shove.class, (world, shove) -> world.get(shove.entity(), Spot.class).x += shove.by());
                        registry.system("move", Phase.MOVE, Spot.class, (world, entity, spot) ->
                                spot.x += world.run(new Pace()).by + spot.on.index() + (new int[2])[spot.lane]);
                        """);
    }

    private static TestBundle mod(String statement) {
        return new TestBundle("mod").registering(statement);
    }

    private static String at(int tick, String statement) {
        return "registry.system(\"s\", Phase.THINK, Spot.class, (w, e, spot) -> { if (w.tick() >= " + tick + ") { "
                + statement + " } });";
    }

    private Path start() {
        Path mover = game.swap(mover());
        game.level(new TestLevel(9, 9).point("hero", 0, 0));
        game.run("wait 600");
        return mover;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spot.on = null;                          | wrote null to hero.spot.on in s
            spot.x = Math.sqrt(-1);                  | wrote NaN to hero.spot.x in s
            spot.x = 1 / 0.0;                        | wrote Infinity to hero.spot.x in s
            w.get(e, Tag.class).text = null;         | wrote null to hero.tag.text in s
            w.emit(new Shove(e, Double.NaN));        | made mover.shove write NaN to hero.spot.x in s
            spot.lane = 7;                           | caused a fault in another bundle: mover 1.0.0 threw java.lang.ArrayIndexOutOfBoundsException
            System.exit(0);                          | called System.exit(0) at Addon.java:2 in s
            List.of(3).forEach(System::exit);        | called System.exit(3)
            Runtime.getRuntime().halt(1);            | told the JVM to exit
            """)
    void theAuthorIsRolledBackAndNobodyElseIsStopped(String statement, String deed) {
        start();
        game.swap(mod(at(0, "spot.note = null;")));
        game.run("wait 600");
        game.swap(mod(at(1230, statement)).version("2.0.0"));

        assertThat(game.failure("wait 100")).contains("mod 2.0.0 " + deed, "it is rolled back");
        assertThat(game.run("get tick hero.spot.x", "bundles"))
                .startsWith("1300 1300")
                .doesNotContain("suspended");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            registry.system("s", Phase.THINK, Tag.class, (w, e, tag) -> { if (w.tick() == 1210) tag.text = null; }); | 15 | wrote null to hero.tag.text in s
            registry.system("s", Phase.THINK, Tag.class, (w, e, tag) -> { if (w.tick() == 1210) tag.text = null; }); | 200 | wrote null to hero.tag.text in s
            registry.link("l", Pace.class, (w, pace, next) -> pace.by = w.tick() == 1210 ? Double.NaN : 1); | 15 | made mover.move write NaN
            """)
    void soIsAProvenOneHoweverLateItsValueIsSeen(String statement, int ticks, String deed) {
        start();
        game.swap(mod(statement));
        game.run("wait 600");

        assertThat(game.failure("wait " + ticks))
                .contains("mod 1.0.0 " + deed, "suspended")
                .matches("at tick 12(08|10),.*");
        assertThat(game.run("get tick hero.spot.x hero.tag.text"))
                .isEqualTo((1200 + ticks) + " " + (1200 + ticks) + " ");
        assertThat(game.status("mover")).isEqualTo("active");
    }

    @Test
    void aVictimResumesWhenTheOthersMistakeIsMendedAndNotBefore() {
        start();
        game.swap(mod(at(1230, "spot.lane = w.tick() == 1230 ? 7 : 0;")));
        game.run("wait 600", "try wait 60");
        assertThat(game.status("mover")).isEqualTo("suspended");

        game.swap(new TestBundle("bystander").registering("registry.action(\"wave\");"));
        assertThat(game.status("mover")).isEqualTo("suspended");
        game.swap(mod(at(0, "spot.lane = 0;")));
        assertThat(game.status("mover")).isEqualTo("active");
    }

    @Test
    void aFaultComesWithARecordingThatMakesItAgain() throws IOException {
        Path mover = start();
        game.engine().game().incidents().keepIn(game.folder().resolve("faults"));
        Path jar =
                game.swap(mod(at(0, "if (spot.lane == 1 && spot.x > 800) throw new IllegalStateException(\"far\");")));
        String message = game.failure("wait 100", "set hero.spot.lane 1", "wait 200");
        Files.delete(jar);

        Path script = FileTree.files(game.folder().resolve("faults")).stream()
                .filter(file -> file.endsWith("fault.script"))
                .findFirst()
                .orElseThrow();
        assertThat(game.log()).anyMatch(line -> line.endsWith("hotcart run " + script));
        try (TestGame other = TestGame.of(mover)) {
            Terminal terminal = Terminal.of(script.getParent(), line -> {});
            assertThatThrownBy(() -> Files.readAllLines(script)
                            .forEach(line -> other.engine().run(line, terminal)))
                    .hasMessage(message);
        }
    }

    @Test
    void aGameOpensWithoutTheBundleThatThrowsAsItsFirstLevelStarts() {
        Path mover = game.swap(mover());
        Path mod = game.build(
                mod("registry.on(\"x\", LevelStarted.class, (w, e) -> { throw new IllegalStateException(); });"));
        game.write("game/l.tmx", new TestLevel(9, 9).point("hero", 0, 0).xml());
        game.write("game/game.toml", "level = 'l.tmx'");

        try (Engine engine = Engine.start(GameFile.read(game.folder().resolve("game")), List.of(mover, mod))) {
            engine.openFirstLevel();
            Terminal terminal = Terminal.of(game.folder(), line -> {});
            engine.run("wait 3", terminal);
            engine.run("expect hero.spot.x == 3", terminal);
        }
        assertThat(game.log()).anyMatch(line -> line.startsWith("ERROR") && line.contains("mod 1.0.0 threw"));
    }
}
