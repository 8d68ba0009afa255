package dev.hotcart.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.cli.project.LetterCase;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.game.BrokenAssets;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.script.Terminal;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;

/** The temporary folder in which an export is laid out. */
final class Stage implements AutoCloseable {
    private static final Pattern LICENCE =
            Pattern.compile("(?i)(META-INF/)?[^/]*(LICEN[CS]E|NOTICE)[^/]*(?<!\\.class)");

    private final Path temporary = Files.createTempDirectory("hotcart-export-").toRealPath();
    private final String name;

    Stage(String name) throws IOException {
        this.name = name;
    }

    Path root() {
        return temporary.resolve(name);
    }

    Path game() {
        return root().resolve("game");
    }

    void addLibraries(List<Path> jars) throws IOException {
        Path lib = Files.createDirectories(root().resolve("lib"));
        for (Path jar : jars) {
            Path copy = lib.resolve(jar.getFileName());
            Files.write(copy, Files.readAllBytes(jar));
            addLicencesOf(copy);
        }
        for (String file : List.of("NOTICES.txt", "LGPL-2.1.txt")) {
            Disk.write(root().resolve("licenses").resolve(file), template(file).getBytes(UTF_8));
        }
    }

    void addBundles(List<BundleJar> bundles, Art art) throws IOException {
        for (BundleJar bundle : bundles) {
            Path jar = root().resolve("bundles").resolve(bundle.name() + ".jar");
            Disk.write(jar, bundle.bytes());
            art.prune(bundle, jar);
            addLicencesOf(jar);
        }
    }

    private void addLicencesOf(Path jar) throws IOException {
        Path folder =
                root().resolve("licenses").resolve(jar.getFileName().toString().replaceFirst("\\.jar$", ""));
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().endsWith(".jar")) {
                    addLicencesOfEmbedded(zip.getInputStream(entry), folder.resolve(fileName(entry)));
                } else if (LICENCE.matcher(entry.getName()).matches()) {
                    Disk.write(
                            folder.resolve(fileName(entry)),
                            zip.getInputStream(entry).readAllBytes());
                }
            }
        }
    }

    private static String fileName(ZipEntry entry) {
        return entry.getName().replaceFirst(".*[/\\\\:]", "");
    }

    /** A library inside a bundle is no file of its own, so it can only be read from end to end. */
    private static void addLicencesOfEmbedded(InputStream library, Path folder) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(library)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (LICENCE.matcher(entry.getName()).matches()) {
                    Disk.write(folder.resolve(fileName(entry)), zip.readAllBytes());
                }
            }
        }
    }

    /** Starts the game from the stage alone, on each of its levels. */
    void rehearse() throws IOException {
        LetterCase names = new LetterCase();
        List<String> causes = new ArrayList<>();
        try (names) {
            names.note(GameFile.read(game()));
            startEachLevel();
        } catch (Problem problem) {
            causes.add("the packed game would not start: " + problem.getMessage()
                    + "; an export has only the files inside the game's folder, and no tool such as the inspector");
        }
        causes.addAll(0, names.slips());
        if (!causes.isEmpty()) {
            throw new Problem(inGamesTerms(String.join("\n", causes)));
        }
    }

    /** The stage will be gone when a message is read. */
    private String inGamesTerms(String message) {
        for (String separator : List.of(File.separator, "/")) {
            String game = game().toString().replace(File.separator, separator);
            String root = root().toString().replace(File.separator, separator);
            message = message.replace(game + separator, "")
                    .replace(game, "the game's folder")
                    .replace(root + separator, "../");
        }
        return message;
    }

    private void startEachLevel() throws IOException {
        try (Engine engine = Engine.start(GameFile.read(game()), Home.filesIn(root().resolve("bundles"), ".jar"));
                Stream<Path> files = Files.walk(game())) {
            List<String> broken = BrokenAssets.of(engine.game());
            if (!broken.isEmpty()) {
                throw new Problem(String.join("\n", broken));
            }
            engine.startFirstLevel();
            requireInside(engine.game().simulation().level());
            for (Path level : files.filter(file -> file.toString().matches("(?is).*\\.tm[xj]"))
                    .toList()) {
                engine.run(List.of("level", level.toString()), Terminal.of(game(), line -> {}));
                requireInside(engine.game().simulation().level());
            }
        }
    }

    /** An absolute path would open here, and on no player's machine. */
    private void requireInside(TiledMap level) {
        for (Asset source : level.sources()) {
            if (source instanceof FileAsset file && !file.path().startsWith(game())) {
                throw new Problem(level.file().name() + " uses " + file.path());
            }
        }
    }

    /** Gives players a folder for mods, and the page that tells of them. */
    void addRoomForMods() throws IOException {
        Files.createDirectories(root().resolve(Home.MODS));
        Disk.write(root().resolve("MODS.md"), template("mods.md").getBytes(UTF_8));
    }

    void addLaunchers() throws IOException {
        byte[] shell = template("launcher.sh").getBytes(UTF_8);
        Disk.write(root().resolve(name + ".sh"), shell);
        Disk.write(root().resolve(name + ".command"), shell);
        Disk.write(
                root().resolve(name + ".bat"), forCmd(template("launcher.bat").replace("{{runtime}}", runtimeId())));
        Path bin = Home.folder().resolve("bin");
        Path lib = root().resolve("lib");
        for (String file : List.of("find-java.sh", "jvm.options", "game.options", "window.options")) {
            Disk.write(lib.resolve(file), new FileAsset(bin.resolve(file)).bytes());
        }
        Disk.write(lib.resolve("find-java.bat"), forCmd(Disk.text(new FileAsset(bin.resolve("find-java.bat")))));
        Disk.write(lib.resolve("tell.sh"), template("tell.sh").getBytes(UTF_8));
    }

    /** What tells the runtime from those of other exports: its version, its modules and their size. */
    private String runtimeId() {
        FileAsset release = new FileAsset(root().resolve("runtime/release"));
        long size = root().resolve("runtime/lib/modules").toFile().length();
        return release.exists() ? Canonical.digest(List.of(Disk.text(release), size)) : "none";
    }

    private static byte[] forCmd(String script) {
        return script.replaceAll("\\R", "\r\n").getBytes(UTF_8);
    }

    private static String template(String file) throws IOException {
        try (InputStream in = requireNonNull(Stage.class.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        }
    }

    /** Writes the zip whole or not at all. */
    void zip(Path file) throws IOException {
        Path draft = temporary.resolve(".zip");
        try (FileSystem zip =
                        FileSystems.newFileSystem(draft, Map.of("create", true, "enablePosixFileAttributes", true));
                Stream<Path> files = Files.walk(root())) {
            for (Path source : files.sorted().toList()) {
                Path entry = Files.copy(source, zip.getPath(Disk.relative(temporary, source)));
                boolean runs = Files.isExecutable(source) || source.toString().matches("(?s).*\\.(sh|command)");
                Files.setPosixFilePermissions(entry, PosixFilePermissions.fromString(runs ? "rwxr-xr-x" : "rw-r--r--"));
            }
        }
        Disk.write(file, Files.readAllBytes(draft));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(temporary)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }
}
