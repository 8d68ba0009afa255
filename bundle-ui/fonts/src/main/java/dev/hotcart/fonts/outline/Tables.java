package dev.hotcart.fonts.outline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotcart.api.Problem;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The directory of a font file. FontBox checks no sums, passes over a table that is cut off, and spends its time on
 * tables that are not used here. So it is given a checked directory of only the wanted ones.
 */
final class Tables {
    private static final Set<String> WANTED =
            Set.of("head", "hhea", "maxp", "hmtx", "cmap", "loca", "glyf", "CFF ", "kern");
    private static final int HEADER = 12;
    private static final int RECORD = 16;
    private static final int COUNT_AT = 4;

    /** The word of {@code head} that holds the whole file's sum, and does not count towards the table's own. */
    private static final int FILE_SUM_AT = 8;

    private Tables() {}

    /**
     * Writes the new directory over the start of a file, or of a collection for its first font.
     *
     * @return the tables that fail their sums
     */
    static List<String> narrow(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int start = tag(file, 0).equals("ttcf") ? file.getInt(HEADER) : 0;
        switch (tag(file, start)) {
            case "\0\1\0\0", "true", "OTTO" -> {}
            case "wOFF", "wOF2" -> throw new Problem("it is a web font (WOFF); use its TTF or OTF file");
            default -> throw new Problem("it is not a TTF or OTF font, or is damaged; copy it again");
        }
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        kept.write(bytes, start, HEADER);
        List<String> names = new ArrayList<>();
        List<String> failed = new ArrayList<>();
        for (int i = 0; i < file.getChar(start + COUNT_AT); i++) {
            int at = start + HEADER + i * RECORD;
            String name = tag(file, at);
            ByteBuffer table = table(file, at);
            if (WANTED.contains(name)) {
                names.add(name);
                kept.write(bytes, at, RECORD);
                if (sum(table) - (name.equals("head") ? table.getInt(FILE_SUM_AT) : 0) != file.getInt(at + 4)) {
                    failed.add(name.strip());
                }
            }
        }
        if (!names.contains("glyf") && !names.contains("CFF ")) {
            throw new Problem(
                    "it has no TrueType or CFF shapes; use a static font, not one of bitmaps or a variable OTF");
        }
        file.put(0, kept.toByteArray()).putChar(COUNT_AT, (char) names.size());
        return failed;
    }

    private static ByteBuffer table(ByteBuffer file, int record) {
        long offset = Integer.toUnsignedLong(file.getInt(record + 8));
        long length = Integer.toUnsignedLong(file.getInt(record + 12));
        if (offset + length > file.limit()) {
            throw new Problem("it is cut short or damaged: a table lies past its end; copy it again");
        }
        return file.slice((int) offset, (int) length);
    }

    private static int sum(ByteBuffer table) {
        int sum = 0;
        for (int at = 0; at < table.limit(); at++) {
            sum += Byte.toUnsignedInt(table.get(at)) << (24 - at % Integer.BYTES * Byte.SIZE);
        }
        return sum;
    }

    private static String tag(ByteBuffer file, int at) {
        return ISO_8859_1.decode(file.slice(at, 4)).toString();
    }
}
