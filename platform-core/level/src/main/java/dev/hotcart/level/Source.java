package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/**
 * One of the files that make up a level.
 *
 * @param path the way to it from the map's folder
 */
record Source(Asset asset, String path) {
    private static final Pattern ABSOLUTE = Pattern.compile("/|\\p{Alpha}[\\p{Alnum}+.-]*:/");

    /** A file from which other paths are measured. */
    static Source root(Asset asset) {
        return new Source(asset, "");
    }

    Source sibling(String written) {
        return new Source(asset.sibling(written.replace('\\', '/')), fromMap(written));
    }

    /** A path written in this file, as the map would have written it. */
    String fromMap(String written) {
        String target = written.replace('\\', '/');
        if (target.isEmpty() || ABSOLUTE.matcher(target).lookingAt()) {
            return target;
        }
        String joined = path.substring(0, path.lastIndexOf('/') + 1) + target;
        Deque<String> steps = new ArrayDeque<>();
        for (String step : joined.split("/", -1)) {
            if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
                steps.removeLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.addLast(step);
            }
        }
        String result = (joined.startsWith("/") ? "/" : "") + String.join("/", steps);
        return result.isEmpty() ? "." : result;
    }

    Problem problem(String cause) {
        return new Problem(asset.name() + ": " + cause);
    }

    Problem problem(int line, String cause) {
        return new Problem(message(line, cause));
    }

    /** One line, whatever the cause quotes from the file. */
    String message(int line, String cause) {
        return asset.name() + ":" + Math.max(1, line) + ": " + cause.replaceAll("\\p{Cc}", " ");
    }
}
