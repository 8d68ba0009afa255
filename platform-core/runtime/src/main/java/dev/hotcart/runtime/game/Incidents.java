package dev.hotcart.runtime.game;

import dev.hotcart.api.Past;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.FileTree;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.guard.Reserve;
import dev.hotcart.runtime.history.Recording;
import dev.hotcart.runtime.history.Step;
import dev.hotcart.runtime.history.Stretch;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Label;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.swap.Supervisor;
import dev.hotcart.runtime.text.Words;
import dev.hotcart.runtime.view.ModHost;
import dev.hotcart.runtime.world.Fault;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells of faults, and writes what helps after one: a recording that makes it happen again and, if the game must end, a save. */
public final class Incidents implements Supervisor.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(Incidents.class);
    private static final int MOST_KEPT = 10;

    private final Game game;
    private final Levels levels;
    private final Deque<Problem> reports;
    private @Nullable Path folder;
    private @Nullable Path written;

    /** What a recording must do after history's last step, for a fault that is in none. */
    private Recording.Line doing = Recording.Line.of("wait", "1");

    Incidents(Game game, Levels levels, Deque<Problem> reports) {
        this.game = game;
        this.levels = levels;
        this.reports = reports;
    }

    /** Writes a recording of each fault into a folder of its own in this one. Only the latest few are kept. */
    public void keepIn(Path parent) {
        folder = parent;
    }

    /** Deals with a fault that running a line of script would make again. */
    void contain(Supervisor supervisor, Fault fault, Recording.Line line) {
        Recording.Line usual = doing;
        doing = line;
        try {
            supervisor.contain(fault);
        } finally {
            doing = usual;
        }
    }

    @Override
    public void happened(Stretch evidence, boolean inAStep) {
        written = null;
        if (folder == null) {
            return;
        }
        try {
            Path place = folder.resolve(
                    Instant.now().truncatedTo(ChronoUnit.MILLIS).toString().replace(':', '-'));
            Path script = place.resolve("fault.script");
            game.recorder()
                    .writeEvidence(
                            script,
                            evidence,
                            inAStep ? List.of() : List.of(doing),
                            save(evidence, place),
                            label -> keepJar(label, place));
            written = script;
            prune(folder);
        } catch (Problem | OutOfMemoryError e) {
            LOG.warn("No recording of the fault could be written: {}", e.getMessage());
        }
    }

    /** The jar's own file may be overwritten by the next build. */
    private Path keepJar(Label label, Path place) {
        Path copy = place.resolve(label.name() + ".jar");
        Disk.write(
                copy,
                game.lifecycle().installed(label.name()).orElseThrow().jar().bytes());
        return copy;
    }

    private static void prune(Path parent) {
        List<Path> places = FileTree.files(parent, 2, path -> true).stream()
                .filter(file -> file.endsWith("fault.script"))
                .map(Disk::folderOf)
                .toList();
        for (Path old : places.subList(0, Math.max(0, places.size() - MOST_KEPT))) {
            Stream.concat(
                            FileTree.files(old, 1, file -> file.toString().matches(".*\\.(jar|script)")).stream(),
                            Stream.of(old))
                    .forEach(file -> file.toFile().delete());
        }
    }

    /** No bundle's code runs for it, so the world stands in for the level's start. */
    private SaveFile save(Stretch from, Path place) {
        return new SaveFile(
                game.file().identity(),
                from.start(),
                from.start(),
                levels.names(from.level().file(), place),
                from.level().fingerprint(),
                SavedMods.of(game),
                List.of());
    }

    @Override
    public void contained(Problem report) {
        ModHost mods = game.view().modHost();
        if (mods != null && mods.takeFault(report.getMessage())) {
            LOG.error("{}", report.getMessage(), report);
        } else {
            reports.add(report);
        }
        game.marks().add(game.simulation().world().tick(), Past.Mark.Sort.FAULT, report.getMessage());
        tellOfRecording();
    }

    private void tellOfRecording() {
        Path script = written;
        written = null;
        if (script != null) {
            Stream<String> inGame =
                    Stream.ofNullable(game.file().folder()).flatMap(path -> Stream.of("--game", path.toString()));
            LOG.info(
                    "A recording makes the fault happen again: hotcart run {}",
                    Words.join(
                            Stream.concat(inGame, Stream.of(script.toString())).toList()));
        }
    }

    @Override
    public void recovered() {
        game.recorder().beginHere();
    }

    @Override
    public void resetView(Contribution bundle) {
        for (DataType type : bundle.data()) {
            Table table = game.view().state().table(type.name());
            if (table != null && type.schema().role() == Schema.Role.VIEW) {
                table.load(0, type.create());
            }
        }
    }

    /**
     * Saves the latest keyframe in the player's folder, which loses at most a second, and records what followed it. Call it when
     * the game cannot go on, from any thread if the game's own is stuck.
     */
    public synchronized void rescue() {
        Reserve.release();
        Stretch latest = game.timeline().lastKnownGood();
        Path home = game.view().profileFolder().orElse(null);
        if (home != null && !levels.names(latest.level().file(), home).isEmpty()) {
            try {
                Disk.write(home.resolve(PlayerSlots.RESCUE), save(latest, home).toBytes());
                LOG.warn(
                        "The game cannot go on. It is saved in {}, and the next start offers it.",
                        home.resolve(PlayerSlots.RESCUE));
            } catch (Problem problem) {
                LOG.error("The game cannot go on, and cannot be saved: {}", problem.getMessage());
            }
        }
        happened(latest.plus(new Step.Tick(game.simulation().input())), true);
        tellOfRecording();
    }
}
