package dev.hotcart.runtime.sound;

import dev.hotcart.api.Problem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The streams of an Ogg file, one after another. The loop is the first one's. */
final class Vorbis implements Decoder {
    private final Deque<VorbisStream> streams = new ArrayDeque<>();
    private final int rate;
    private final int channels;
    private final long frames;
    private final Optional<Loop> loop;

    Vorbis(List<List<Ogg.Piece>> links) {
        links.forEach(packets -> streams.add(new VorbisStream(packets)));
        rate = streams.getFirst().rate();
        for (VorbisStream stream : streams) {
            if (stream.rate() != rate) {
                throw new Problem("it is a chain of streams at %d and %d Hz; export it again at one rate"
                        .formatted(rate, stream.rate()));
            }
        }
        channels = streams.stream().mapToInt(VorbisStream::channels).max().orElseThrow();
        frames = streams.stream().mapToLong(VorbisStream::frames).sum();
        loop = LoopComments.read(links.get(0).get(1).bytes(), rate);
    }

    @Override
    public int rate() {
        return rate;
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public long frames() {
        return frames;
    }

    @Override
    public Optional<Loop> loop() {
        return loop;
    }

    @Override
    public boolean decodeInto(Samples out) {
        if (!streams.getFirst().decodeInto(out)) {
            streams.removeFirst();
        }
        return !streams.isEmpty();
    }
}
