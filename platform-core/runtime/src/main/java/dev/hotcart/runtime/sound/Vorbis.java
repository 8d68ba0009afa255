package dev.hotcart.runtime.sound;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The streams of an Ogg file, one after another, at the highest of their rates. The loop is the first one's. */
final class Vorbis implements Decoder {
    private final Deque<Link> streams = new ArrayDeque<>();
    private final int rate;
    private final int channels;
    private final long frames;
    private final Optional<Loop> loop;

    private record Link(VorbisStream stream, Upsampler upsampler) {}

    Vorbis(List<List<Ogg.Piece>> links) {
        List<VorbisStream> chain = links.stream().map(VorbisStream::new).toList();
        rate = chain.stream().mapToInt(VorbisStream::rate).max().orElseThrow();
        channels = chain.stream().mapToInt(VorbisStream::channels).max().orElseThrow();
        chain.forEach(stream -> streams.add(new Link(stream, new Upsampler(stream.channels(), stream.rate(), rate))));
        frames = streams.stream()
                .mapToLong(link -> link.upsampler().length(link.stream().frames()))
                .sum();
        Link first = streams.getFirst();
        loop = LoopComments.read(links.get(0).get(1).bytes(), first.stream().rate())
                .map(marked -> new Loop(
                        first.upsampler().length(marked.start()),
                        first.upsampler().length(marked.end())));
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
        Link link = streams.getFirst();
        VorbisStream stream = link.stream();
        if (!stream.decodePacket(frame -> link.upsampler().add(frame, stream.speakers(), out))) {
            streams.removeFirst();
        }
        return !streams.isEmpty();
    }
}
