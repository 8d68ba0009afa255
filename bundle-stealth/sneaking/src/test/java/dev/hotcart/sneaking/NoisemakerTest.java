package dev.hotcart.sneaking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class NoisemakerTest {
    private static final TestBundle EAR = new TestBundle("ear")
            .registering("""
            registry.singleton(Rung.class, Scope.WORLD);
            registry.on("hear", Noise.class, (world, noise) -> {
                if (noise.type().equals("clatter")) {
                    Rung rung = world.singleton(Rung.class);
                    rung.times++;
                    rung.x = noise.x();
                    rung.y = noise.y();
                }
            });
            """)
            .declaring("public static final class Rung { public int times; public double x; public double y; }");

    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void itLuresAGuardFromTheirPostInBothViews() {
        for (String movement : List.of("arcade", "overhead")) {
            game.level(HidingTest.corridor(movement).point("guard", 580, 240).named("guard"));
            game.run("give noisemaker 2", "wait 1", "hold item 1", "hold interact 60");
            assertThat(game.run("get guard.state player.items")).isEqualTo("investigate noisemaker:1");
            game.run("wait 240");
            assertThat(game.number("guard.x")).isCloseTo(436, within(40.0));
        }
    }

    @Test
    void fromAboveItGoesTheWayThePlayerLastWalkedAndRingsFourTimes() {
        game.swap(EAR);
        game.level(HidingTest.corridor("overhead"));
        game.run("give noisemaker", "hold up 1", "wait 5", "use-item noisemaker", "wait 600");
        assertThat(game.run("get rung.times rung.x")).isEqualTo("4 300");
        assertThat(game.number("rung.y")).isCloseTo(100, within(2.0));
    }

    @Test
    void itComesBackOffAWall() {
        game.swap(EAR);
        game.level(HidingTest.corridor("arcade").solid(350, 100, 2, 140));
        game.run("give noisemaker", "use-item noisemaker", "wait 90");
        assertThat(game.number("rung.x")).isBetween(300.0, 345.0);
    }

    @Test
    void itIsNotThrownFromAHidingPlace() {
        game.level(HidingTest.corridor("arcade"));
        assertThat(game.run("give noisemaker", "hold interact 1", "hold item 1", "get player.items"))
                .isEqualTo("noisemaker:1");
    }

    @Test
    void swappingTheBundleInMidThrowChangesNoHash() {
        List<String> hashes = new ArrayList<>();
        for (boolean swaps : List.of(false, true)) {
            game.level(HidingTest.corridor("arcade"));
            game.run("give noisemaker", "use-item noisemaker", "hold interact 10");
            if (swaps) {
                game.swap(game.jar("sneaking"));
            }
            hashes.add(game.run("wait 60", "hash"));
        }
        assertThat(hashes.get(1)).isEqualTo(hashes.get(0));
    }
}
