package dev.hotcart.runtime.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads LOOPSTART, and LOOPLENGTH or LOOPEND, from Vorbis comments. Each is a count of frames, or a time. */
final class LoopComments {
    private static final int SIGNATURE_BYTES = 7;

    /** No comment about a loop is longer. A picture may be megabytes. */
    private static final int LONGEST = 80;

    private static final Pattern COMMENT = Pattern.compile("(?is)LOOP[_ -]?(START|LENGTH|END)=(.+)");
    private static final Pattern FRAMES = Pattern.compile("\\d{1,15}");
    private static final Pattern TIME = Pattern.compile("(\\d{1,4}:){0,2}\\d{1,6}(\\.\\d*)?");

    /** It lies in no sound, so it is reported like any other point that does not fit. */
    private static final long UNREADABLE = Integer.MIN_VALUE;

    private LoopComments() {}

    static Optional<Decoder.Loop> read(byte[] header, int rate) {
        Map<String, Long> points = new HashMap<>();
        ByteBuffer comments = ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN);
        next(comments.position(SIGNATURE_BYTES));
        for (int count = comments.getInt(); count > 0 && comments.remaining() > Integer.BYTES; count--) {
            Matcher comment = COMMENT.matcher(next(comments));
            if (comment.matches()) {
                points.put(
                        comment.group(1).toUpperCase(Locale.ROOT),
                        frames(comment.group(2).strip(), rate));
            }
        }
        // A length or an end of 0 is how some tools write "to the end".
        points.values().removeIf(point -> point == 0);
        long start = points.getOrDefault("START", 0L);
        Long length = points.get("LENGTH");
        long end = length != null ? start + length : points.getOrDefault("END", Long.MAX_VALUE);
        return points.isEmpty() ? Optional.empty() : Optional.of(new Decoder.Loop(start, end));
    }

    private static String next(ByteBuffer comments) {
        int length = comments.getInt();
        if (length < 0 || length > comments.remaining()) {
            throw Recordings.damaged("its comments cannot be read");
        }
        int start = comments.position();
        return Bytes.text(comments.position(start + length), start, Math.min(length, LONGEST));
    }

    private static long frames(String point, int rate) {
        if (FRAMES.matcher(point).matches()) {
            return Long.parseLong(point);
        }
        if (!TIME.matcher(point).matches()) {
            return UNREADABLE;
        }
        double seconds = 0;
        for (String part : point.split(":", -1)) {
            seconds = seconds * 60 + Double.parseDouble(part);
        }
        return Math.round(seconds * rate);
    }
}
