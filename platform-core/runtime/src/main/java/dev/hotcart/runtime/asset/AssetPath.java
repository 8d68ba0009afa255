package dev.hotcart.runtime.asset;

import dev.hotcart.runtime.names.Qualified;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A path among the assets, with no {@code .} or {@code ..} left in it.
 *
 * @param qualifier the bundle that it names, or an empty string
 */
record AssetPath(String qualifier, String path) {
    /** Reads a path of which any step may be qualified, as in {@code sounds/alice:boom.toml}. */
    static AssetPath of(String typed) {
        String qualifier = "";
        Deque<String> steps = new ArrayDeque<>();
        for (String written : typed.split("[/\\\\]", -1)) {
            qualifier = Qualified.isQualified(written) ? Qualified.qualifier(written) : qualifier;
            String step = Qualified.bare(written);
            if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
                steps.removeLast();
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return new AssetPath(qualifier, String.join("/", steps));
    }

    boolean leadsOut() {
        return path.equals("..") || path.startsWith("../");
    }

    /** Whether it starts at the root of some system's disk. */
    static boolean isAbsolute(String written) {
        return written.matches("(?s)([A-Za-z]:)?[/\\\\].*");
    }

    /** A path without its ending. Files that differ only in their endings are one asset to those who name it. */
    static String stem(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') ? path.substring(0, dot) : path;
    }

    /** The path with a bundle's name in front of the file's. */
    static String qualifyFile(String bundle, String path) {
        int file = path.lastIndexOf('/') + 1;
        return path.substring(0, file) + Qualified.of(bundle, path.substring(file));
    }
}
