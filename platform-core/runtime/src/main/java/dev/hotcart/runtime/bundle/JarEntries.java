package dev.hotcart.runtime.bundle;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.data.Tape;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** The files in a jar. */
final class JarEntries {
    /** The most that a jar may unpack to, in bytes. */
    private static final int LARGEST = 512 << 20;

    private static final int CLASS_MAGIC = 0xCAFEBABE;

    /** A class file's major version, less this, is its Java release. */
    private static final int CLASS_VERSION_OFFSET = 44;

    /** Those that have been unpacked, by their paths. */
    private final Map<String, byte[]> contents;

    /** Every file's CRC and size. */
    private final Map<String, Long> marks = new LinkedHashMap<>();

    private JarEntries(Map<String, byte[]> contents) {
        this.contents = contents;
    }

    /** Unpacks a whole jar, or says what is wrong with it. */
    static JarEntries of(byte[] jar) {
        JarEntries entries = new JarEntries(unpack(jar));
        entries.contents.forEach((name, content) -> {
            CRC32 crc = new CRC32();
            crc.update(content);
            entries.marks.put(name, mark(crc.getValue(), content.length));
        });
        return entries;
    }

    /** Leaves the classes packed and unchecked. It is empty if the file is no sound zip. */
    static Optional<JarEntries> skim(Path jar) {
        JarEntries entries = new JarEntries(new HashMap<>());
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory()) {
                    entries.marks.put(entry.getName(), mark(entry.getCrc(), entry.getSize()));
                    if (!entry.getName().endsWith(".class")) {
                        try (InputStream content = zip.getInputStream(entry)) {
                            entries.contents.put(
                                    entry.getName(), content.readNBytes((int) Math.min(LARGEST, entry.getSize())));
                        }
                    }
                }
            }
            return Optional.of(entries);
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static long mark(long crc, long size) {
        return size << Integer.SIZE | crc;
    }

    Set<String> names() {
        return marks.keySet();
    }

    /** Null if there is no such file, or it is still packed. */
    byte @Nullable [] content(String name) {
        return contents.get(name);
    }

    /** A digest of the files under a folder, but for the manifest, and of some other values. All must have been unpacked. */
    String digest(String folder, Map<String, String> others) {
        Map<String, Object> digests = new TreeMap<>(others);
        contents.forEach((name, content) -> {
            if (isIn(folder, name)) {
                digests.put(name, Canonical.digestOfBytes(content));
            }
        });
        return Canonical.digest(digests);
    }

    /** The same from the zip's own checksums. It tells versions apart, but anybody could make two collide. */
    String checksum(String folder, Map<String, String> others) {
        long sum = 0;
        for (Map.Entry<String, Long> file : marks.entrySet()) {
            sum += isIn(folder, file.getKey()) ? mix(file.getKey(), file.getValue()) : 0;
        }
        for (Map.Entry<String, String> other : others.entrySet()) {
            sum += mix(other.getKey(), other.getValue().hashCode());
        }
        return HexFormat.of().toHexDigits(sum);
    }

    private static long mix(String name, long mark) {
        return Tape.mix(Tape.mix(Tape.mix(0, name.hashCode()), mark), 0);
    }

    private static boolean isIn(String folder, String name) {
        return name.startsWith(folder) && !name.equals(JarFile.MANIFEST_NAME);
    }

    private static SortedMap<String, byte[]> unpack(byte[] jar) {
        if (jar.length == 0) {
            throw new Problem("the file is empty; build the jar again");
        }
        if (jar.length < 4 || jar[0] != 'P' || jar[1] != 'K') {
            throw new Problem("it is not a jar; name the jar that the bundle's build made");
        }
        SortedMap<String, byte[]> entries = new TreeMap<>();
        int room = LARGEST;
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(jar))) {
            checkEnding(jar);
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] content = zip.readNBytes(room);
                room -= content.length;
                if (room == 0) {
                    throw new Problem("it unpacks to more than " + (LARGEST >> 20) + " MB, the limit for a bundle");
                }
                if (!entry.isDirectory()) {
                    entries.put(entry.getName(), content);
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new Problem("the jar is truncated or damaged (" + e.getMessage() + "); build or copy it again", e);
        }
        return entries;
    }

    /** A zip closes with a record of 22 bytes and a comment. A stream reader never gets that far. */
    private static void checkEnding(byte[] jar) throws ZipException {
        for (int at = jar.length - 22; at >= Math.max(0, jar.length - 22 - 0xFFFF); at--) {
            if (ByteBuffer.wrap(jar).getInt(at) == 0x504B0506) {
                return;
            }
        }
        throw new ZipException("its end is missing");
    }

    /** Refuses a class that this Java cannot load, if it has been unpacked. */
    void checkClass(String name) {
        byte[] content = content(name);
        if (content == null) {
            return;
        }
        if (content.length < 8 || ByteBuffer.wrap(content).getInt() != CLASS_MAGIC) {
            throw new Problem("the class " + name + " is corrupt; build the jar again");
        }
        int release = ByteBuffer.wrap(content).getChar(6) - CLASS_VERSION_OFFSET;
        if (release > Runtime.version().feature()) {
            throw new Problem(name + " needs Java " + release + ", but this is Java "
                    + Runtime.version().feature() + "; compile it with --release 17");
        }
    }
}
