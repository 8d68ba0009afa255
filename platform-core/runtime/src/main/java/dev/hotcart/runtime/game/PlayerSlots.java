package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import dev.hotcart.api.RequestFailed;
import dev.hotcart.api.SaveSlot;
import dev.hotcart.api.SaveSlots;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.FolderLock;
import dev.hotcart.runtime.bundle.Container;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.runtime.save.SlotFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The {@link SaveSlots} of one running game. It replaces or erases a slot only if that still holds what it has seen there. */
public final class PlayerSlots implements SaveSlots {
    /** The file in the player's folder that a game writes when it cannot go on. */
    public static final String RESCUE = "rescue.save";

    private static final Logger LOG = LoggerFactory.getLogger(PlayerSlots.class);

    private final Game game;
    private final Levels levels;

    /** The digest of each slot as it was last listed. */
    private final Map<Integer, String> shown = new HashMap<>();

    private @Nullable Tenure tenure;

    /** The save that another thread is writing. All that looks at the slots waits for it. */
    private @Nullable CompletableFuture<Tenure> writing;

    private boolean writesAside;

    /**
     * The current slot.
     *
     * @param digest of what this game may replace there
     * @param isSound whether that is a save which opens
     */
    private record Tenure(int number, String digest, boolean isSound) {}

    PlayerSlots(Game game, Levels levels) {
        this.game = game;
        this.levels = levels;
    }

    /** Has another thread write each save from now on, so that no frame waits for the disk. */
    public void writeAside() {
        writesAside = true;
    }

    /** Tells of a save that has been written, or has failed, since this was last called. */
    void poll() {
        if (writing != null && writing.isDone()) {
            finishWriting();
        }
    }

    void finishWriting() {
        CompletableFuture<Tenure> written = writing;
        writing = null;
        try {
            tenure = written == null ? tenure : Container.await(written);
        } catch (Problem problem) {
            LOG.warn("{} failed: {}", SAVE, problem.getMessage(), problem);
            game.timeline().watched().add(new RequestFailed(List.of(SAVE), String.valueOf(problem.getMessage())));
        }
    }

    private static Stream<SlotFiles> in(Path folder) {
        return IntStream.rangeClosed(1, MOST).mapToObj(number -> new SlotFiles(folder, number));
    }

    private Stream<SlotFiles> all() {
        finishWriting();
        return game.view().profileFolder().stream().flatMap(PlayerSlots::in);
    }

    private SlotFiles files(int number) {
        finishWriting();
        if (number < 1 || number > MOST) {
            throw new Problem("there is no slot " + number + "; use 1 to " + MOST);
        }
        return new SlotFiles(
                game.view()
                        .profileFolder()
                        .orElseThrow(() -> new Problem("a script or a tour has no slots; use save FILE and load FILE")),
                number);
    }

    @Override
    public List<SaveSlot> list(int count) {
        List<SlotFiles> listed =
                all().filter(slot -> slot.number() <= count || !slot.isEmpty()).toList();
        listed.forEach(slot -> shown.put(slot.number(), slot.digest()));
        return listed.stream().map(this::describe).toList();
    }

    @Override
    public Optional<SaveSlot> latest() {
        return all().map(this::describe)
                .filter(SaveSlot::isPlayable)
                .max(Comparator.comparing(SaveSlot::own).thenComparing(SaveSlot::written));
    }

    private SaveSlot describe(SlotFiles slot) {
        if (slot.isEmpty()) {
            return withNoSave(slot, SaveSlot.State.EMPTY);
        }
        try {
            SlotFiles.Found found = slot.read();
            SaveFile save = found.save();
            SaveSlot.State state = found.file().equals(slot.latest()) ? SaveSlot.State.SAVED : SaveSlot.State.RECOVERED;
            return new SaveSlot(
                    slot.number(),
                    isForeign(save) ? SaveSlot.State.FOREIGN : state,
                    save.level(),
                    found.written().toInstant(),
                    game.file().wrote(save.game()),
                    save.ticks(),
                    save.found());
        } catch (Problem problem) {
            LOG.debug("Slot {} cannot be read", slot.number(), problem);
            return withNoSave(slot, SaveSlot.State.DAMAGED);
        }
    }

    private static SaveSlot withNoSave(SlotFiles slot, SaveSlot.State state) {
        return new SaveSlot(slot.number(), state, "", Instant.EPOCH, false, 0, List.of());
    }

    private boolean isForeign(SaveFile save) {
        return !game.file().wrote(save.game()) && levels.lacks(save.levelNames());
    }

    @Override
    public int current() {
        return tenure == null ? 0 : tenure.number();
    }

    @Override
    public void start(int number, String level) {
        game.view().request(START, String.valueOf(number), level);
    }

    @Override
    public void load(int number) {
        game.view().request(LOAD, String.valueOf(number));
    }

    @Override
    public void save() {
        game.view().request(SAVE);
    }

    @Override
    public boolean hasRescue() {
        return rescue().isPresent();
    }

    @Override
    public void loadRescue() {
        game.view().request(LOAD_RESCUE);
    }

    /** One that is damaged or another game's is left alone. */
    private Optional<Path> rescue() {
        try {
            return game.view()
                    .profileFolder()
                    .map(folder -> folder.resolve(RESCUE))
                    .filter(Files::exists)
                    .filter(file -> game.file().wrote(SaveFile.read(file).game()));
        } catch (Problem problem) {
            LOG.debug("The rescue save cannot be read", problem);
            return Optional.empty();
        }
    }

    /** Does what {@link #loadRescue} asks for. */
    public void loadRescueNow() {
        Path file = rescue().orElseThrow(() -> new Problem("this game has left no rescue save"));
        int number = firstEmpty(all()).number();
        game.saves().load(file);
        tenure = new Tenure(number, SlotFiles.EMPTY, false);
        // Until the next checkpoint, nothing else would hold this game.
        save(false);
        retireRescue();
    }

    private void begin(Tenure chosen) {
        tenure = chosen;
        retireRescue();
    }

    /** The player has made their choice, so the rescue save is offered no more. It is kept until the next. */
    private void retireRescue() {
        rescue().ifPresent(file -> {
            try {
                Files.move(file, file.resolveSibling(RESCUE + ".bak"), StandardCopyOption.REPLACE_EXISTING);
            } catch (IOException e) {
                LOG.warn("{}", Disk.problem(file, "put aside", e).getMessage());
            }
        });
    }

    /** The world is no longer the one that was in the current slot. */
    void leave() {
        finishWriting();
        tenure = null;
    }

    /** Does what {@link #start} asks for, and returns the warnings about the level. */
    public List<String> startNow(int number, Path base, String level) {
        SlotFiles slot = files(number);
        List<String> warnings = game.start(base, level);
        begin(new Tenure(slot.number(), SlotFiles.EMPTY, false));
        return warnings;
    }

    /** Does what {@link #load} asks for. */
    public void loadNow(int number) {
        SlotFiles slot = files(number);
        // Taken first, so that a write by another window in between is never taken for what was loaded.
        String digest = slot.digest();
        if (digest.equals(SlotFiles.EMPTY)) {
            throw new Problem("slot " + number + " is empty");
        }
        SlotFiles.Found found = slot.read();
        if (isForeign(found.save())) {
            throw new Problem("slot " + number + " belongs to another game of the same name; open it with that game");
        }
        game.saves().load(found.save(), slot.folder(), found.file().toString());
        if (found.save().pristine() == null && isRedrawn()) {
            LOG.info("The level of slot {} has been redrawn, so it starts again with what the player carried", number);
            game.guard(() -> game.timeline()
                    .travel(game.simulation().level(), game.simulation().steered(), Set.of()));
            game.recorder().beginHere();
        }
        boolean isLatest = found.file().equals(slot.latest());
        if (!isLatest) {
            LOG.warn("{} cannot be read, so the save before it is opened", slot.latest());
        }
        begin(new Tenure(number, game.file().wrote(found.save().game()) ? digest : SlotFiles.EMPTY, isLatest));
    }

    /** A save in format 1 cannot be fitted to new terrain, on which its old objects could strand the player. */
    private boolean isRedrawn() {
        return Boolean.TRUE.equals(game.simulation().level().properties().find("redrawn"));
    }

    /** Does what {@link #save} asks for. */
    public void saveNow() {
        save(writesAside);
    }

    private void save(boolean aside) {
        finishWriting();
        Tenure held = tenure;
        if (held == null || game.view().profileFolder().isEmpty()) {
            return;
        }
        SlotFiles wanted = files(held.number());
        SaveFile save = (aside ? game.saves().captureQuickly() : game.saves().capture()).apply(wanted.folder());
        if (aside) {
            writing = CompletableFuture.supplyAsync(
                    () -> write(save.toBytes(), wanted, held), work -> new Thread(work, "hotcart-save").start());
        } else {
            tenure = write(save.toBytes(), wanted, held);
        }
    }

    private static Tenure write(byte[] save, SlotFiles wanted, Tenure held) {
        int number = FolderLock.holding(wanted.folder(), () -> {
            SlotFiles slot = wanted.isEmpty() || wanted.digest().equals(held.digest())
                    ? wanted
                    : firstEmpty(in(wanted.folder()));
            slot.write(save, held.isSound());
            return slot.number();
        });
        if (number != held.number()) {
            LOG.info(
                    "Slot {} holds another game's or window's save, so this one goes on in slot {}",
                    held.number(),
                    number);
        }
        return new Tenure(number, Canonical.digestOfBytes(save), true);
    }

    private static SlotFiles firstEmpty(Stream<SlotFiles> slots) {
        return slots.filter(SlotFiles::isEmpty)
                .findFirst()
                .orElseThrow(() -> new Problem("all " + MOST + " slots are in use; erase one"));
    }

    @Override
    public void erase(int number) {
        SlotFiles slot = files(number);
        FolderLock.holding(slot.folder(), () -> {
            if (!slot.isEmpty() && !slot.digest().equals(shown.get(number))) {
                throw new Problem(
                        "slot " + number + " has been saved since it was shown, so it is kept; look at it again");
            }
            slot.erase();
        });
        if (number == current()) {
            leave();
        }
    }
}
