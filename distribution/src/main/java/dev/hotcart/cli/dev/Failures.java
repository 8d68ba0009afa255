package dev.hotcart.cli.dev;

import dev.hotcart.api.Problem;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.cli.play.Panel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The reloads that have failed. Each is printed once, and stays over the game until it is mended. */
final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);
    private static final int RED = 0xFFFF8080;
    private static final int MOST_LINES = 8;

    /** The folders before a file's name at the start of a line, for which the picture has no room. */
    private static final Pattern FOLDERS = Pattern.compile("^(\\w:)?/[^:]*/(?=[^/:]+:)");

    private final Map<Object, String> messages = new LinkedHashMap<>();
    private final Map<Object, String> unreported = new LinkedHashMap<>();
    private volatile List<String> shown = List.of();

    /** Does some work on a subject, and returns whether it succeeded. That settles the subject's earlier failure. */
    boolean attempt(Object subject, Runnable work) {
        try {
            work.run();
            forget(subject);
            return true;
        } catch (RuntimeException e) {
            LOG.debug("{} was not reloaded", subject, e);
            unreported.put(subject, e instanceof Problem ? e.getMessage() : subject + " was not reloaded: " + e);
            return false;
        }
    }

    /** Tries again what has failed, and does not report the same failure twice. */
    void retry(Object subject, Runnable work) {
        if (has(subject) && !attempt(subject, work)) {
            unreported.remove(subject, messages.get(subject));
        }
    }

    void forget(Object subject) {
        unreported.remove(subject);
        messages.remove(subject);
        show();
    }

    boolean has(Object subject) {
        return unreported.containsKey(subject) || messages.containsKey(subject);
    }

    /** Tells of the new failures. They go to the terminal bare, in the form that editors can follow. */
    void report() {
        if (!unreported.isEmpty()) {
            unreported.values().stream().distinct().forEach(System.err::println);
            System.err.println("The game plays on as it was; save again to retry.");
            messages.putAll(unreported);
            unreported.clear();
            show();
        }
    }

    /** Puts the new failures in front of a problem that they may have caused. */
    Problem before(Problem problem) {
        return new Problem(
                Stream.concat(unreported.values().stream(), Stream.of(problem.getMessage()))
                        .collect(Collectors.joining("\n")),
                problem);
    }

    private void show() {
        shown = messages.values().stream()
                .distinct()
                .flatMap(String::lines)
                .filter(line -> !line.strip().equals("^"))
                .map(line -> FOLDERS.matcher(line).replaceFirst(""))
                .limit(MOST_LINES)
                .toList();
    }

    /** Call it on the game thread. */
    void draw(Canvas canvas) {
        List<String> lines = shown;
        if (!lines.isEmpty()) {
            Panel.banner(canvas, lines, RED);
        }
    }
}
