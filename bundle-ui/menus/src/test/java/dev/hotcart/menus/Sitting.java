package dev.hotcart.menus;

import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.runtime.view.DeviceState;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A player at a game: presses real buttons, which go through the bindings, and reads what is drawn. */
final class Sitting {
    private final TestGame game;
    private final DeviceState devices = new DeviceState();

    /** A line of text and where it starts. */
    record Written(String text, int x, int y) {}

    Sitting(TestGame game) {
        this.game = game;
        game.engine().game().view().connect(devices);
    }

    /** A floor, with the player standing on it at x = 64. */
    static TestLevel floor() {
        return new TestLevel(60, 14).solid(0, 192, 960, 32).point("player", 64, 192);
    }

    /** Presses and lets go of each action in turn, as a script does. */
    static void act(TestGame game, String... actions) {
        Stream.of(actions).forEach(action -> game.run("hold " + action + " 1", "wait 1"));
    }

    /** Moves the focus down to a button, and confirms. */
    static void choose(TestGame game, String id) {
        for (int i = 0; i < 30 && !game.text("ui.focus").equals(id); i++) {
            act(game, "down");
        }
        game.run("expect ui.focus == " + id);
        act(game, "confirm");
    }

    void steps(int count) {
        for (int i = 0; i < count; i++) {
            game.engine().step(game.engine().game().actionMap().poll(), Terminal.of(game.folder(), line -> {}));
        }
    }

    void tap(Button... buttons) {
        for (Button button : buttons) {
            devices.button(button, true);
            devices.button(button, false);
            steps(2);
        }
    }

    void hold(Button button, int count) {
        devices.button(button, true);
        steps(count);
        devices.button(button, false);
        steps(1);
    }

    DeviceState devices() {
        return devices;
    }

    /** Moves the mouse onto some text. */
    Written pointAt(String text) {
        Written written = written().stream()
                .filter(each -> each.text().contains(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError("\"" + text + "\" is not in " + reading()));
        devices.point(written.x() + 2, written.y() + 2);
        steps(1);
        return written;
    }

    /** All the text in the picture, a line for each run of it, once any transition is over. */
    String reading() {
        return written().stream().map(Written::text).collect(Collectors.joining("\n"));
    }

    /** With no bundle of fonts, text reaches the pen a letter at a time: its shadow, then the letter. */
    List<Written> written() {
        steps(12);
        List<Written> letters = new ArrayList<>();
        Pen pen = stub(Pen.class, (proxy, method, arguments) -> {
            if (method.getName().equals("text")) {
                letters.add(
                        new Written(arguments[0].toString(), (int) (double) arguments[1], (int) (double) arguments[2]));
            }
            return proxy;
        });
        game.draw(stub(Canvas.class, (proxy, method, arguments) -> method.getReturnType() == Pen.class ? pen : 216), 1);
        List<Written> runs = new ArrayList<>();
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

    private static <T> T stub(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
