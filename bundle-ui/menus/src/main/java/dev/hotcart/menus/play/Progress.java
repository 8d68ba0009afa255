package dev.hotcart.menus.play;

import dev.hotcart.api.History;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.RequestFailed;
import dev.hotcart.api.SaveSlot;
import dev.hotcart.api.SaveSlots;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.basics.api.life.CheckpointReached;
import dev.hotcart.basics.api.life.SecondChance;
import dev.hotcart.menus.text.Device;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Saves the game at checkpoints and on arrival, and knows what there is to choose from. */
final class Progress {
    private static final Logger LOG = LoggerFactory.getLogger(Progress.class);
    private static final int SLOTS = 3;
    private static final String SECOND_CHANCE = "second-chance";

    /** These screens tell of one moment, and go when the world leaves it. */
    private static final Set<String> OPENED_BY_THE_WORLD = Set.of(Endings.GAME_OVER, "ending", "dialogue");

    /** The slot that Continue opens, or 0 for none. */
    int latest;

    boolean hasRescue;

    /** The slot that the player is being asked about erasing. */
    int doomed;

    List<Slot> slots = new ArrayList<>();

    /** The paths of the game's levels, the first one first. */
    List<String> levels = new ArrayList<>();

    /** Whether a person has opened the game, as opposed to a script or a tour. */
    boolean greeted;

    /** Whether a menu has asked for another world. */
    private boolean awaiting;

    private int cuts;
    private String earlierScreen = Ui.NONE;
    private int earlierScreenCuts;

    /** The file of the level that the slot's save is in. */
    private String savedLevel = "";

    private boolean reachedCheckpoint;
    private boolean arrived;

    static void register(Registry registry) {
        registry.singleton(Progress.class, Scope.VIEW);
        registry.watch("noteCheckpoint", CheckpointReached.class, (view, event) -> of(view).reachedCheckpoint = true);
        registry.watch("noteArrival", LevelStarted.class, (view, event) -> of(view).arrived |= !event.crossed());
        registry.watch("noteFailure", RequestFailed.class, (view, failure) -> of(view).fail(view, failure));
        registry.edit(SECOND_CHANCE, (world, call) -> world.emit(new SecondChance()));
        registry.view("followWorld", view -> of(view).follow(view));
    }

    private static Progress of(View view) {
        return view.singleton(Progress.class);
    }

    /** A level's file name without its ending, which its title goes by. */
    static String idOf(String path) {
        return path.replaceFirst(".*[/\\\\:]", "").replaceFirst("\\.[^.]*$", "");
    }

    static String titleOf(Screen screen, String id) {
        return screen.view().world().service(Strings.class).name(screen.view(), "level", id);
    }

    /** Whether a person is there to answer a screen. */
    boolean isAttended(View view) {
        return greeted || view.singleton(Device.class).touched;
    }

    /** Looks at the disk again. */
    void survey(View view) {
        try {
            levels = new ArrayList<>(view.levels());
        } catch (Problem problem) {
            LOG.warn("{}", problem.getMessage());
        }
        slots = new ArrayList<>(view.saves().list(SLOTS).stream().map(Slot::of).toList());
        hasRescue = view.saves().hasRescue();
        latest = view.saves().latest().map(SaveSlot::number).orElse(0);
    }

    /** Starts a level afresh, to be saved in a slot or, if that is 0, in none. */
    void start(View view, String level, int number) {
        awaiting = true;
        if (number == 0) {
            view.request("level", level);
        } else {
            view.saves().start(number, level);
        }
    }

    void load(View view, int number) {
        awaiting = true;
        view.saves().load(number);
    }

    void loadRescue(View view) {
        awaiting = true;
        view.saves().loadRescue();
    }

    /** Follows the request for a save or a restart after a game over. */
    static void giveSecondChance(View view) {
        view.request(SECOND_CHANCE);
    }

    void restart(View view) {
        awaiting = true;
        view.request("restart");
    }

    private void fail(View view, RequestFailed failure) {
        String command = failure.words().get(0);
        if (awaiting
                && Set.of("level", "restart", SaveSlots.START, SaveSlots.LOAD, SaveSlots.LOAD_RESCUE)
                        .contains(command)) {
            SaveNews.of(view).failToOpen(view, failure.reason());
        } else if (command.equals(SaveSlots.SAVE)) {
            SaveNews.of(view).failToSave();
            savedLevel = "";
        }
    }

    /** A request is served before the next step, so by now it has either replaced the world or been refused. */
    private void follow(View view) {
        boolean cut = view.cuts() != cuts;
        if (cut || reachedCheckpoint) {
            catchUp(view, cut);
        }
        cuts = view.cuts();
        awaiting = false;
        reachedCheckpoint = false;
        arrived = false;
    }

    /** Closes the screens that belonged to the last world, and saves this one if that is due. */
    private void catchUp(View view, boolean cut) {
        boolean isAnotherGame = cut && hasNoPast(view);
        String level = view.world().level().file().name();
        Ui ui = view.singleton(Ui.class);
        // A pause lasts through a rewind or an edit of the level, but not into another game.
        boolean isLeftBehind = OPENED_BY_THE_WORLD.contains(earlierScreen)
                || (isAnotherGame
                        && (earlierScreen.equals("pause") || view.saves().current() > 0));
        if (cut
                && (awaiting
                        || (isLeftBehind && ui.bottom().equals(earlierScreen) && earlierScreenCuts != view.cuts()))) {
            ui.closeAll();
        }
        boolean isNewGame = isAnotherGame && view.world().tick() <= 1;
        // Starting a level again keeps the save, which may be at a checkpoint further on.
        boolean due = reachedCheckpoint || (arrived && (isNewGame || (!isAnotherGame && !level.equals(savedLevel))));
        savedLevel = isAnotherGame ? level : savedLevel;
        if (due && !view.isPlayingBack() && view.saves().current() > 0) {
            view.saves().save();
            savedLevel = level;
            SaveNews.of(view).save(view);
        }
    }

    static void noteScreen(View view) {
        Progress progress = of(view);
        progress.earlierScreen = view.singleton(Ui.class).bottom();
        progress.earlierScreenCuts = view.cuts();
    }

    /** Whether the world has just been started or loaded. It may have had its first tick. */
    private static boolean hasNoPast(View view) {
        History history = view.history();
        return history.behind() <= 1 && history.ahead() == 0;
    }
}
