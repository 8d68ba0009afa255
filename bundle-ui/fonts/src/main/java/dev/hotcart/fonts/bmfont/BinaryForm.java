package dev.hotcart.fonts.bmfont;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A block of records for each type of entry. */
final class BinaryForm {
    static final String MARK = "BMF";
    private static final int VERSION = 3;

    private static final List<Field> INFO =
            layout("size:s16 flags:u8 charset:u8 stretchH:u16 aa:u8 padding:s32 spacing:u16 outline:u8");
    private static final List<Field> COMMON = layout(
            "lineHeight:u16 base:s16 scaleW:u16 scaleH:u16 pages:u16 packed:u8 alphaChnl:u8 redChnl:u8 greenChnl:u8 blueChnl:u8");
    private static final List<Field> CHAR =
            layout("id:s32 x:u16 y:u16 width:u16 height:u16 xoffset:s16 yoffset:s16 xadvance:s16 page:u8 chnl:u8");
    private static final List<Field> KERNING = layout("first:s32 second:s32 amount:s16");

    private final String file;
    private final List<Entry> entries = new ArrayList<>();

    private record Field(String name, String type) {
        int read(ByteBuffer block) {
            return switch (type) {
                case "u8" -> Byte.toUnsignedInt(block.get());
                case "u16" -> block.getChar();
                case "s16" -> block.getShort();
                default -> block.getInt();
            };
        }
    }

    private BinaryForm(String file) {
        this.file = file;
    }

    private static List<Field> layout(String fields) {
        return Stream.of(fields.split(" ", -1))
                .map(field -> field.split(":", -1))
                .map(parts -> new Field(parts[0], parts[1]))
                .toList();
    }

    static List<Entry> entries(String file, byte[] bytes) {
        BinaryForm form = new BinaryForm(file);
        ByteBuffer rest = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(MARK.length());
        try {
            int version = rest.get();
            if (version != VERSION) {
                throw new Problem("%s: it is version %d of the binary format; export it as version %d, or as text"
                        .formatted(file, version, VERSION));
            }
            while (rest.hasRemaining()) {
                int type = rest.get();
                int size = rest.getInt();
                form.block(type, rest.slice(rest.position(), size).order(rest.order()));
                rest.position(rest.position() + size);
            }
        } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
            throw new Problem(file + ": it is damaged or cut short; export the font again", e);
        }
        return form.entries;
    }

    private void block(int type, ByteBuffer block) {
        switch (type) {
            case 1 -> add("info", INFO, block);
            case 2 -> add("common", COMMON, block);
            case 3 -> {
                for (String name : UTF_8.decode(block).toString().split("\0", 0)) {
                    entries.add(new Entry(file, "page", Map.of("file", name)));
                }
            }
            case 4 -> addAll("char", CHAR, block);
            case 5 -> addAll("kerning", KERNING, block);
            default ->
                throw new Problem(file + ": it has a block of the unknown type " + type + "; export the font again");
        }
    }

    private void addAll(String type, List<Field> layout, ByteBuffer block) {
        while (block.hasRemaining()) {
            add(type, layout, block);
        }
    }

    private void add(String type, List<Field> layout, ByteBuffer block) {
        Map<String, String> fields = new HashMap<>();
        layout.forEach(field -> fields.put(field.name(), Integer.toString(field.read(block))));
        entries.add(new Entry(file, type, fields));
    }
}
