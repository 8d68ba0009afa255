package dev.hotcart.level.aseprite;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/** Writes Aseprite files for tests. Chunks go into the latest frame. RGBA pixels are given as {@code 0xAARRGGBB}. */
public final class AsepriteWriter {
    static final int HIDDEN = 0;
    static final int VISIBLE = 1;
    static final int BACKGROUND = 9;
    static final int REFERENCE = 65;
    static final int FLIP_X = 0x80000000;
    static final int FLIP_Y = 0x40000000;
    static final int FLIP_DIAGONAL = 0x20000000;

    private final int width;
    private final int height;
    private final int bits;
    private final List<Frame> frames = new ArrayList<>();
    private int flags = 1;
    private int clearIndex;
    private int celX;
    private int celY;
    private int celOpacity = 255;
    private int celLift;

    private record Frame(int millis, List<Bytes> chunks) {}

    public AsepriteWriter(int width, int height, int bits) {
        this.width = width;
        this.height = height;
        this.bits = bits;
        frame(100);
    }

    AsepriteWriter header(int newFlags, int newClearIndex) {
        flags = newFlags;
        clearIndex = newClearIndex;
        return this;
    }

    AsepriteWriter frame(int millis) {
        frames.add(new Frame(millis, new ArrayList<>()));
        return this;
    }

    public AsepriteWriter layer() {
        return layer(VISIBLE, 0, 0, 255);
    }

    AsepriteWriter layer(int state, int depth, int blend, int opacity) {
        return chunk(0x2004, layerOf(state, 0, depth, blend, opacity));
    }

    AsepriteWriter group(int state, int depth, int blend, int opacity) {
        return chunk(0x2004, layerOf(state, 1, depth, blend, opacity));
    }

    AsepriteWriter tilemapLayer(int tileset) {
        return chunk(0x2004, layerOf(VISIBLE, 2, 0, 0, 255).longs(tileset).zeros(16));
    }

    /** Sets where and how the cels that follow are shown. */
    AsepriteWriter placing(int x, int y, int opacity, int lift) {
        celX = x;
        celY = y;
        celOpacity = opacity;
        celLift = lift;
        return this;
    }

    public AsepriteWriter cel(int layer, int columns, int... pixels) {
        return chunk(
                0x2005, celOf(layer, 2).words(columns, pixels.length / columns).packed(pixels(pixels)));
    }

    AsepriteWriter plainCel(int layer, int columns, int... pixels) {
        return chunk(
                0x2005, celOf(layer, 0).words(columns, pixels.length / columns).add(pixels(pixels)));
    }

    AsepriteWriter linkedCel(int layer, int frame) {
        return chunk(0x2005, celOf(layer, 1).words(frame));
    }

    AsepriteWriter tilemapCel(int layer, int columns, int... cells) {
        Bytes cel = celOf(layer, 3).words(columns, cells.length / columns, 32);
        cel.longs(0x1FFFFFFF, FLIP_X, FLIP_Y, FLIP_DIAGONAL).zeros(10);
        return chunk(0x2005, cel.packed(new Bytes().longs(cells)));
    }

    /** Square tiles, one below another. The flag 1 links to another file, 2 embeds, and 4 makes tile 0 empty. */
    AsepriteWriter tileset(int id, int kind, int side, int... pixels) {
        Bytes set = new Bytes().longs(id, kind, pixels.length / side / side).words(side, side, 1);
        set.zeros(14).text("tiles").zeros((kind & 1) * 8);
        Bytes packed = new Bytes().packed(pixels(pixels));
        return chunk(0x2023, (kind & 2) == 0 ? set : set.longs(packed.size()).add(packed));
    }

    AsepriteWriter palette(int first, int... colours) {
        Bytes palette = new Bytes().longs(first + colours.length, first, first + colours.length - 1);
        palette.zeros(8);
        for (int colour : colours) {
            palette.words(1).rgba(colour).text("a colour's name");
        }
        return chunk(0x2019, palette);
    }

    AsepriteWriter tag(String name, int from, int to, int direction, int repeats) {
        Bytes tags = new Bytes().words(1).zeros(8).words(from, to).bytes(direction);
        return chunk(0x2018, tags.words(repeats).zeros(10).text(name));
    }

    /** The flag 1 gives each key a centre, and 2 a pivot. */
    AsepriteWriter slice(String name, int kind, int keys, int... numbers) {
        return chunk(0x2022, new Bytes().longs(keys, kind, 0).text(name).longs(numbers));
    }

    AsepriteWriter chunk(int type, Bytes content) {
        frames.get(frames.size() - 1)
                .chunks()
                .add(new Bytes().longs(content.size() + 6).words(type).add(content));
        return this;
    }

    public byte[] bytes() {
        Bytes body = new Bytes();
        for (Frame frame : frames) {
            int size = 16 + frame.chunks().stream().mapToInt(Bytes::size).sum();
            body.longs(size).words(0xF1FA, frame.chunks().size(), frame.millis(), 0);
            body.longs(frame.chunks().size());
            frame.chunks().forEach(body::add);
        }
        Bytes file = new Bytes().longs(128 + body.size()).words(0xA5E0, frames.size(), width, height, bits);
        return file.longs(flags)
                .words(70)
                .zeros(8)
                .bytes(clearIndex)
                .zeros(99)
                .add(body)
                .toByteArray();
    }

    private static Bytes layerOf(int state, int type, int depth, int blend, int opacity) {
        return new Bytes()
                .words(state, type, depth, 0, 0, blend)
                .bytes(opacity)
                .zeros(3)
                .text("Céu");
    }

    Bytes celOf(int layer, int type) {
        return new Bytes()
                .words(layer, celX, celY)
                .bytes(celOpacity)
                .words(type, celLift)
                .zeros(5);
    }

    private Bytes pixels(int... pixels) {
        Bytes bytes = new Bytes();
        for (int pixel : pixels) {
            bytes = bits == 32 ? bytes.rgba(pixel) : bytes.values(bits / 8, pixel);
        }
        return bytes;
    }

    /** Little-endian values. */
    static final class Bytes extends ByteArrayOutputStream {
        Bytes bytes(int... values) {
            return values(1, values);
        }

        Bytes words(int... values) {
            return values(2, values);
        }

        Bytes longs(int... values) {
            return values(4, values);
        }

        Bytes zeros(int length) {
            return bytes(new int[length]);
        }

        Bytes rgba(int colour) {
            return bytes(colour >> 16, colour >> 8, colour, colour >> 24);
        }

        Bytes text(String text) {
            byte[] letters = text.getBytes(StandardCharsets.UTF_8);
            words(letters.length).writeBytes(letters);
            return this;
        }

        Bytes add(Bytes more) {
            writeBytes(more.toByteArray());
            return this;
        }

        Bytes packed(Bytes content) {
            try (DeflaterOutputStream zlib = new DeflaterOutputStream(this)) {
                content.writeTo(zlib);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return this;
        }

        private Bytes values(int size, int... values) {
            for (int value : values) {
                for (int i = 0; i < size; i++) {
                    write(value >> (8 * i));
                }
            }
            return this;
        }
    }
}
