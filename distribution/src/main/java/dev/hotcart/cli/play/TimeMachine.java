package dev.hotcart.cli.play;

import dev.hotcart.api.Problem;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Devices;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.script.Interpreter;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.runtime.text.InputWord;
import dev.hotcart.runtime.view.GameView;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The window's time keys: pause, step, slow motion, hold to rewind, and replay under the present code. */
final class TimeMachine {
    private static final Logger LOG = LoggerFactory.getLogger(TimeMachine.class);

    private static final Button HELP = Button.F1;
    private static final Button PAUSE = Button.F5;
    private static final Button STEP = Button.F6;
    private static final Button SLOW = Button.F7;
    private static final Button REWIND = Button.F8;
    private static final Button COMPARE = Button.F9;

    static final String KEYS = "F2 inspect  F5 pause  F6 step  F7 slow  F8 rewind  F9 replay  F11 full screen";

    private static final int SLOWNESS = 4;
    private static final int REWOUND_PER_STEP = 2;

    private final Engine engine;
    private final Terminal terminal;
    private final Comparison comparison;
    private boolean help;
    private boolean slow;
    private boolean rewinding;

    /** In slow motion, how many steps have passed since the last tick, and the actions seen down in them. */
    private int skipped;

    private final Set<String> gathered = new TreeSet<>();

    TimeMachine(Engine engine, Terminal terminal) {
        this.engine = engine;
        this.terminal = terminal;
        this.comparison = new Comparison(engine);
    }

    void step(List<String> actions, Devices devices) {
        try {
            obey(devices.pressed(), actions);
            rewinding = devices.held(REWIND);
            if (rewinding) {
                rewind();
            } else if (comparison.isReplaying()) {
                comparison.step();
            } else {
                play(actions);
            }
        } catch (Problem problem) {
            LOG.warn("{}", problem.getMessage(), problem);
        }
        Interpreter.logReports(engine.game());
    }

    private void obey(List<Button> pressed, List<String> actions) {
        GameView view = engine.game().view();
        help ^= pressed.contains(HELP);
        slow ^= pressed.contains(SLOW);
        if (pressed.contains(PAUSE)) {
            view.pauseByHost(!view.isPausedByHost());
        }
        if (pressed.contains(STEP)) {
            view.pauseByHost(true);
            engine.game().tick(actions);
        }
        if (pressed.contains(COMPARE) && !comparison.isReplaying()) {
            comparison.begin();
        }
    }

    private void rewind() {
        Game game = engine.game();
        comparison.clear();
        game.guard(() ->
                game.time().rewind(Math.min(REWOUND_PER_STEP, game.timeline().reach())));
        game.runView();
    }

    private void play(List<String> actions) {
        if (!slow || engine.game().view().isPaused()) {
            engine.step(actions, terminal);
        } else {
            gathered.removeIf(InputWord::isAxis);
            gathered.addAll(actions);
            skipped = (skipped + 1) % SLOWNESS;
            if (skipped == 0) {
                engine.step(List.copyOf(gathered), terminal);
                gathered.clear();
            } else if (actions.isEmpty() && hasRawInput(engine.game().view().devices())) {
                engine.game().runView();
            }
        }
        comparison.follow();
    }

    /** Keys and text last for one step, so a console would lose those of the steps that slow motion skips. */
    private static boolean hasRawInput(Devices devices) {
        return !devices.pressed().isEmpty() || !devices.typed().isEmpty() || devices.wheel() != 0;
    }

    /** How far to draw between the last two ticks, given how far real time is between two steps. */
    double blend(double fraction) {
        if (rewinding) {
            return 1;
        }
        return slow && !comparison.isReplaying() ? (skipped + fraction) / SLOWNESS : fraction;
    }

    void draw(Canvas canvas) {
        comparison.draw(canvas);
        String mode = mode();
        if (!mode.isEmpty()) {
            Panel.top(
                    canvas,
                    mode + "  tick " + engine.game().simulation().world().tick());
        }
        if (help) {
            Panel.bottom(canvas, List.of(KEYS), 0, Panel.WHITE);
        }
    }

    private String mode() {
        if (rewinding || comparison.isReplaying()) {
            return rewinding ? "<< REWIND" : "REPLAY";
        }
        if (engine.game().view().isPausedByHost()) {
            return "PAUSED";
        }
        return slow ? "SLOW" : "";
    }
}
