package dev.hotcart.runtime.game;

import dev.hotcart.api.Findings;
import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.swap.Lifecycle;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a save of the running game, and replaces its world with a saved one. */
public final class Saves {
    private static final Logger LOG = LoggerFactory.getLogger(Saves.class);

    private final Game game;
    private final Simulation simulation;
    private final Levels levels;

    /** The latest visit to a level that was saved during play, and that level as it starts. */
    private @Nullable Object visit;

    private Optional<Snapshot> visited = Optional.empty();

    Saves(Game game, Simulation simulation, Levels levels) {
        this.game = game;
        this.simulation = simulation;
        this.levels = levels;
    }

    public void save(Path path) {
        Disk.write(path, capture().apply(Disk.folderOf(path)).toBytes());
    }

    /** Takes the world as it is. A save names its level from its own folder, so that is asked for. */
    Function<Path, SaveFile> capture() {
        return capture(pristine());
    }

    /** The same in the middle of play. Starting the level again takes a frame or two, so it is done once for each visit. */
    Function<Path, SaveFile> captureQuickly() {
        if (visited.isEmpty() || !simulation.visit().equals(visit)) {
            visited = pristine();
            visit = simulation.visit();
        }
        return capture(visited);
    }

    private Function<Path, SaveFile> capture(Optional<Snapshot> start) {
        TiledMap level = simulation.level();
        Snapshot world = Snapshot.of(simulation.state());

        Snapshot pristine = start.orElse(world);
        List<SaveFile.SavedMod> mods = SavedMods.of(game);
        List<Findings.Found> found = findings();
        return folder -> new SaveFile(
                game.file().identity(),
                world,
                pristine,
                levels.names(level.file(), folder),
                level.fingerprint(),
                mods,
                found);
    }

    /** A link that fails must not cost the player a save. */
    private List<Findings.Found> findings() {
        Findings findings = new Findings();
        try {
            simulation.world().run(findings);
        } catch (RuntimeException e) {
            LOG.warn(
                    "The save will not show all that was found: {}",
                    simulation.caller().problemOrFault(e).getMessage());
        }
        return findings.all();
    }

    /** A level that can no longer be started must not cost the player a save, so the world then stands in for it. */
    private Optional<Snapshot> pristine() {
        try {
            return Optional.of(simulation.pristine());
        } catch (Problem | Fault e) {
            LOG.debug("The level cannot be started again", e);
            return Optional.empty();
        }
    }

    public void load(Path path) {
        load(SaveFile.read(path), Disk.folderOf(path), new FileAsset(path).name());
    }

    /**
     * Replaces the world with a saved one.
     *
     * @param name what messages call the save
     */
    public void load(SaveFile save, Path folder, String name) {
        try {
            TiledMap level = levels.open(save.levelNames(), folder);
            Lifecycle.reportDropped(game.timeline().load(save, level));
            if (!level.fingerprint().equals(save.levelFingerprint())) {
                if (save.pristine() == null) {
                    LOG.warn(
                            "{}: its level {} has changed since it was saved, and a save in format 1 keeps that level's objects as they were",
                            name,
                            level.file().name());
                } else {
                    LOG.info(
                            "{}: its level {} has changed since it was saved, and the save is fitted to it",
                            name,
                            level.file().name());
                }
            }
        } catch (Problem problem) {
            throw SavedMods.explain(game, save, problem).at(name);
        }
        SavedMods.tell(game, save, name);
        game.beginHistory();
        game.recorder().beginWithSave();
    }
}
