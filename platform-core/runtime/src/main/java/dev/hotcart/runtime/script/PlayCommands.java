package dev.hotcart.runtime.script;

import dev.hotcart.api.World;
import dev.hotcart.runtime.names.Directory;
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
        Directory<String> known = call.schedule().actions().directory();
        return typed.stream()
                .map(name -> known.get(name, call.asker()).value())
                .distinct()
                .sorted()
                .toList();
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
        String action = actions(call, List.of(call.text(0))).get(0);
        call.game()
                .actionMap()
                .bind(
                        action,
                        call.arguments().stream().skip(1).map(ActionMap::button).toList());
    }
}
