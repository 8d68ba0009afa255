package dev.hotcart.runtime.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Findings;
import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.state.Snapshot;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A whole world as a file: a header line, a format's number, and one gzipped {@link Canonical} value.
 *
 * @param game the identity of the game that wrote it, or an empty string
 * @param levelNames the ways to find the level, best first; none if there is no level
 * @param levelFingerprint the level's content when it was saved
 * @param pristine the level as a restart would make it, which tells what play has changed from what an edit has; null in
 *     format 1, whose world must go through {@link FormatOne}
 * @param mods the mods that were running
 * @param found what the list of saves shows of it
 */
public record SaveFile(
        String game,
        Snapshot world,
        @Nullable Snapshot pristine,
        List<String> levelNames,
        String levelFingerprint,
        List<SavedMod> mods,
        List<Findings.Found> found) {
    static final int FORMAT = 2;

    private static final byte[] MAGIC = "HOTCART SAVE\n".getBytes(UTF_8);

    /** The most that a save may unpack to, in bytes. */
    private static final int LARGEST = 256 << 20;

    /** A mod that a save was played with. */
    public record SavedMod(String name, String version) {
        @Override
        public String toString() {
            return name + " " + version;
        }
    }

    /** Whether these bytes are a save from a later Hotcart, which cannot be read though nothing is wrong with it. */
    static boolean isNewer(byte[] bytes) {
        return bytes.length >= MAGIC.length + Integer.BYTES
                && Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length)
                && ByteBuffer.wrap(bytes).getInt(MAGIC.length) > FORMAT;
    }

    /** The path of its level, or an empty string if it has none. */
    public String level() {
        return levelNames.stream()
                .map(name -> name.substring(name.indexOf(':') + 1))
                .findFirst()
                .orElse("");
    }

    /** How long its game had been played. */
    public long ticks() {
        Snapshot.Column clock = world.columns().get("clock");
        return clock != null
                        && clock.plainRows().get(0) instanceof Map<?, ?> row
                        && row.get("tick") instanceof Long tick
                ? tick
                : 0;
    }

    public byte[] toBytes() {
        Map<String, Object> content = new TreeMap<>(StoredWorld.encode(world));
        content.put("game", game);
        content.put("level", levelNames);
        content.put("fingerprint", levelFingerprint);
        if (!mods.isEmpty()) {
            content.put(
                    "mods",
                    mods.stream().map(mod -> List.of(mod.name(), mod.version())).toList());
        }
        if (!found.isEmpty()) {
            content.put(
                    "found",
                    found.stream()
                            .map(each -> List.of(
                                    each.name(), each.sheet(), each.tag(), (long) each.count(), (long) each.total()))
                            .toList());
        }
        content.put("pristine", StoredWorld.encode(requireNonNull(pristine)));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(MAGIC);
        bytes.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(FORMAT).array());
        try (var out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
            Canonical.write(content, out);
            if (out.size() > LARGEST) {
                throw new Problem("the world is larger than the " + (LARGEST >> 20) + " MB that a save may hold");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Reads a file. What is wrong with it is a {@link Problem} that names it. */
    public static SaveFile read(Path path) {
        FileAsset file = new FileAsset(path);
        byte[] bytes = file.bytes();
        try {
            return of(bytes);
        } catch (Problem problem) {
            throw problem.at(file.name());
        }
    }

    public static SaveFile of(byte[] bytes) {
        int compared = Math.min(bytes.length, MAGIC.length);
        if (!Arrays.equals(bytes, 0, compared, MAGIC, 0, compared)) {
            throw new Problem("it is not a Hotcart save; name a file that the save command wrote");
        }
        try {
            int format = formatOf(bytes);
            measure(bytes);
            try (var in = new DataInputStream(new BufferedInputStream(unpacked(bytes)))) {
                return decode(StoredWorld.expect(Map.class, Canonical.read(in)), format);
            }
        } catch (IOException e) {
            String cause = e instanceof EOFException ? "truncated" : "damaged (" + e.getMessage() + ")";
            throw new Problem("the save is " + cause + "; use another copy of it", e);
        } catch (OutOfMemoryError e) {
            // All that was read is garbage by now, so the running game is safe.
            throw new Problem("the save needs more memory than Java has; raise -Xmx in HOTCART_OPTS", e);
        }
    }

    private static int formatOf(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        in.skipNBytes(MAGIC.length);
        int format = in.readInt();
        if (format > FORMAT) {
            throw new Problem("it is in save format " + format
                    + ", from a newer Hotcart, and this one reads up to format " + FORMAT + "; update Hotcart");
        }
        if (format < 1) {
            throw new IOException("its format's number is impossible");
        }
        return format;
    }

    /** Unpacks it once and keeps nothing, which checks gzip's checksum and the size before either can cost memory. */
    private static void measure(byte[] bytes) throws IOException {
        try (InputStream in = unpacked(bytes)) {
            byte[] buffer = new byte[1 << 16];
            long size = 0;
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                size += read;
                if (size > LARGEST) {
                    throw new Problem("it unpacks to more than the " + (LARGEST >> 20) + " MB that a save may hold");
                }
            }
        }
    }

    private static InputStream unpacked(byte[] bytes) throws IOException {
        int start = MAGIC.length + Integer.BYTES;
        return new GZIPInputStream(new ByteArrayInputStream(bytes, start, bytes.length - start));
    }

    private static SaveFile decode(Map<?, ?> content, int format) throws IOException {
        List<?> stored = StoredWorld.expect(List.class, content.get("level"));
        List<String> names = stored.stream().map(String::valueOf).toList();
        return new SaveFile(
                format == 1 ? FormatOne.gameOf(names) : StoredWorld.expect(String.class, content.get("game")),
                StoredWorld.decode(content),
                format == 1 ? null : StoredWorld.decode(StoredWorld.expect(Map.class, content.get("pristine"))),
                names,
                StoredWorld.expect(String.class, content.get("fingerprint")),
                content.containsKey("mods") ? mods(StoredWorld.expect(List.class, content.get("mods"))) : List.of(),
                content.containsKey("found") ? found(StoredWorld.expect(List.class, content.get("found"))) : List.of());
    }

    private static List<Findings.Found> found(List<?> stored) throws IOException {
        List<Findings.Found> found = new ArrayList<>();
        for (Object each : stored) {
            if (!(each instanceof List<?> fields) || fields.size() != 5) {
                throw new IOException("its list of what was found is malformed");
            }
            found.add(new Findings.Found(
                    String.valueOf(fields.get(0)),
                    String.valueOf(fields.get(1)),
                    String.valueOf(fields.get(2)),
                    StoredWorld.expect(Long.class, fields.get(3)).intValue(),
                    StoredWorld.expect(Long.class, fields.get(4)).intValue()));
        }
        return found;
    }

    private static List<SavedMod> mods(List<?> stored) throws IOException {
        List<SavedMod> mods = new ArrayList<>();
        for (Object each : stored) {
            if (!(each instanceof List<?> mod) || mod.size() != 2) {
                throw new IOException("its list of mods is malformed");
            }
            mods.add(new SavedMod(String.valueOf(mod.get(0)), String.valueOf(mod.get(1))));
        }
        return mods;
    }
}
