package dev.hotcart.runtime.bundle;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Pack;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Wraps a zip or a folder of {@code assets}, with its {@code mod.toml}, into the jar of a bundle that has no code. */
public final class ContentMod {
    /** The most that its files may weigh unpacked, in bytes. Its jar then stays within the limit for a download. */
    private static final int LARGEST = 60 << 20;

    private static final int MOST_FILES = 10_000;
    private static final String ASSETS = "assets/";

    /** Every entry has this time, so that the same files always give the same jar. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** What editors and file managers leave behind. */
    private static final Pattern LITTER = Pattern.compile("(?s)(.*/)?(\\.[^./].*|__MACOSX/.*|Thumbs\\.db)");

    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private int room = LARGEST;

    private ContentMod() {}

    /** Whether it is such a zip or folder. A game's folder and a project's are not. */
    public static boolean isAt(Path path) {
        if (Files.isDirectory(path)) {
            return Stream.of("assets", ModSheet.NAME).map(path::resolve).anyMatch(Files::exists)
                    && Stream.of("game.toml", "bnd.bnd").map(path::resolve).noneMatch(Files::exists);
        }
        if (!Files.isRegularFile(path)
                || !path.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            return false;
        }
        try (ZipFile zip = new ZipFile(path.toFile())) {
            return zip.getEntry(JarFile.MANIFEST_NAME) == null;
        } catch (IOException | IllegalArgumentException damaged) {
            return true;
        }
    }

    static byte[] wrap(Path path) {
        ContentMod mod = new ContentMod();
        try {
            if (Files.isDirectory(path)) {
                mod.readFolder(path.toRealPath());
            } else {
                mod.readZip(path);
            }
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
            throw new Problem("it is damaged or cannot be read (" + e.getMessage() + "); get it again", e);
        }
        byte[] sheet = Objects.requireNonNullElse(mod.files.remove(ModSheet.NAME), new byte[0]);
        if (mod.files.isEmpty()) {
            throw new Problem("it has no files in a folder called assets; put the mod's files there");
        }
        return mod.pack(
                ModSheet.manifest(sheet, String.valueOf(path.getFileName()).replaceFirst("(?i)\\.zip$", "")));
    }

    /** A jar of these headers and assets alone, so that nothing that was overlooked in the original can reach Felix. */
    static byte[] repack(Manifest manifest, Pack assets) {
        ContentMod mod = new ContentMod();
        assets.files().forEach((path, content) -> mod.add(ASSETS + checked(path), content));
        return mod.pack(manifest);
    }

    /** The files of a mod's folder, and any links among them, which are not followed. */
    public static List<Path> filesOf(Path folder) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path top : List.of(folder.resolve(ModSheet.NAME), folder.resolve("assets"))) {
            if (Files.exists(top, LinkOption.NOFOLLOW_LINKS)) {
                try (Stream<Path> tree = Files.find(top, Integer.MAX_VALUE, (file, about) -> !about.isDirectory())) {
                    tree.filter(file ->
                                    !LITTER.matcher(Disk.relative(folder, file)).matches())
                            .limit(MOST_FILES + 1L)
                            .forEach(found::add);
                }
            }
        }
        return found;
    }

    private void readFolder(Path folder) throws IOException {
        for (Path file : filesOf(folder)) {
            String name = checked(Disk.relative(folder, file));
            // Windows shows a junction as a folder, and only the real path tells.
            if (!Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                            .isRegularFile()
                    || !file.toRealPath().startsWith(folder)) {
                throw new Problem(
                        name + " is a link or a device, which may lead outside the mod; put a copy of the file there");
            }
            try (InputStream in = Files.newInputStream(file)) {
                add(name, in.readNBytes(room + 1));
            }
        }
    }

    private void readZip(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            SortedMap<String, ZipEntry> entries = new TreeMap<>();
            zip.stream().forEach(entry -> entries.put(checked(entry.getName().replace('\\', '/')), entry));
            entries.keySet()
                    .removeIf(name -> name.endsWith("/") || LITTER.matcher(name).matches());
            // To zip a mod's folder, and not its content, is just as good.
            String top = entries.keySet().stream().anyMatch(name -> name.startsWith(ASSETS))
                    ? ""
                    : entries.keySet().stream()
                            .filter(name -> name.matches("(?s)[^/]+/assets/.*"))
                            .map(name -> name.substring(0, name.indexOf('/') + 1))
                            .findFirst()
                            .orElse("");
            for (Map.Entry<String, ZipEntry> entry : entries.entrySet()) {
                if (entry.getKey().startsWith(top + ASSETS) || entry.getKey().equals(top + ModSheet.NAME)) {
                    try (InputStream in = zip.getInputStream(entry.getValue())) {
                        add(entry.getKey().substring(top.length()), in.readNBytes(room + 1));
                    }
                }
            }
        }
    }

    private static String checked(String name) {
        if (name.matches("(?s)/.*|.*[:\\\\].*|(.*/)?\\.\\.(/.*)?")) {
            throw new Problem("its file \"" + name + "\" has a path that may lead outside the mod; rename it");
        }
        return name;
    }

    private void add(String name, byte[] content) {
        if (name.endsWith(".class")) {
            throw new Problem(name + " is code; build a mod that has code as a jar");
        }
        room -= content.length;
        files.put(name, content);
        if (room < 0 || files.size() > MOST_FILES) {
            throw new Problem("it is too large: a mod with no code may have " + MOST_FILES + " files and "
                    + (LARGEST >> 20) + " MB unpacked; split it in two");
        }
    }

    private byte[] pack(Manifest manifest) {
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(jar)) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(entry(JarFile.MANIFEST_NAME));
            manifest.write(zip);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(entry(file.getKey()));
                zip.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return jar.toByteArray();
    }

    private static ZipEntry entry(String name) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(TIME);
        return entry;
    }
}
