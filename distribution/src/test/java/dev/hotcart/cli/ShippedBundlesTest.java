package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The promises of a swap, kept by the real bundles in the demo game. */
class ShippedBundlesTest {
    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    @BeforeEach
    void open() {
        game.open(Launcher.DEMO);
    }

    private List<String> bundles(String role) {
        return game.run("bundles")
                .lines()
                .filter(line -> line.endsWith(role))
                .map(line -> line.split("\t")[0])
                .toList();
    }

    @Test
    void eachDomainsApiIsAContract() {
        assertThat(bundles("contract")).contains("physics-api", "combat-api", "stealth-api", "ui-api", "audio-api");
    }

    @Test
    void noBundleHidesAnAssetOfAnother() {
        assertThat(TestGame.classPathBundles().stream()
                        .flatMap(jar -> BundleJar.read(jar).assets().files().keySet().stream()))
                .doesNotHaveDuplicates();
    }

    @Test
    void swappingAnyJarInMidJumpChangesNoHash() {
        String plain = game.run("hold right jump 50", "hash");
        game.run("level levels/meadow.tmx", "hold right jump 10", "expect player.grounded == false");

        Stream.concat(bundles("implementation").stream(), Stream.of("basics-api"))
                .forEach(bundle -> game.swap(game.jar(bundle)));

        assertThat(game.run("hold right jump 40", "hash")).isEqualTo(plain);
    }

    @Test
    void otherPhysicsTakesOverOnTheVeryNextTick() {
        game.run("hold right jump 10");
        double y = game.number("player.y");

        game.swap(new TestBundle("arcade")
                .header("Bundle-SymbolicName", "dev.hotcart.arcade")
                .registering("""
                registry.fill("movement");
                registry.system("sink", Phase.MOVE, Player.class, Body.class, (world, entity, player, body) -> body.y += 0.25);
                """));

        assertThat(game.number("player.y")).isEqualTo(y);
        game.run("hold right jump 1");
        assertThat(game.number("player.y")).isEqualTo(y + 0.25);
    }

    @Test
    void anyMixOfSwapsRewindsAndSavesEndsOnTheHashOfThePlainRun() throws IOException {
        byte[] arcade = Files.readAllBytes(game.jar("arcade"));
        Files.write(game.folder().resolve("truncated.jar"), Arrays.copyOf(arcade, arcade.length / 2));
        Path throwing = game.build(new TestBundle("throwing").registering("throw new Error();"));
        Path cyclic = game.build(new TestBundle("cyclic")
                .registering("registry.system(\"a\", Phase.MOVE, world -> {}).before(\"basics\").after(\"basics\");"));
        List<String> refused = List.of(
                "truncated.jar",
                throwing.getFileName().toString(),
                cyclic.getFileName().toString());
        // Reading a sign would pause the world, and an open dialogue is no part of a save or a rewind.
        game.run("playback on");

        for (int seed = 0;
                seed
                        < Integer.getInteger(
                                "hotcart.seeds", RandomPlay.demoLevels().size());
                seed++) {
            Random random = new Random(seed);
            String level = "level "
                    + RandomPlay.demoLevels().get(seed % RandomPlay.demoLevels().size());
            List<String> inputs =
                    Stream.generate(() -> RandomPlay.random(random)).limit(16).toList();
            String plain = game.run(level, String.join("\n", inputs), "hash");

            game.run(level);
            for (String input : inputs) {
                game.run(input);
                meddle(random, refused);
            }

            assertThat(game.hash()).as("seed " + seed).isEqualTo(plain);

            game.run("use " + List.of("momentum", "arcade", "rings").get(seed % 3), inputs.get(0));
            meddle(random, refused);
            game.run(inputs.get(1), "record run.script");
            if (seed % 3 == 0) {
                assertThat(playedBackInAFreshGame()).as("seed " + seed).isEqualTo(game.hash());
            }
        }
    }

    private String playedBackInAFreshGame() throws IOException {
        try (TestGame fresh = new TestGame().audit(false)) {
            fresh.open(Launcher.DEMO);
            Terminal terminal = Terminal.of(game.folder(), line -> {});
            Files.readAllLines(game.folder().resolve("run.script"))
                    .forEach(line -> fresh.engine().run(line, terminal));
            return fresh.hash();
        }
    }

    private void meddle(Random random, List<String> refused) {
        List<String> implementations = bundles("implementation");
        switch (random.nextInt(6)) {
            case 0 -> game.swap(game.jar(implementations.get(random.nextInt(implementations.size()))));
            case 1 ->
                assertThat(game.failure("swap " + refused.get(random.nextInt(refused.size()))))
                        .startsWith("swap refused");
            case 2 ->
                game.run(
                        "rewind "
                                + random.nextLong(
                                        game.engine().game().timeline().reach() + 1),
                        "replay");
            case 3 -> game.run("save slot.save", "hold left jump 9", "load slot.save");
            case 4 -> {
                String domain = RandomPlay.DOMAINS.get(random.nextInt(5));
                game.run("disable " + domain, "enable " + domain);
            }
            default -> game.run("wait 0");
        }
    }

    @Test
    void afterHundredsOfSwapsNothingHasLeaked() {

        List<String> implementations = bundles("implementation");
        Usage early = null;

        for (int swap = 1; swap <= Integer.getInteger("hotcart.swaps", 220); swap++) {
            // The contract takes every other bundle with it, so once in a while is enough.
            game.swap(game.jar(swap % 110 == 1 ? "basics-api" : implementations.get(swap % implementations.size())));
            game.run("wait 36");
            if (swap == 110) {
                // By now history is full.
                early = usage();
            }
        }

        Usage late = usage();
        assertThat(game.log()).noneMatch(line -> line.startsWith("WARN"));
        assertThat(late.threads()).isLessThanOrEqualTo(early.threads() + 1);
        assertThat(late.files()).isLessThanOrEqualTo(early.files() + 2);
        assertThat(late.classes()).isLessThan(early.classes() + 200);
        assertThat(late.heap()).isLessThan(early.heap() + (4 << 20));
    }

    private record Usage(int threads, long files, int classes, long heap) {}

    private Usage usage() {
        assertThat(game.run("leaks")).isEmpty();
        System.gc();
        return new Usage(
                ManagementFactory.getThreadMXBean().getThreadCount(),
                ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                        ? unix.getOpenFileDescriptorCount()
                        : 0,
                ManagementFactory.getClassLoadingMXBean().getLoadedClassCount(),
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }
}
