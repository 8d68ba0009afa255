package dev.hotcart.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Axis;
import dev.hotcart.runtime.schedule.Actions;
import dev.hotcart.runtime.text.InputWord;
import dev.hotcart.runtime.view.ActionMap;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The commands that move time. */
final class PlayCommands {
    private static final Logger LOG = LoggerFactory.getLogger(PlayCommands.class);

    private PlayCommands() {}

    static List<Command> all() {
        return List.of(
                new Command("level FILE", "Starts a fresh world on a level", PlayCommands::level),
                new Command("hold ACTION... TICKS", "Runs ticks with exactly these actions down", PlayCommands::hold),
                new Command("axis NAME VALUE", "Sets an axis until it is set again", PlayCommands::axis),
                new Command("wait TICKS", "Runs ticks with nothing down", PlayCommands::hold),
                new Command(
                        "pause",
                        "Holds the world still; the view runs on",
                        call -> call.game().view().pauseByHost(true)),
                new Command("resume", "Ends a pause", call -> call.game().view().pauseByHost(false)),
                new Command("step [ACTION...]", "Runs one tick, even in a pause", PlayCommands::step),
                new Command("rewind TICKS", "Goes back in time", PlayCommands::rewind),
                new Command("replay [TICKS]", "Plays the rewound inputs again", PlayCommands::replay),
                new Command(
                        "bind ACTION [BUTTON...]",
                        "Sets the player's buttons for an action, or resets them",
                        PlayCommands::bind),
                new Command(
                        "pad SEAT PAD",
                        "Gives a seat one of the pads, or none for 0",
                        call -> call.game().actionMap().givePad(seat(call), call.integer(1))),
                new Command(
                        "dead-zone SEAT SHARE",
                        "Sets how much more of a stick's travel a seat ignores",
                        call -> call.game().actionMap().setDeadZone(seat(call), call.number(1))),
                new Command(
                        "quit",
                        "Ends the script or the game",
                        call -> call.terminal().quit()));
    }

    private static void level(Invocation call) {
        call.game().start(call.terminal().folder(), call.text(0)).forEach(warning -> LOG.warn("{}", warning));
    }

    private static void hold(Invocation call) {
        int last = call.arguments().size() - 1;
        int ticks = call.ticks(last);
        List<String> actions = actions(call, call.arguments().subList(0, last));
        for (int i = 0; i < ticks; i++) {
            call.game().step(actions);
            Interpreter.serveRequests(call.game(), call.terminal());
        }
    }

    private static void step(Invocation call) {
        call.game().tick(actions(call, call.arguments()));
        call.game().runView();
    }

    private static List<String> actions(Invocation call, List<String> typed) {
        return typed.stream()
                .map(word -> resolve(call, InputWord.parse(word)).toString())
                .distinct()
                .sorted()
                .toList();
    }

    /** A word with the stored name of its action or axis, and with a value that a device could give. */
    private static InputWord resolve(Invocation call, InputWord word) {
        int seat = InputWord.checkSeat(word.seat(), call.game().file().seating());
        Actions known = call.schedule().actions();
        if (!word.isAxis()) {
            return word.named(known.action(word.name(), call.asker()));
        }
        String key = known.axis(word.name(), call.asker());
        Axis source = requireNonNull(known.axes().get(key)).source();
        int least = source == Axis.LEFT_TRIGGER || source == Axis.RIGHT_TRIGGER ? 0 : -1;
        if (!source.isPointer() && (word.value() < least || word.value() > 1)) {
            throw new Problem(word + " is out of range; use " + least + " to 1");
        }
        return new InputWord(seat, key, InputWord.quantise(source, word.value()));
    }

    private static void axis(Invocation call) {
        InputWord axis = InputWord.parse(call.text(0));
        call.game().standingAxes().set(resolve(call, new InputWord(axis.seat(), axis.name(), call.number(1))));
    }

    private static int seat(Invocation call) {
        return InputWord.checkSeat(call.integer(0), call.game().file().seating());
    }

    private static void rewind(Invocation call) {
        World world = call.game().simulation().world();
        long target = world.tick() - call.ticks(0);
        call.game().time().rewind(call.ticks(0));
        if (world.tick() != target) {
            LOG.info(
                    "The code or an asset has changed since tick {}, so the rewind lands on the keyframe of tick {}",
                    target,
                    world.tick());
        }
    }

    private static void replay(Invocation call) {
        call.game().time().replay(call.arguments().isEmpty() ? Long.MAX_VALUE : call.ticks(0));
    }

    private static void bind(Invocation call) {
        InputWord typed = InputWord.parse(call.text(0));
        InputWord action = resolve(call, InputWord.action(typed.seat(), typed.name()));
        call.game()
                .actionMap()
                .bind(
                        action,
                        call.arguments().stream().skip(1).map(ActionMap::button).toList());
    }
}
