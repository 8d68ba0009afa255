package dev.hotcart.menus.play;

import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.RequestFailed;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.basics.api.life.CheckpointReached;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.Ui;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Which save the player is in, and what there is to choose from. Without a profile folder it touches no file. */
final class Progress {
    private static final Logger LOG = LoggerFactory.getLogger(Progress.class);
    private static final int SLOTS = 3;

    /** These screens tell of one moment, and go when the world leaves it. */
    private static final Set<String> OPENED_BY_THE_WORLD = Set.of(Endings.GAME_OVER, "ending", "dialogue");

    /** The slot that checkpoints are saved to, or 0 for none. */
    int slot;

    /** The slot that the player is being asked about erasing. */
    int doomed;

    List<Slot> slots = new ArrayList<>();

    /** The paths of the game's levels, the first one first. */
    List<String> levels = new ArrayList<>();

    /** Whether a person has opened the game, as opposed to a script or a tour. */
    boolean greeted;

    /** The slot of the world that a menu has asked for, or -1 if none has. */
    private int awaited = -1;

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
        registry.watch("noteArrival", LevelStarted.class, (view, event) -> of(view).arrived = true);
        registry.watch("noteFailure", RequestFailed.class, (view, failure) -> of(view).fail(view, failure));
        registry.view("followWorld", view -> of(view).follow(view));
    }

    private static Progress of(View view) {
        return view.singleton(Progress.class);
    }

    /** A level's file name without its ending, which its title goes by. */
    static String idOf(String path) {
        return path.replaceFirst(".*[/\\\\]", "").replaceFirst("\\.[^.]*$", "");
    }

    static String titleOf(Screen screen, String id) {
        return screen.view().world().service(Strings.class).name(screen.view(), "level", id);
    }

    /** Looks at the disk again. */
    void survey(View view) {
        try {
            levels = new ArrayList<>(view.query("levels"));
        } catch (Problem problem) {
            LOG.warn("{}", problem.getMessage());
        }
        slots = new ArrayList<>();
        view.profileFolder()
                .ifPresent(folder ->
                        IntStream.rangeClosed(1, SLOTS).forEach(number -> slots.add(Slot.read(view, folder, number))));
    }

    Optional<Slot> latest() {
        return slots.stream().filter(each -> each.state() == Slot.State.SAVED).max(Comparator.comparing(Slot::written));
    }

    /** Starts a level afresh, to be saved in a slot or, if that is 0, in none. */
    void start(View view, String level, int number) {
        awaited = number;
        view.request("level", level);
    }

    void load(View view, int number) {
        view.profileFolder().ifPresent(folder -> {
            awaited = number;
            view.request("load", Slot.file(folder, number).toString());
        });
    }

    void restart(View view) {
        awaited = slot;
        view.request("restart");
    }

    private void fail(View view, RequestFailed failure) {
        String command = failure.words().get(0);
        if (awaited >= 0 && Set.of("level", "load", "restart").contains(command)) {
            SaveNews.of(view).failToOpen(view, failure.reason());
        } else if (command.equals("save")
                && file(view)
                        .map(Path::toString)
                        .filter(failure.words()::contains)
                        .isPresent()) {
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
        awaited = -1;
        reachedCheckpoint = false;
        arrived = false;
    }

    /** Settles whose game this is, and only then whether to save it. */
    private void catchUp(View view, boolean cut) {
        boolean isAnotherGame = cut && hasNoPast(view);
        String level = view.world().level().file().name();
        boolean due = reachedCheckpoint;
        Ui ui = view.singleton(Ui.class);
        savedLevel = isAnotherGame ? level : savedLevel;
        if (cut && awaited >= 0) {
            slot = awaited;
            ui.closeAll();
            due |= file(view).filter(Files::notExists).isPresent();
        } else if (cut) {
            // A pause lasts through a rewind or an edit of the level, but not into another game.
            boolean isLeftBehind =
                    OPENED_BY_THE_WORLD.contains(earlierScreen) || (earlierScreen.equals("pause") && isAnotherGame);
            if (isLeftBehind && ui.bottom().equals(earlierScreen) && earlierScreenCuts != view.cuts()) {
                ui.closeAll();
            }
            // A game that no menu began or loaded, as from the console, must not replace the player's.
            slot = isAnotherGame ? 0 : slot;
            // Starting a level again keeps the save, which may be at a checkpoint further on.
            due |= arrived && !level.equals(savedLevel);
        }
        if (due && !view.isPlayingBack()) {
            file(view).ifPresent(file -> {
                view.request("save", file.toString());
                savedLevel = level;
                SaveNews.of(view).save();
            });
        }
    }

    static void noteScreen(View view) {
        Progress progress = of(view);
        progress.earlierScreen = view.singleton(Ui.class).bottom();
        progress.earlierScreenCuts = view.cuts();
    }

    /** Whether the world has just been started or loaded. It may have had its first tick. */
    private static boolean hasNoPast(View view) {
        return view.query("history").get(0).matches("[01]\t0");
    }

    /** The file that checkpoints are saved to, if they are. */
    private Optional<Path> file(View view) {
        return view.profileFolder().filter(folder -> slot > 0).map(folder -> Slot.file(folder, slot));
    }
}
