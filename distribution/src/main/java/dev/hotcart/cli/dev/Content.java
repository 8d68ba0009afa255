package dev.hotcart.cli.dev;

import static java.util.Objects.requireNonNull;

import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.LockFile;
import dev.hotcart.runtime.game.Reloads;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reloads what is not code: the level, the game's assets, {@code game.toml} and {@code game.lock}. The same bytes change nothing. */
final class Content {
    private static final Logger LOG = LoggerFactory.getLogger(Content.class);

    private final Game game;
    private final Reloads reloads;
    private final GameThread gameThread;
    private final Failures failures;
    private final Path folder;
    private final FileAsset settings;
    private final FileAsset lock;
    private String settingsDigest;
    private String lockDigest;
    private String assetsDigest;
    private volatile TiledMap playing;

    Content(Game game, Reloads reloads, GameThread gameThread, Failures failures) {
        this.game = game;
        this.reloads = reloads;
        this.gameThread = gameThread;
        this.failures = failures;
        this.folder = requireNonNull(game.file().folder());
        this.settings = new FileAsset(folder.resolve(GameFile.NAME));
        this.settingsDigest = digestOf(settings);
        this.lock = new FileAsset(folder.resolve(LockFile.NAME));
        this.lockDigest = digestOf(lock);
        this.assetsDigest = game.shelf().digestOfOwnFiles();
        this.playing = game.simulation().level();
    }

    private static String digestOf(FileAsset file) {
        return file.exists() ? Canonical.digestOfBytes(file.bytes()) : "";
    }

    /** Notes which level is being played. Call it on the game thread. */
    void follow() {
        playing = game.simulation().level();
    }

    List<Path> levelFiles() {
        return filesOf(playing);
    }

    /** The files on disk that a level was read from. */
    private static List<Path> filesOf(TiledMap level) {
        return level.sources().stream()
                .filter(FileAsset.class::isInstance)
                .map(source -> ((FileAsset) source).path())
                .toList();
    }

    /**
     * Reloads what these files and folders are part of. What has failed is tried again at any change, since the cause
     * may have been another file that was missing.
     *
     * @param swapped whether a bundle has changed, and with it perhaps a level inside its jar
     */
    void reload(Collection<Path> paths, boolean swapped, long noticedNanos) {
        boolean settingsSaved = paths.stream()
                .anyMatch(
                        path -> settings.path().startsWith(path) || lock.path().equals(path));
        reload(settings, settingsSaved, () -> reloadSettings(new Stages(noticedNanos)));

        Path assets = folder.resolve("assets");
        boolean assetSaved = paths.stream().anyMatch(path -> path.startsWith(assets) || assets.startsWith(path));
        reload(assets, assetSaved, () -> reloadAssets(new Stages(noticedNanos)));

        boolean mapSaved =
                paths.stream().anyMatch(path -> path.toString().matches("(?is).*\\.(world|t[ms][xj]|t[xj]|json|png)"));
        reload("the world", mapSaved, () -> gameThread.run(reloads::maps));

        TiledMap level = playing;
        List<Path> files = filesOf(level);
        boolean levelSaved = (swapped && files.size() < level.sources().size())
                || files.stream().anyMatch(file -> paths.stream().anyMatch(file::startsWith));
        reload("the level", levelSaved, () -> reloadLevel(level, new Stages(noticedNanos)));
    }

    private void reload(Object subject, boolean saved, Runnable work) {
        if (saved) {
            failures.attempt(subject, work);
        } else {
            failures.retry(subject, work);
        }
    }

    private void reloadSettings(Stages stages) {
        String digest = Canonical.digestOfBytes(settings.bytes());
        String pins = digestOf(lock);
        if (digest.equals(settingsDigest) && pins.equals(lockDigest)) {
            return;
        }
        String saved = pins.equals(lockDigest) ? GameFile.NAME : LockFile.NAME;
        GameFile file = GameFile.read(folder);
        stages.end("read");
        settingsDigest = "";
        gameThread.run(() -> reloads.settings(file));
        settingsDigest = digest;
        lockDigest = pins;
        stages.end("apply");
        LOG.info("Reloaded {} {}", saved, stages);
        if (!fixedAtStart(file).equals(fixedAtStart(game.file()))) {
            LOG.warn(
                    "{}: the name, the id, the seed and the window's size change only when the game is started again",
                    GameFile.NAME);
        }
    }

    private static List<Object> fixedAtStart(GameFile file) {
        return List.of(file.name(), file.id(), file.seed(), file.width(), file.height(), file.fullScreen());
    }

    private void reloadAssets(Stages stages) {
        String digest = game.shelf().digestOfOwnFiles();
        if (digest.equals(assetsDigest)) {
            return;
        }
        stages.end("read");
        gameThread.run(reloads::assets);
        assetsDigest = digest;
        stages.end("apply");
        LOG.info("Reloaded the assets {}", stages);
    }

    private void reloadLevel(TiledMap old, Stages stages) {
        if (old.sources().isEmpty() || !old.file().exists()) {
            return;
        }
        TiledMap level = TiledMap.read(old.file());
        if (level.fingerprint().equals(old.fingerprint())) {
            return;
        }
        stages.end("read");
        gameThread.run(() -> {
            // The player may have left the level while it was read.
            if (game.simulation().level().file().equals(old.file())) {
                reloads.level(level, "player", Set.of("body"));
                follow();
            }
        });
        stages.end("apply");
        LOG.info("Reloaded {} {}", old.file().name().replaceFirst(".*/", ""), stages);
    }
}
