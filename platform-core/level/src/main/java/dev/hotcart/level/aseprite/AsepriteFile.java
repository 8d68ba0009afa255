package dev.hotcart.level.aseprite;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Aseprite;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Image;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The chunks of an {@code .aseprite} or {@code .ase} file, read and ready to be flattened. */
public final class AsepriteFile {
    private static final int FRAME_MAGIC = 0xF1FA;
    private static final int SIZE_AND_TYPE = 6;

    private static final int OLD_PALETTE = 0x0004;
    private static final int OLD_SIX_BIT_PALETTE = 0x0011;
    private static final int LAYER = 0x2004;
    private static final int CEL = 0x2005;
    private static final int TAGS = 0x2018;
    private static final int PALETTE = 0x2019;
    private static final int SLICE = 0x2022;
    private static final int TILESET = 0x2023;

    private static final int PLAIN_CEL = 0;
    private static final int LINKED_CEL = 1;
    private static final int PACKED_CEL = 2;
    private static final int TILEMAP_CEL = 3;

    private final Function<String, Problem> refusal;
    private final Allowance allowance;
    private final Header header;
    private final List<Layer> layers = new ArrayList<>();
    private final Map<Long, Tileset> tilesets = new HashMap<>();
    private final List<Frame> frames = new ArrayList<>();
    private final List<Aseprite.Tag> tags = new ArrayList<>();
    private final List<Aseprite.Slice> slices = new ArrayList<>();
    private Palette palette = Palette.EMPTY;

    /** Only layers that are shown have cels here. */
    private record Frame(Map<Layer, Cel> cels, Palette palette, int millis) {}

    /** Reads a file's content. The refusal makes a problem of a cause, by saying which file it is. */
    public AsepriteFile(byte[] bytes, Function<String, Problem> refusal) {
        if (!isOne(bytes)) {
            throw refusal.apply(
                    bytes.length == 0 ? "the file is empty" : "not an Aseprite file; save it as one in Aseprite");
        }
        this.refusal = refusal;
        allowance = new Allowance(refusal);
        Cursor in = new Cursor(ByteBuffer.wrap(bytes), "its end", refusal);
        header = Header.read(in.part(Header.SIZE, "the header"));
        allowance.hold(header.pixels());
        allowance.side(Math.max(header.width(), header.height()));
        while (frames.size() < header.frames()) {
            // Aseprite's timeline counts from 1.
            String place = "frame " + (frames.size() + 1);
            frames.add(frame(in.part(in.u32() - Integer.BYTES, place), place));
        }
    }

    /** Flattens every frame of a file. A damaged or oversized one is a {@link Problem}. */
    public static Aseprite decode(Asset file) {
        return new AsepriteFile(file.bytes(), cause -> new Problem(file.name() + ": " + cause)).everyFrame();
    }

    /** Whether a file's content begins as Aseprite's do. */
    public static boolean isOne(byte[] bytes) {
        return bytes.length >= SIZE_AND_TYPE && bytes[4] == (byte) 0xE0 && bytes[5] == (byte) 0xA5;
    }

    public int width() {
        return header.width();
    }

    public int height() {
        return header.height();
    }

    public Image firstFrame() {
        return flatten(frames.get(0));
    }

    private Aseprite everyFrame() {
        allowance.hold(header.pixels() * frames.size());
        List<Aseprite.Frame> flattened = frames.stream()
                .map(frame -> new Aseprite.Frame(flatten(frame), frame.millis()))
                .toList();
        return new Aseprite(width(), height(), flattened, List.copyOf(tags), List.copyOf(slices));
    }

    private Image flatten(Frame frame) {
        return new Flattening(header, frame.palette(), allowance)
                .of(frame.cels().values());
    }

    private Frame frame(Cursor in, String place) {
        if (in.u16() != FRAME_MAGIC) {
            throw in.damaged("no frame begins there");
        }
        int oldCount = in.u16();
        int millis = in.u16();
        in.skip(2);
        long newCount = in.u32();
        long count = newCount == 0 ? oldCount : newCount;
        allowance.chunks(count);
        // A cel names its layer and tileset, which a writer is free to put after it.
        List<Cursor> celChunks = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            Cursor chunk = in.part(in.u32() - Integer.BYTES, place);
            switch (chunk.u16()) {
                case OLD_PALETTE -> palette = palette.changedByOld(chunk, 8);
                case OLD_SIX_BIT_PALETTE -> palette = palette.changedByOld(chunk, 6);
                case PALETTE -> palette = palette.changed(chunk, allowance);
                case LAYER -> add(new Layer(chunk, header, layers));
                case TILESET -> add(Tileset.read(chunk, header, allowance));
                case CEL -> celChunks.add(chunk);
                case TAGS -> tags.addAll(Marks.tags(chunk, header.frames()));
                case SLICE -> slices.add(Marks.slice(chunk));
                default -> {}
            }
        }
        Map<Layer, Cel> cels = new LinkedHashMap<>();
        celChunks.forEach(chunk -> cel(chunk, cels));
        return new Frame(cels, palette, millis > 0 ? millis : header.millis());
    }

    private void add(Layer layer) {
        allowance.nest(layer.depth);
        layers.add(layer);
    }

    private void add(Tileset tileset) {
        tilesets.put(tileset.id(), tileset);
    }

    private void cel(Cursor in, Map<Layer, Cel> cels) {
        int index = in.u16();
        if (index >= layers.size()) {
            throw in.damaged("a cel is on a layer that does not exist");
        }
        Layer layer = layers.get(index);
        int x = in.i16();
        int y = in.i16();
        int opacity = in.u8();
        int type = in.u16();
        int lift = in.i16();
        in.skip(5);
        if (layer.shown) {
            Picture picture = switch (type) {
                case PLAIN_CEL, PACKED_CEL -> bitmap(in, in.u16(), in.u16(), header.pixelBytes(), type == PACKED_CEL);
                case LINKED_CEL -> linked(in, layer);
                case TILEMAP_CEL -> tilemap(in, layer);
                default -> throw in.unknown("cel type", type);
            };
            cels.put(layer, new Cel(layer, x, y, opacity, lift, picture));
        }
    }

    private Picture.Bitmap bitmap(Cursor in, int width, int height, int valueBytes, boolean packed) {
        long size = (long) width * height * valueBytes;
        allowance.unpack(size);
        return new Picture.Bitmap(width, height, valueBytes, packed && size > 0 ? in.unpacked(size) : in.plain(size));
    }

    private Picture linked(Cursor in, Layer layer) {
        int frame = in.u16();
        Cel original = frame < frames.size() ? frames.get(frame).cels().get(layer) : null;
        if (original == null) {
            throw in.damaged("a cel is linked to frame " + (frame + 1) + ", where its layer has no earlier one");
        }
        return original.picture();
    }

    private Picture tilemap(Cursor in, Layer layer) {
        Tileset tileset = tilesets.get(layer.tileset);
        if (tileset == null) {
            throw in.damaged("a tilemap has no tileset");
        }
        if (tileset.isInAnotherFile()) {
            throw refusal.apply("the layer \"" + layer.name + "\" takes its tiles from another file;"
                    + " give it a tileset of its own in Aseprite, or export a sprite sheet");
        }
        int columns = in.u16();
        int rows = in.u16();
        int bits = in.u16();
        long tileMask = in.u32();
        long flipX = in.u32();
        long flipY = in.u32();
        long flipDiagonal = in.u32();
        in.skip(10);
        if (bits != 8 && bits != 16 && bits != 32) {
            throw in.unknown("number of bits in a tile", bits);
        }
        Picture.Bitmap cells = bitmap(in, columns, rows, bits / Byte.SIZE, true);
        return new Picture.Tilemap(cells, tileset, tileMask, flipX, flipY, flipDiagonal);
    }
}
