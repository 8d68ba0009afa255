package dev.hotcart.level;

import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the gids of a layer or a chunk. Nothing is unpacked past the size that it declares. */
final class Cells {
    private static final byte GZIP_MAGIC = 0x1f;

    private Cells() {}

    static boolean isEmpty(Node holder) {
        return holder.gids() == null && holder.content().isBlank();
    }

    /**
     * The gids in rows from the top left.
     *
     * @param data gives the encoding
     * @param holder gives the cells: the same node, or one of its chunks
     */
    static int[] decode(Node data, Node holder, int count) {
        int[] listed = holder.gids();
        if (listed != null) {
            expect(holder, listed.length, count);
            return listed;
        }
        return switch (data.text("encoding", "base64")) {
            case "csv" -> csv(holder, count);
            case "base64" -> unpack(data, holder, count);
            default -> throw data.wrong("encoding", "csv or base64");
        };
    }

    private static int[] csv(Node holder, int count) {
        String text = holder.content();
        int[] gids = new int[Math.min(count, text.length())];
        int found = 0;
        for (int start = 0, end = 0; start < text.length(); start = ++end) {
            long gid = 0;
            for (; end < text.length() && text.charAt(end) != ',' && text.charAt(end) > ' '; end++) {
                int digit = text.charAt(end) - '0';
                gid = gid >= 0 && gid <= 0xffff_ffffL && digit >= 0 && digit <= 9 ? gid * 10 + digit : -1;
            }
            if (end > start) {
                int cell = gid >= 0 && gid <= 0xffff_ffffL
                        ? (int) gid
                        : unusual(holder, text.substring(start, end), found);
                if (found < gids.length) {
                    gids[found] = cell;
                }
                found++;
            }
        }
        expect(holder, found, count);
        return gids;
    }

    private static int unusual(Node holder, String text, int cell) {
        double gid = Numerals.decimal(text).orElse(Double.NaN);
        if (!Numerals.isGid(gid)) {
            throw holder.problem("cell " + (cell + 1) + " is " + Node.quote(text) + ", but must be a tile's number");
        }
        return (int) (long) gid;
    }

    private static int[] unpack(Node data, Node holder, int count) {
        byte[] packed = Reading.base64(holder, holder.content());
        int size = count * Integer.BYTES;
        byte[] bytes = switch (data.text("compression")) {
            case "" -> packed;
            case "zlib", "gzip" -> inflate(holder, packed, size);
            case "zstd" -> unzstd(holder, packed, size);
            default -> throw data.wrong("compression", "zlib, gzip or zstd");
        };
        if (bytes.length > size) {
            throw holder.problem("the data holds more than the " + count + " cells that its width and height give");
        }
        expect(holder, bytes.length / Integer.BYTES, count);
        int[] gids = new int[count];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(gids);
        return gids;
    }

    /** Tiled takes either wrapping under either name. */
    private static byte[] inflate(Node holder, byte[] packed, int size) {
        InputStream source = new ByteArrayInputStream(packed);
        boolean gzip = packed.length > 0 && packed[0] == GZIP_MAGIC;
        try (InputStream in = gzip ? new GZIPInputStream(source) : new InflaterInputStream(source)) {
            return in.readNBytes(size + 1);
        } catch (IOException e) {
            throw holder.problem("the compressed data is damaged or cut short");
        }
    }

    private static byte[] unzstd(Node holder, byte[] packed, int size) {
        byte[] bytes = new byte[size];
        try {
            int length = new ZstdDecompressor().decompress(packed, 0, packed.length, bytes, 0, size);
            return length == size ? bytes : Arrays.copyOf(bytes, length);
        } catch (RuntimeException e) {
            // The decoder has no one exception for bad input, and does not tell damage from excess.
            throw holder.problem("the compressed data is damaged, or holds more cells than its width and height give");
        }
    }

    private static void expect(Node holder, int found, int count) {
        if (found != count) {
            throw holder.problem("the data holds " + found + " cells, but its width and height give " + count);
        }
    }
}
