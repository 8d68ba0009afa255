package dev.hotcart.cli;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Aseprite;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Recording;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.cli.project.Impurities;
import dev.hotcart.cli.project.LetterCase;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.level.TiledWorld;
import dev.hotcart.level.aseprite.AsepriteFile;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.AssetIndex;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.FileTree;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.game.AssetReview;
import dev.hotcart.runtime.game.BrokenAssets;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.LevelList;
import dev.hotcart.runtime.game.Lookup;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.runtime.registry.Label;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.sound.Recordings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks a file by really using it: in the game whose folder holds it, or else in the sandbox. */
final class Checker implements AutoCloseable {
    private static final String PLAYER = "player";
    private static final String FONTS = "assets/fonts";
    private static final String SPRITES = "assets/sprites";

    private final Map<Optional<Path>, Engine> engines = new HashMap<>();
    private final JarOptions options;

    Checker(JarOptions options) {
        this.options = options;
    }

    Report check(Path path) {
        Report report = new Report(path);
        String name = path.toString().toLowerCase(Locale.ROOT);
        LetterCase names = new LetterCase();
        try (names) {
            if (options.namesEarlier() && !name.endsWith(".jar")) {
                throw new Problem(
                        path
                                + ": only a jar has an earlier version to be checked against; name the jar that the build prints");
            }
            if (Files.isDirectory(path)) {
                checkGame(path, report, names);
            } else if (name.endsWith(".toml")) {
                // Any other settings file is an asset, which only its game can judge.
                boolean isAsset = !path.endsWith(GameFile.NAME) && Files.exists(path);
                checkGame(isAsset ? gameAround(path).orElse(path) : path, report, names);
            } else if (name.matches("(?s).*\\.(wav|ogg|mp3|flac|opus)")) {
                checkSound(path, report);
            } else if (name.matches("(?s).*\\.(png|fnt|ttf|otf|ttc)")
                    || (name.endsWith(".json") && gameHolding(path, SPRITES).isPresent())
                    || (name.endsWith(".xml") && gameHolding(path, FONTS).isPresent())) {
                checkGame(gameJudging(path), report, names);
            } else if (name.endsWith(".jar")) {
                checkBundle(path, report);
            } else if (name.endsWith(".aseprite") || name.endsWith(".ase")) {
                checkAseprite(path, report);
            } else if (TiledWorld.isNamedBy(name)) {
                checkWorld(path, report);
            } else {
                checkLevel(path, report);
            }
        } catch (Problem problem) {
            report.fail(problem.getMessage());
        }
        names.slips().forEach(report::fail);
        return report;
    }

    private void checkAseprite(Path path, Report report) {
        report.put("type", "sprite");
        FileAsset file = new FileAsset(path);
        Aseprite sprite = AsepriteFile.decode(file);
        report.put("width", sprite.width());
        report.put("height", sprite.height());
        report.put("frames", sprite.frames().size());
        report.put("tags", sprite.tags().stream().map(Aseprite.Tag::name).toList());
        if (gameHolding(path, SPRITES).isPresent()) {
            AssetReview.of(engineFor(path).game()).stream()
                    .filter(warning -> warning.startsWith(file.name()))
                    .forEach(report::warn);
        }
    }

    private static void checkSound(Path path, Report report) {
        report.put("type", "sound");
        FileAsset file = new FileAsset(path);
        Recording sound = Recordings.open(file.name(), file.bytes());
        report.put("rate", sound.rate());
        report.put("channels", sound.channels());
        report.put("frames", sound.frames());
        report.put("loop_start", sound.loopStart());
        report.put("loop_end", sound.loopEnd());
    }

    private void checkWorld(Path path, Report report) {
        report.put("type", "world");
        TiledWorld world = TiledWorld.read(new FileAsset(path));
        report.put("maps", world.maps().stream().map(TiledWorld.Member::path).toList());
        play(engineFor(path), path, report);
    }

    private void checkLevel(Path path, Report report) {
        report.put("type", "level");
        Engine engine = engineFor(path);
        TiledMap level =
                start(engine, Disk.folderOf(path), path.toAbsolutePath().toString(), report);
        List<Path> around =
                gameAround(path).map(FileTree::files).orElseGet(() -> Home.filesIn(Disk.folderOf(path), ".world"));
        if (!LevelList.among(around).joined().contains(new FileAsset(path).path())) {
            requirePlayer(level, level.file(), report);
        }
        TiledMap.Summary summary = level.summary();
        report.put("width", summary.width());
        report.put("height", summary.height());
        report.put("tilewidth", summary.tileWidth());
        report.put("tileheight", summary.tileHeight());
        report.put("tile_layers", summary.tileLayers());
        report.put("tiles", summary.tiles());
        report.put("objects", summary.objects());
        report.put("gid_sum", summary.gidSum());
        report.put(
                "classes",
                level.objects().stream()
                        .map(MapObject::type)
                        .filter(type -> !type.isBlank())
                        .distinct()
                        .sorted()
                        .toList());
    }

    private Engine engineFor(Path path) {
        return engines.computeIfAbsent(
                gameAround(path),
                game -> GameBundle.start(game.map(GameFile::read).orElseGet(GameFile::sandbox)));
    }

    private static TiledMap start(Engine engine, Path folder, String path, Report report) {
        Game game = engine.game();
        game.guard(() -> game.start(folder, path).forEach(report::warn));
        // The view logs what it lacks, such as the level's music.
        game.runView();
        AssetReview.of(game).forEach(report::warn);
        Problem fault = game.takeReport();
        if (fault != null) {
            throw fault.at(path);
        }
        return game.simulation().level();
    }

    /** Starts a level that is meant to be played, and then each map that it has if it is a world. */
    private static void play(Engine engine, Path file, Report report) {
        FileAsset named = new FileAsset(file);
        requirePlayer(start(engine, Disk.folderOf(file), named.name(), report), named, report);
        if (TiledWorld.isNamedBy(named.name())) {
            TiledWorld world = TiledWorld.read(named);
            world.maps()
                    .forEach(map ->
                            start(engine, Disk.folderOf(file), world.fileOf(map).name(), report));
        }
    }

    private static void requirePlayer(TiledMap level, Asset named, Report report) {
        if (level.objects().stream()
                .noneMatch(object -> KindDefinition.key(object.type()).equals(PLAYER))) {
            report.warn(named.name() + ": there is no player; add a point whose class is \"" + PLAYER + "\"");
        }
    }

    private void checkBundle(Path path, Report report) {
        report.put("type", "bundle");
        BundleJar jar = BundleJar.read(path);
        Optional<StateUpgrade> upgrade = options.earlierThan(jar).map(earlier -> stateOf(earlier, path));
        if (upgrade.isEmpty() && options.namesEarlier()) {
            report.warn("the repository has no earlier version of " + jar.name() + " to check against");
        }
        try (Engine engine = startAround(path)) {
            Game game = engine.game();
            Contribution bundle = install(game, jar);
            Label label = bundle.label();
            upgrade.ifPresent(earlier -> earlier.check(bundle.data(), report));
            BrokenAssets.of(game).forEach(report::fail);
            AssetReview.of(game).forEach(report::warn);
            Impurities.in(jar).forEach(report::warn);
            report.put("name", label.name());
            report.put("version", label.version());
            report.put("domain", label.domain());
            report.put("role", bundle.isContract() ? "contract" : "implementation");
            report.put("slots", bundle.filledSlot().stream().toList());
            report.put("data", bundle.data().stream().map(DataType::name).toList());
            report.put(
                    "kinds", bundle.kinds().stream().map(KindDefinition::name).toList());
            report.put("abilities", List.copyOf(bundle.abilities()));
            report.put("tunables", bundle.tunables().stream().map(Tunable::name).toList());
            report.put("parts", bundle.parts().size());
            listReplacements(game, report);
        }
    }

    private StateUpgrade stateOf(BundleJar earlier, Path beside) {
        try (Engine engine = startAround(beside)) {
            return new StateUpgrade(
                    earlier.label().toString(), install(engine.game(), earlier).data());
        } catch (Problem problem) {
            throw problem.at("the earlier version cannot be tried");
        }
    }

    private static Engine startAround(Path file) {
        return GameBundle.start(gameAround(file).map(GameFile::read).orElseGet(GameFile::sandbox));
    }

    private Contribution install(Game game, BundleJar jar) {
        options.others().forEach(other -> game.commit(game.prepare(other)));
        game.commit(game.prepare(jar));
        return Lookup.bundle(game.library(), jar.name());
    }

    private static void checkGame(Path path, Report report, LetterCase names) {
        report.put("type", "game");
        GameFile file = GameFile.read(path);
        Path folder = requireNonNull(file.folder());
        names.note(file);
        try (Engine engine = GameBundle.start(file)) {
            report.put("name", file.name());
            report.put(
                    "bundles",
                    engine.game().library().bundles().stream()
                            .map(Contribution::name)
                            .toList());
            BrokenAssets.of(engine.game()).forEach(report::fail);
            engine.game().lifecycle().installed().stream()
                    .map(Installed::jar)
                    .filter(jar -> !jar.label().isShipped())
                    .forEach(jar -> Impurities.in(jar).forEach(warning -> report.warn(jar.name() + ": " + warning)));
            file.firstLevel()
                    .ifPresentOrElse(
                            level -> requirePlayer(
                                    start(engine, folder, level, report),
                                    new FileAsset(Disk.resolve(folder, level)),
                                    report),
                            () -> report.warn(file.data()
                                    .problem("it names no first level")
                                    .getMessage()));
            List<String> levels = levelsIn(folder);
            levels.forEach(level -> play(engine, folder.resolve(level), report));
            if (levels.isEmpty()) {
                AssetReview.of(engine.game()).forEach(report::warn);
            }
            report.put("levels", levels);
            listReplacements(engine.game(), report);
        }
    }

    private static void listReplacements(Game game, Report report) {
        AssetIndex index = game.shelf().index();
        report.put(
                "replaces",
                index.replacements().stream()
                        .map(each -> each.path() + " (" + each.by() + " over " + each.of() + ")")
                        .toList());
        index.conflicts().forEach(report::warn);
        game.shelf().patches().strays().forEach(report::warn);
        game.shelf().patches().disagreements().forEach(report::warn);
    }

    private static List<String> levelsIn(Path folder) {
        return LevelList.among(FileTree.files(folder)).levels().stream()
                .map(file -> Disk.relative(folder, file))
                .toList();
    }

    /** Pictures and fonts mean nothing without the files around them. */
    private static Path gameJudging(Path file) {
        String cause = Files.exists(file)
                ? "a picture or font is checked with its game; put it in the game's assets/sprites or assets/fonts"
                : "no such file";
        return gameHolding(file, "assets").orElseThrow(() -> new Problem(file + ": " + cause));
    }

    /** The game in one of whose folders a file lies. */
    private static Optional<Path> gameHolding(Path file, String folder) {
        return gameAround(file)
                .filter(game -> Files.exists(file) && Disk.folderOf(file).startsWith(game.resolve(folder)));
    }

    private static Optional<Path> gameAround(Path file) {
        return Stream.iterate(Disk.folderOf(file), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.isRegularFile(folder.resolve(GameFile.NAME)))
                .findFirst();
    }

    @Override
    public void close() {
        engines.values().forEach(Engine::close);
    }
}
