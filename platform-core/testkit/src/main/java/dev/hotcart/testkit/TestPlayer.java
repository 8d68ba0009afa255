package dev.hotcart.testkit;

import dev.hotcart.api.View;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.host.WindowArea;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.runtime.view.DeviceState;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A person at a {@link TestGame}: presses real buttons, which go through the bindings, and reads the text that is
 * drawn. Only the host's built-in font can be read, so leave the bundle of fonts off the class path.
 */
public final class TestPlayer {
    /** Long enough for one screen to give way to the next. */
    private static final int SETTLING_STEPS = 12;

    private final TestGame game;
    private final DeviceState devices = new DeviceState();
    private final Set<Integer> tints = new HashSet<>();

    /** Where the text begins that was drawn on the window's canvas, by tools. */
    private final Set<List<Integer>> ofTools = new HashSet<>();

    private int cameraLeft;
    private int cameraTop;

    /** A line of text and where it starts. */
    public record Written(String text, int x, int y) {}

    public TestPlayer(TestGame game) {
        this.game = game;
        game.engine().game().view().connect(devices);
    }

    public void steps(int count) {
        for (int i = 0; i < count; i++) {
            game.engine().step(game.engine().game().actionMap().poll(), Terminal.of(game.folder(), line -> {}));
        }
    }

    /** Presses and lets go of each button in turn. */
    public void tap(Button... buttons) {
        for (Button button : buttons) {
            hold(button, 1);
        }
    }

    public void hold(Button button, int steps) {
        devices.button(button, true);
        steps(steps);
        devices.button(button, false);
        steps(1);
    }

    public void type(String text) {
        text.codePoints().forEach(devices::type);
        steps(1);
    }

    public DeviceState devices() {
        return devices;
    }

    /** Moves the mouse onto the first line that holds some text. */
    public Written pointAt(String text) {
        Written written = written().stream()
                .filter(each -> each.text().contains(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError("\"" + text + "\" is not in " + reading()));
        if (ofTools.contains(List.of(written.x(), written.y()))) {
            pointInWindow(written.x() + 2, written.y() + 2);
        } else {
            devices.point(written.x() + 2, written.y() + 2);
        }
        steps(1);
        return written;
    }

    /** Moves the mouse off the game's picture, onto a point of the window where a tool is. */
    public void pointInWindow(int x, int y) {
        devices.point(-1, -1);
        devices.point(new WindowArea(WindowArea.HEADLESS.width(), WindowArea.HEADLESS.height(), x, y));
    }

    /** Moves the mouse onto a point of the level. */
    public void pointAt(double x, double y) {
        written();
        devices.point(WindowArea.HEADLESS);
        devices.point((int) x - cameraLeft, (int) y - cameraTop);
        steps(1);
    }

    /** All the text in the picture, a line for each run of it. */
    public String reading() {
        return written().stream().map(Written::text).collect(Collectors.joining("\n"));
    }

    /** The runs of text in the picture, once any transition is over. */
    public List<Written> written() {
        steps(SETTLING_STEPS);
        List<Written> letters = letters();
        List<Written> runs = new ArrayList<>();
        // Text reaches the pen a letter at a time: its shadow, then the letter.
        for (int i = 1; i < letters.size(); i += 2) {
            Written next = letters.get(i);
            Written last = runs.isEmpty() ? next : runs.get(runs.size() - 1);
            if (last.y() == next.y() && last.x() + last.text().length() * Pen.CHARACTER_WIDTH == next.x()) {
                runs.set(runs.size() - 1, new Written(last.text() + next.text(), last.x(), last.y()));
            } else {
                runs.add(next);
            }
        }
        return runs;
    }

    /** The tints in the picture, as {@code 0xAARRGGBB}, once any transition is over. */
    public Set<Integer> colours() {
        written();
        return Set.copyOf(tints);
    }

    private List<Written> letters() {
        List<Written> letters = new ArrayList<>();
        tints.clear();
        ofTools.clear();
        Pen toolPen = pen(letter -> {
            letters.add(letter);
            ofTools.add(List.of(letter.x(), letter.y()));
        });
        Canvas window = canvas(devices.window().width(), devices.window().height(), toolPen, null);
        View view = game.engine().game().view();
        game.draw(canvas(view.width(), view.height(), pen(letters::add), window), 1);
        return letters;
    }

    private Pen pen(Consumer<Written> reader) {
        return stub(Pen.class, (proxy, method, arguments) -> {
            if (method.getName().equals("tint")) {
                tints.add((int) arguments[0]);
            } else if (method.getName().equals("text")) {
                reader.accept(
                        new Written(arguments[0].toString(), (int) (double) arguments[1], (int) (double) arguments[2]));
            }
            return proxy;
        });
    }

    private Canvas canvas(int width, int height, Pen pen, @Nullable Canvas window) {
        return stub(Canvas.class, (proxy, method, arguments) -> {
            if (method.getName().equals("camera") && !method.isDefault()) {
                cameraLeft = (int) arguments[0];
                cameraTop = (int) arguments[1];
            }
            return switch (method.getName()) {
                case "width" -> width;
                case "height" -> height;
                case "cameraLeft" -> cameraLeft;
                case "cameraTop" -> cameraTop;
                case "window" -> window == null ? proxy : window;
                default -> method.isDefault() ? InvocationHandler.invokeDefault(proxy, method, arguments) : pen;
            };
        });
    }

    private static <T> T stub(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
