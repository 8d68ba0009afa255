package dev.hotcart.weapons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Combat keeps nothing of its own, so nothing that the core does between ticks can change a fight. */
class StateTest extends Fighting {
    /** Starts a fight, interrupts it in mid-swing with a boomerang in flight, and gives the hash of each later tick. */
    private List<String> hashesAfter(Runnable interruption) {
        game.level(dummy(yardWithTarget(), "far", 100, 16)
                .point("skeleton", START - 120, GROUND)
                .point("bat", START + 100, GROUND - 90));
        game.run("set player.subWeapon boomerang", "hold sub 1", "wait 20", "hold attack 13");
        assertThat(game.run("get player.attack player.missiles target.health")).isEqualTo("attacking 1 97");

        interruption.run();

        return Stream.generate(() -> game.run("hash", "wait 1")).limit(120).toList();
    }

    @ParameterizedTest
    @CsvSource({"arcade, weapons", "momentum, weapons", "arcade, combat-api"})
    void swappingTheJarInMidSwingWithABoomerangInFlightChangesNoHash(String movement, String bundle) {
        game.run("use " + movement);
        List<String> plain = hashesAfter(() -> {});

        assertThat(hashesAfter(() -> game.swap(game.jar(bundle))))
                .isEqualTo(plain)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"disable combat\nenable combat", "save fight.save\nwait 9\nload fight.save", "rewind 25\nreplay"
            })
    void neitherDoesSwitchingSavingOrRewinding(String commands) {
        List<String> plain = hashesAfter(() -> {});

        assertThat(hashesAfter(() -> game.run(commands))).isEqualTo(plain);
    }

    @Test
    void framesDrawnAtTwelveASecondChangeNothing() {
        List<String> plain = hashesAfter(() -> game.run("wait 60"));

        assertThat(hashesAfter(() -> IntStream.range(0, 12).forEach(frame -> {
                    game.run("wait 5");
                    linesDrawn();
                })))
                .isEqualTo(plain);
    }

    @Test
    void theOverlayOutlinesEachHitboxAndHurtbox() {
        game.level(yardWithTarget());
        game.run("hold attack 2");
        int plain = linesDrawn();

        game.run("set weapons.showHitboxes true");

        assertThat(linesDrawn() - plain)
                .as("four sides of the whip, the player and the dummy")
                .isEqualTo(12);
    }

    @Test
    void whileCombatIsOffTheButtonsDoNothing() {
        game.level(yardWithTarget());

        game.run("disable combat", "hold attack sub 40", "enable combat", "wait 40");

        assertThat(game.run("get target.health player.hearts")).isEqualTo("100 5");
    }

    /** Draws a frame on a canvas that only counts lines. */
    private int linesDrawn() {
        List<String> calls = new ArrayList<>();
        Object canvas = Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Canvas.class, Pen.class}, (self, method, arguments) -> {
                    if (method.isDefault()) {
                        return InvocationHandler.invokeDefault(self, method, arguments);
                    }
                    calls.add(method.getName());
                    return method.getReturnType() == int.class ? (Object) 256 : self;
                });
        game.draw((Canvas) canvas, 0.5);
        return (int) calls.stream().filter("line"::equals).count();
    }
}
