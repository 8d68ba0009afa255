package dev.hotcart.runtime.sound;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Takes the Vorbis packets out of an Ogg file. A file is a chain of links that play one after another. A link starts
 * with the first page of each of its streams, of which the first Vorbis one is played and the rest, such as cover art,
 * are passed over. Every page has a checksum and a number, so damage anywhere shows here.
 */
final class Ogg {
    private static final int MAX_LINKS = 256;
    private static final int ID3V1_SIZE = 128;

    /**
     * One packet of a stream.
     *
     * @param position the frame that the sound has reached after it, or -1 if its page does not say
     */
    record Piece(ByteBuffer content, long position) {
        byte[] bytes() {
            return Bytes.copy(content, 0, content.limit());
        }

        Packet packet() {
            Packet packet = new Packet();
            packet.packet_base = bytes();
            packet.bytes = content.limit();
            packet.granulepos = -1;
            return packet;
        }
    }

    private Ogg() {}

    /** The packets of each link. */
    static List<List<Piece>> vorbisStreams(ByteBuffer file, Consumer<String> doubts) {
        List<List<Page>> links = new ArrayList<>();
        boolean amongFirstPages = false;
        for (Page page : pages(file)) {
            if (links.isEmpty() || (page.bos() != 0 && !amongFirstPages)) {
                links.add(new ArrayList<>());
            }
            amongFirstPages = page.bos() != 0;
            links.get(links.size() - 1).add(page);
        }
        if (links.size() > MAX_LINKS) {
            throw Recordings.unsupported("a chain of over " + MAX_LINKS + " streams");
        }
        return links.stream().map(link -> packets(link, doubts)).toList();
    }

    private static List<Page> pages(ByteBuffer file) {
        SyncState sync = new SyncState();
        int start = sync.buffer(file.limit());
        file.get(0, sync.data, start, file.limit());
        sync.wrote(file.limit());
        List<Page> pages = new ArrayList<>();
        int at = 0;
        while (at < file.limit()) {
            Page page = new Page();
            int size = sync.pageseek(page);
            if (size > 0) {
                pages.add(page);
            } else if (!mayBePassedOver(file, at, pages)) {
                throw size == 0
                        ? Recordings.cutShort("it ends inside a page")
                        : Recordings.damaged("the page at byte " + at + " fails its check");
            } else if (size == 0) {
                break;
            }
            at += Math.abs(size);
        }
        return pages;
    }

    /** Tags and padding may follow a stream's end, and an ID3 tag may follow a stream that was never ended. */
    private static boolean mayBePassedOver(ByteBuffer file, int at, List<Page> before) {
        boolean ended = !before.isEmpty() && before.get(before.size() - 1).eos() != 0;
        int tag = file.limit() - ID3V1_SIZE;
        boolean tagged = tag > 0 && at >= tag && Bytes.has(file, tag, "TAG");
        return !Bytes.has(file, at, "OggS") && (ended || tagged);
    }

    private static List<Piece> packets(List<Page> link, Consumer<String> doubts) {
        int serial = vorbisSerial(link);
        StreamState stream = new StreamState();
        stream.init(serial);
        Packet packet = new Packet();
        List<Piece> pieces = new ArrayList<>();
        List<Page> pages =
                link.stream().filter(page -> page.serialno() == serial).toList();
        if (pages.get(pages.size() - 1).eos() == 0) {
            doubts.accept("it has no mark of its end, so it may be cut short");
        }
        for (Page page : pages) {
            stream.pagein(page);
            for (int found = stream.packetout(packet); found != 0; found = stream.packetout(packet)) {
                if (found > 0) {
                    byte[] bytes = Arrays.copyOfRange(packet.packet_base, packet.packet, packet.packet + packet.bytes);
                    pieces.add(new Piece(ByteBuffer.wrap(bytes), packet.granulepos));
                } else if (pieces.size() != VorbisStream.HEADERS) {
                    // Only a recording of a broadcast skips pages, and only between its headers and its sound.
                    throw Recordings.damaged("a page is missing");
                }
            }
        }
        return pieces;
    }

    private static int vorbisSerial(List<Page> link) {
        List<Page> firsts = link.stream().takeWhile(page -> page.bos() != 0).toList();
        Set<Integer> serials = new HashSet<>();
        firsts.forEach(page -> serials.add(page.serialno()));
        if (!link.stream().allMatch(page -> serials.contains(page.serialno()))) {
            throw Recordings.damaged("a stream's first page is missing");
        }
        return firsts.stream()
                .filter(page -> startsWith(page, "\1vorbis"))
                .findFirst()
                .orElseThrow(() -> Recordings.unsupported(codecOf(firsts)))
                .serialno();
    }

    private static String codecOf(List<Page> firsts) {
        if (firsts.stream().anyMatch(page -> startsWith(page, "OpusHead"))) {
            return "Opus";
        }
        return firsts.stream().anyMatch(page -> startsWith(page, "\177FLAC")) ? "FLAC" : "an Ogg with no Vorbis in it";
    }

    private static boolean startsWith(Page page, String mark) {
        return Bytes.has(ByteBuffer.wrap(page.body_base), page.body, mark);
    }
}
