package dev.hotcart.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.runtime.view.DeviceState;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TimeMachineTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private TimeMachine time;
    private DeviceState devices;

    @BeforeEach
    void stand() {
        game.level(new TestLevel(200, 20).solid(0, 160, 3200, 32).point("player", 100, 160));
        time = new TimeMachine(game.engine(), Terminal.of(game.folder(), line -> {}));
        devices = game.engine().game().view().devices();
    }

    private void hold(int steps, Button... buttons) {
        Stream.of(buttons).forEach(button -> devices.button(button, true));
        for (int i = 0; i < steps; i++) {
            time.step(game.engine().game().actionMap().poll(), devices);
        }
        Stream.of(buttons).forEach(button -> devices.button(button, false));
    }

    @Test
    void pauseHoldsTheWorldAndStepRunsOneTick() {
        hold(10, Button.F5);
        assertThat(game.text("tick")).isEqualTo("0");
        hold(10, Button.F6);
        assertThat(game.text("tick")).isEqualTo("1");
        hold(10, Button.F5);
        assertThat(game.text("tick")).isEqualTo("11");
    }

    @Test
    void slowMotionRunsAtAQuarterSpeedAndMissesNoTap() {
        hold(1, Button.F7);
        hold(1, Button.SPACE);
        hold(6);

        assertThat(game.run("get tick player.grounded")).isEqualTo("2 false");
    }

    @Test
    void holdingRewindGoesBackAndStopsAtTheBeginning() {
        String start = game.hash();
        hold(50, Button.RIGHT);

        hold(10, Button.F8);
        assertThat(game.text("tick")).isEqualTo("30");
        hold(100, Button.F8);
        assertThat(game.hash()).isEqualTo(start);
    }

    @Test
    void oneKeyReplaysTheLastMovementAndDrawsBothPaths() {
        hold(70, Button.RIGHT, Button.SPACE);
        hold(900);
        game.run("set arcade.jumpHeight 80");

        hold(1, Button.F9);
        while (game.engine().game().timeline().hasFuture()) {
            hold(1);
        }

        Map<Integer, Double> highest = highestPointOfEachColour();
        assertThat(game.text("tick")).isEqualTo("970");
        assertThat(highest.get(Comparison.OLD_COLOUR)).isCloseTo(140 - 48, within(0.5));
        assertThat(highest.get(Comparison.NEW_COLOUR)).isCloseTo(140 - 80, within(0.5));
    }

    private Map<Integer, Double> highestPointOfEachColour() {
        Map<Integer, Double> highest = new HashMap<>();
        int[] tint = {0};
        Class<?>[] both = {Canvas.class, Pen.class};
        time.draw((Canvas) Proxy.newProxyInstance(getClass().getClassLoader(), both, (self, method, arguments) -> {
            if (method.getName().equals("tint")) {
                tint[0] = (int) arguments[0];
            } else if (method.getName().equals("line")) {
                highest.merge(tint[0], (double) arguments[1], Math::min);
            }
            return self;
        }));
        return highest;
    }
}
