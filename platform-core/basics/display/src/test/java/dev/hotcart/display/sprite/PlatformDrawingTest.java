package dev.hotcart.display.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PlatformDrawingTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void aPlatformIsDrawnInPiecesBetweenItsLastTwoPositions() {
        game.level(new TestLevel(20, 20)
                .box("platform", 40, 100, 56, 8)
                .with("dx", 20)
                .with("ticks", 1));
        game.run("wait 1");
        assertThat(piecesAt(1)).containsExactly(60, 76, 92, 100);
        assertThat(piecesAt(0.5)).containsExactly(50, 66, 82, 90);
    }

    /** The left edges of the 16 by 8 sprites that are drawn at the platform's height. */
    private List<Integer> piecesAt(double blend) {
        List<Integer> lefts = new ArrayList<>();
        Pen pen = proxy(Pen.class, (self, method, arguments) -> {
            if (method.getName().equals("sprite")
                    && arguments[0] instanceof Region picture
                    && picture.height() == 8
                    && arguments[2].equals(100.0)) {
                lefts.add(((Double) arguments[1]).intValue());
            }
            return self;
        });
        game.draw(
                proxy(Canvas.class, (self, method, arguments) -> switch (method.getName()) {
                    case "width", "height" -> 320;
                    case "cameraLeft", "cameraTop" -> 0;
                    default -> method.isDefault() ? InvocationHandler.invokeDefault(self, method, arguments) : pen;
                }),
                blend);
        return lefts;
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
