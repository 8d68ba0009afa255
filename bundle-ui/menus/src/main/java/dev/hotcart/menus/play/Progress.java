package dev.hotcart.menus.play;

import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.basics.api.life.CheckpointReached;
import dev.hotcart.menus.text.Board;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.Ui;
import java.nio.file.Files;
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
    private static final int NOTICE_STEPS = 90;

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
    private int noticeSteps;

    static void register(Registry registry) {
        registry.singleton(Progress.class, Scope.VIEW);
        registry.watch("saveAtCheckpoint", CheckpointReached.class, (view, reached) -> of(view).save(view));
        registry.watch("saveOnArrival", LevelStarted.class, (view, started) -> of(view).arrive(view));
        registry.view("followWorld", view -> of(view).follow(view));
        Screen.extend(registry, Screen.HUD, screen -> {
            if (of(screen.view()).noticeSteps > 0) {
                screen.into("bottom-right").add(Board.hint(screen.text("slots.saving")));
            }
        });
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

    /** A request is served before the next step, so by now it has either replaced the world or been refused. */
    private void follow(View view) {
        boolean cut = view.cuts() != cuts;
        Ui ui = view.singleton(Ui.class);
        if (cut && awaited >= 0) {
            slot = awaited;
            ui.closeAll();
            if (view.profileFolder()
                    .filter(folder -> !Files.exists(Slot.file(folder, slot)))
                    .isPresent()) {
                save(view);
            }
        } else if (cut) {
            boolean older = ui.bottom().equals(earlierScreen) && earlierScreenCuts != view.cuts();
            if (older && isLeftBehind(view, earlierScreen)) {
                ui.closeAll();
            }
            // A fresh game that no menu began, as from the console, must not replace the player's.
            slot = view.world().tick() <= 1 ? 0 : slot;
        }
        cuts = view.cuts();
        awaited = -1;
        noticeSteps = Math.max(0, noticeSteps - 1);
    }

    static void noteScreen(View view) {
        Progress progress = of(view);
        progress.earlierScreen = view.singleton(Ui.class).bottom();
        progress.earlierScreenCuts = view.cuts();
    }

    /** A pause lasts through a rewind or an edit of the level, but not into another game, which has no history yet. */
    private static boolean isLeftBehind(View view, String screen) {
        return OPENED_BY_THE_WORLD.contains(screen)
                || (screen.equals("pause") && view.query("history").equals(List.of("0\t0")));
    }

    /** Starting a level again keeps the save, which may be at a checkpoint further on. */
    private void arrive(View view) {
        if (slot > 0 && awaited < 0 && view.world().tick() > 1) {
            String level = idOf(view.world().level().file().name());
            view.profileFolder()
                    .filter(folder -> !Slot.read(view, folder, slot).level().equals(level))
                    .ifPresent(folder -> save(view));
        }
    }

    private void save(View view) {
        if (slot > 0 && !view.isPlayingBack()) {
            view.profileFolder().ifPresent(folder -> {
                view.request("save", Slot.file(folder, slot).toString());
                noticeSteps = NOTICE_STEPS;
            });
        }
    }
}
