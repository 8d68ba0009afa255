package dev.hotcart.runtime.view;

import dev.hotcart.api.Message;
import dev.hotcart.runtime.log.LogLine;
import java.util.List;
import java.util.stream.Stream;

/** The latest lines of the log and of requests' results. Any thread may add to it. */
public final class Messages {
    private static final int MOST = 200;

    /** Replaced whole, so that reading it each step costs nothing. */
    private volatile List<Message> latest = List.of();

    private long count;

    public void log(LogLine line) {
        switch (line.level()) {
            case ERROR -> add(Message.Sort.ERROR, line.message());
            case WARN -> add(Message.Sort.WARNING, line.message());
            case INFO -> add(Message.Sort.NEWS, line.message());
            default -> {}
        }
    }

    public synchronized void add(Message.Sort sort, String text) {
        Stream<Message> kept = latest.stream().skip(latest.size() < MOST ? 0 : 1);
        latest =
                Stream.concat(kept, Stream.of(new Message(++count, sort, text))).toList();
    }

    List<Message> latest() {
        return latest;
    }
}
