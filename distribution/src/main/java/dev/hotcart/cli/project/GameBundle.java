package dev.hotcart.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotcart.api.asset.Data;
import dev.hotcart.level.FileAsset;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.Host;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.LockFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A game's own bundle, made from the {@code src} in its folder. Nothing here loads the tools unless it is stale. */
public final class GameBundle {
    private static final Logger LOG = LoggerFactory.getLogger(GameBundle.class);
    private static final String STAMP = "target/hotcart.stamp";

    /** Raise it whenever {@link Packer} makes other bytes of the same sources, so that every game is built again. */
    private static final int PACKING = 3;

    private GameBundle() {}

    /** Starts a game, after building its own bundle if that is stale. */
    public static Engine start(GameFile game) {
        refresh(game);
        return Home.start(game);
    }

    /** Builds the bundle, if the game has sources and anything that they are built from has changed. */
    public static void refresh(GameFile game) {
        refresh(game, () -> bundlesOf(game));
    }

    /** Does the same, against the contracts among some other bundles. */
    public static void refresh(GameFile game, Supplier<List<Path>> bundles) {
        Path folder = game.folder();
        if (folder == null) {
            return;
        }
        Project project = new Project(folder);
        if (!project.hasContent()) {
            return;
        }
        String inputs = project.digest();
        if (isFresh(game, project, inputs)) {
            return;
        }
        try (Workshop workshop = new Workshop(project)) {
            Workshop.Built built = workshop.build(bundles.get());
            Path jar = built.writeTo(built.home);
            if (!listedJars(game).contains(jar)) {
                LOG.warn(
                        "{}: the game's own code does not run; add \"{}\" to bundles",
                        folder.resolve(GameFile.NAME),
                        Disk.relative(folder, jar));
            }
        }
        markFresh(game, project, inputs);
    }

    /** Where the game's own sources are built to, if it has any. */
    public static Optional<Path> jarOf(GameFile game) {
        Project project = new Project(requireNonNull(game.folder()));
        return project.hasContent() ? Optional.of(project.output(project.name())) : Optional.empty();
    }

    /** The game's own jar, if it needs no building. Another JDK would give other bytes, which may not be writable. */
    public static Optional<Path> freshJar(GameFile game) {
        Project project = new Project(requireNonNull(game.folder()));
        return isFresh(game, project, project.digest()) ? jarOf(game).filter(Files::exists) : Optional.empty();
    }

    private static boolean isFresh(GameFile game, Project project, String inputs) {
        FileAsset stamp = new FileAsset(project.folder().resolve(STAMP));
        return stamp.exists() && Disk.text(stamp).equals(stamp(game, inputs));
    }

    /** Notes that the game's jar has been built from sources of this digest, so that starting it compiles nothing. */
    static void markFresh(GameFile game, Project project, String inputs) {
        Disk.write(project.folder().resolve(STAMP), stamp(game, inputs).getBytes(UTF_8));
    }

    /** Another Hotcart may pack differently, or offer other versions of what the game imports. */
    private static String stamp(GameFile game, String inputs) {
        String release = String.valueOf(GameBundle.class.getPackage().getImplementationVersion());
        return Canonical.digest(List.of(String.valueOf(PACKING), release, Host.EXPORTS, inputs, jars(game)));
    }

    /** What else can make the game's jar stale: Maven writing it, or a new contract in a listed or pinned jar. */
    private static String jars(GameFile game) {
        Path lock = requireNonNull(game.folder()).resolve(LockFile.NAME);
        return Canonical.digest(Stream.concat(listedJars(game).stream(), Stream.of(lock))
                .map(GameBundle::digest)
                .toList());
    }

    private static String digest(Path path) {
        FileAsset file = new FileAsset(path);
        return file.exists() ? Canonical.digestOfBytes(file.bytes()) : "";
    }

    /** The jars that an add-on for this game can be compiled against. */
    public static List<Path> bundlesOf(GameFile game) {
        Stream<Path> addOns = Stream.ofNullable(game.folder())
                .flatMap(folder -> LockFile.read(folder).jars().stream())
                .map(jar -> jar.label().source());
        return Stream.of(
                        Home.shippedBundles().stream(),
                        listedJars(game).stream().filter(Files::exists),
                        addOns)
                .flatMap(jars -> jars)
                .toList();
    }

    /** The jar files that {@code game.toml} names, which need not exist. */
    public static List<Path> listedJars(GameFile game) {
        Data bundles = game.data().get("bundles");
        return (bundles.isPresent() && !bundles.isList() ? List.of(bundles) : bundles.items())
                .stream()
                        .map(entry -> entry.text().strip())
                        .filter(entry -> entry.toLowerCase(Locale.ROOT).endsWith(".jar"))
                        .map(entry -> Disk.resolve(requireNonNull(game.folder()), entry))
                        .toList();
    }
}
