package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.game.Reloads;
import dev.hotcart.runtime.script.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Any mix of commands, recorded, ends on the same hash in a fresh game. {@code -Dhotcart.seeds} tries more mixes. */
class RecordingPropertyTest {
    /** Each word with bars in it stands for one of its choices, and N for a number of ticks. */
    private static final List<String> COMMANDS = List.of(
            "hold go N",
            "hold go N",
            "hold go N",
            "wait N",
            "use biro|quill",
            "use biro|quill",
            "set rolling.speed|extra.amount 2|3|4",
            "set ball.x 5|50",
            "disable|enable writing|biro|quill|roll|rolling|extra|add",
            "order roll|add roll|add",
            "level plain.tmx|choosy.tmx",
            "go plain.tmx|choosy.tmx",
            "save a.save|b.save",
            "load a.save|b.save",
            "load a.save|b.save",
            "rewind N",
            "rewind N",
            "replay",
            "replay N",
            "swap rolling.jar|faster.jar|extra.jar",
            "eject extra|biro",
            "reload");

    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void everyMixOfCommandsPlaysBackToItsHash() throws IOException {
        makeAGame();
        Path script = game.folder().resolve("out/run.script");
        for (int seed = 0; seed < Integer.getInteger("hotcart.seeds", 25); seed++) {
            Random random = new Random(seed);
            List<String> given = new ArrayList<>();
            game.open(game.folder());
            Reloads reloads = new Reloads(game.engine().game(), List.of());
            for (int round = 0; round < 2; round++) {
                for (int i = 0; i < 20; i++) {
                    given.add(pick(random));
                    give(given.get(given.size() - 1), reloads);
                }
                game.run("hold go 3", "record out/run.script");

                assertThat(playBack(script)).as("seed %d: %s", seed, given).isEqualTo(game.hash());
            }
        }
    }

    @Test
    void aChoiceThatALevelBeatStaysBeatenAfterASaveAndALoad() throws IOException {
        makeAGame();
        game.open(game.folder());

        game.run(
                "use quill",
                "level choosy.tmx",
                "hold go 9",
                "save a.save",
                "load a.save",
                "hold go 9",
                "record run.script");

        assertThat(game.status("biro")).isEqualTo("active");
        assertThat(playBack(game.folder().resolve("run.script"))).isEqualTo(game.hash());
    }

    private void makeAGame() {
        build(
                "rolling",
                Addons.ball()
                        .registering(
                                "registry.edit(\"go LEVEL\", (world, call) -> world.travel(call.text(0), \"\", Entity.NONE));"));
        build("faster", Addons.ball("ball.x += 2 * speed.getAsDouble();"));
        for (String pen : List.of("biro", "quill")) {
            build(pen, counter(pen, "registry.fill(\"pen\"); registry").header("Hotcart-Domain", "writing"));
        }
        build("extra", counter("extra", "registry.ability(\"add\")"));
        game.write("plain.tmx", Addons.oneBall().xml());
        game.write(
                "choosy.tmx",
                Addons.oneBall()
                        .property("pen", "biro")
                        .property("rolling.speed", "7")
                        .xml());
        game.write("game.toml", """
                level = 'choosy.tmx'
                bundles = ['rolling.jar', 'biro.jar', 'quill.jar']
                disabled = ['quill']
                """);
    }

    /** Gives each ball a trait, and adds random numbers to it, so that the order of systems shows in the hash. */
    private static TestBundle counter(String name, String parts) {
        return new TestBundle(name)
                .declaring("@Named(\"%sCount\") public static final class Count { public double sum; }".formatted(name))
                .registering("""
                var amount = registry.tunable("amount", 1.0, 0, 100, "What a tick adds at most");
                registry.component(Count.class);
                registry.trait("ball", Count.class);
                %s.system("count", Phase.MOVE, Count.class, (world, entity, count) -> count.sum += amount.getAsDouble() * world.random());
                """.formatted(parts));
    }

    private void build(String file, TestBundle bundle) {
        bundle.build(game.folder().resolve(file + ".jar"), List.of());
    }

    private static String pick(Random random) {
        List<String> words = new ArrayList<>();
        for (String word : COMMANDS.get(random.nextInt(COMMANDS.size())).split(" ", -1)) {
            String[] choices = word.split("\\|", -1);
            words.add(
                    word.equals("N") ? String.valueOf(random.nextInt(1, 80)) : choices[random.nextInt(choices.length)]);
        }
        return String.join(" ", words);
    }

    private void give(String command, Reloads reloads) {
        if (command.equals("reload")) {
            reloads.assets();
        } else {
            game.run("try " + command);
        }
    }

    private String playBack(Path script) throws IOException {
        try (TestGame fresh = new TestGame()) {
            fresh.open(game.folder());
            Terminal terminal = Terminal.of(script.getParent(), line -> {});
            for (String line : Files.readAllLines(script)) {
                fresh.engine().run(line, terminal);
            }
            return fresh.hash();
        } catch (Problem problem) {
            return problem.getMessage() + "\n" + Files.readString(script);
        }
    }
}
