package dev.hotcart.guards;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.testkit.TestGame;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One frame, as the calls that were made on its pens. */
final class Sketch {
    private static final int WIDTH = 480;
    private static final int HEIGHT = 270;

    private final List<Stroke> strokes = new ArrayList<>();
    private final Map<String, Object> canvas =
            new HashMap<>(Map.of("width", WIDTH, "height", HEIGHT, "cameraLeft", 0, "cameraTop", 0));

    /** A call such as {@code line}, with the options that the pen had. */
    record Stroke(int layer, String shape, Map<String, Object> options, List<Object> arguments) {
        double number(int argument) {
            return (double) arguments.get(argument);
        }
    }

    Sketch(TestGame game) {
        game.draw(proxy(Canvas.class, this::onCanvas), 1);
    }

    List<Stroke> strokes(int layer, String shape) {
        return strokes.stream()
                .filter(stroke -> stroke.layer() == layer && stroke.shape().equals(shape))
                .toList();
    }

    private Object onCanvas(Object self, Method method, Object[] arguments) {
        if (method.getName().equals("camera")) {
            canvas.put("cameraLeft", arguments[0]);
            canvas.put("cameraTop", arguments[1]);
        }
        return method.getReturnType() == Pen.class ? pen((int) arguments[0]) : canvas.get(method.getName());
    }

    private Pen pen(int layer) {
        Map<String, Object> options = new HashMap<>();
        return proxy(Pen.class, (self, method, arguments) -> {
            if (method.getReturnType() == Pen.class) {
                options.put(method.getName(), arguments[0]);
                if (method.getName().equals("clip")) {
                    options.put("clipTop", arguments[1]);
                }
                return self;
            }
            List<Object> kept = Arrays.stream(arguments)
                    .map(argument -> argument instanceof double[] corners ? corners.clone() : argument)
                    .toList();
            strokes.add(new Stroke(layer, method.getName(), Map.copyOf(options), kept));
            return null;
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (self, method, arguments) -> method.isDefault()
                        ? InvocationHandler.invokeDefault(self, method, arguments)
                        : handler.invoke(self, method, arguments)));
    }
}
