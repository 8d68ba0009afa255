package dev.hotcart.runtime.script;

import dev.hotcart.api.SaveSlots;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The commands behind {@link SaveSlots}. */
final class SlotCommands {
    private static final Logger LOG = LoggerFactory.getLogger(SlotCommands.class);

    private SlotCommands() {}

    static List<Command> all() {
        return List.of(
                new Command(
                        SaveSlots.LOAD_RESCUE,
                        "Opens the save that the game wrote when it last had to stop",
                        call -> call.game().slots().loadRescueNow()),
                new Command(
                        SaveSlots.START + " NUMBER LEVEL",
                        "Starts a new game, to be saved in one of the player's slots",
                        SlotCommands::start),
                new Command(
                        SaveSlots.LOAD + " NUMBER",
                        "Opens one of the player's slots",
                        call -> call.game().slots().loadNow(call.integer(0))),
                new Command(
                        SaveSlots.SAVE,
                        "Saves in the slot that is being played, if there is one",
                        call -> call.game().slots().saveNow()));
    }

    private static void start(Invocation call) {
        call.game()
                .slots()
                .startNow(call.integer(0), call.terminal().folder(), call.text(1))
                .forEach(warning -> LOG.warn("{}", warning));
    }
}
