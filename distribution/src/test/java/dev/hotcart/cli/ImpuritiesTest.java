package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.cli.project.Impurities;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ImpuritiesTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void checkWarnsOfWhatWorldCodeDoesAndLeavesTheViewAlone() throws Exception {
        Path jar = game.build(
                new TestBundle("mod")
                        .registering("""
                    registry.system("a", Phase.THINK, w -> count++);
                    registry.system("b", Phase.THINK, w -> field++);
                    registry.system("c", Phase.THINK, w -> roll());
                    registry.system("d", Phase.THINK, w -> { Set<Cell> cells = new HashSet<>(); cells.forEach(cell -> {}); });
                    registry.system("e", Phase.THINK, w -> { Set<String> names = new HashSet<>(); names.forEach(name -> {}); });
                    registry.view("f", view -> frames += System.nanoTime());
                    """)
                        .declaring(
                                "static int count; int field; long frames; static class Cell {} static double roll() { return Math.random(); }"));

        Launcher.Result result = new Launcher(game.folder()).run("check", jar.toString());

        assertThat(result.status()).isZero();
        assertThat(result.err().lines().filter(line -> line.contains("rewind")))
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).contains("Addon.java:2: writes the static field Addon.count"),
                        line -> assertThat(line).contains("Addon.java:3: writes the cartridge's field Addon.field"),
                        line -> assertThat(line).contains("Addon.java:5: goes through Cell objects"),
                        line -> assertThat(line).contains("calls Math.random", "world.random()"));
    }

    @Test
    void nothingThatShipsGivesAWarning() {
        assertThat(TestGame.classPathBundles().stream()
                        .map(BundleJar::read)
                        .flatMap(jar -> Impurities.in(jar).stream()))
                .isEmpty();
    }
}
