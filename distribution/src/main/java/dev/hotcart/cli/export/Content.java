package dev.hotcart.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledProject;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.FileTree;
import dev.hotcart.runtime.asset.Settings;
import dev.hotcart.runtime.game.GameFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The part of a game's folder that players need. */
final class Content {
    /** What is only for making the game, by its path in the folder. Bundles are packed apart. */
    private static final Pattern WORKSHOP = Pattern.compile("(?is)(.*/)?\\..*|(src|target|addons|repository)(/.*)?"
            + "|pom\\.xml|bnd\\.bnd|game\\.(lock|toml)|try\\.script|.*\\.(java|jar|zip|tiled-session|iml)");

    private Content() {}

    static void copy(GameFile game, Path to, EditorFiles editors, Set<String> bundles) throws IOException {
        Path from = requireNonNull(game.folder());
        Predicate<Path> played =
                path -> !WORKSHOP.matcher(Disk.relative(from, path)).matches()
                        && !isProject(path)
                        && !isMakersReadme(from, path)
                        && (!from.resolve("assets/bundles").equals(path.getParent())
                                || bundles.contains(path.getFileName().toString()));
        List<Path> files = List.copyOf(FileTree.files(from, Integer.MAX_VALUE, played));
        Predicate<Path> unused = editors.among(from, files);
        for (Path file : files) {
            Path copy = to.resolve(from.relativize(file));
            if (file.toString().endsWith(TiledProject.ENDING)) {
                copyDefaults(file, Disk.folderOf(copy));
            } else if (!unused.test(file)) {
                Files.createDirectories(Disk.folderOf(copy));
                Files.write(copy, Files.readAllBytes(file));
            }
        }
        TiledProject.around(from)
                .filter(project -> !project.startsWith(from))
                .ifPresent(above -> copyDefaults(above, to));
        Disk.write(to.resolve(GameFile.NAME), settings(game).getBytes(UTF_8));
    }

    /** Levels take class defaults from a Tiled project, and nothing else. */
    private static void copyDefaults(Path project, Path folder) {
        String name = project.getFileName().toString().replaceFirst("\\.[^.]*$", TiledProject.DEFAULTS_ENDING);
        Disk.write(folder.resolve(name), TiledProject.defaults(project));
    }

    /** One that tells how to work on the game, as that of a new game does, is not for players. */
    private static boolean isMakersReadme(Path game, Path file) {
        return file.equals(game.resolve("README.md"))
                && new String(new FileAsset(file).bytes(), UTF_8).contains("hotcart dev");
    }

    /** An add-on's sources, or an earlier export that has been unpacked inside the game. */
    private static boolean isProject(Path folder) {
        return Stream.of("bnd.bnd", "licenses/NOTICES.txt").map(folder::resolve).anyMatch(Files::exists);
    }

    /** With no list of bundles, a game runs all that are beside it. Its name no longer comes from its folder. */
    private static String settings(GameFile game) {
        Map<String, Object> settings = new LinkedHashMap<>();
        if (Settings.read(new FileAsset(requireNonNull(game.folder()).resolve(GameFile.NAME)))
                instanceof Map<?, ?> table) {
            table.forEach((key, value) -> settings.put(key.toString(), value));
        }
        settings.remove("bundles");
        settings.put("name", game.name());
        return Settings.toToml(settings);
    }
}
