package dev.hotcart.runtime.world;

import dev.hotcart.api.asset.Asset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Names files by their way from the folder in which a game began, which holds wherever the game is installed.
 *
 * @param root the steps of that folder's name
 */
record MapIds(List<String> root) {
    private static final String PREFIX = "map:";

    /** The ids of a game that is in a level, and has this {@linkplain Travels#home way home}. */
    static MapIds seenFrom(Asset level, String home) {
        return new MapIds(steps(level.name() + "/../" + home));
    }

    static boolean isId(String text) {
        return text.startsWith(PREFIX);
    }

    /** A file's name without its folder and ending. */
    static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\.[^.]*$", "");
    }

    String of(Asset file) {
        return PREFIX + way(root, steps(file.name()));
    }

    /** The id of what a path in a file refers to. */
    String of(Asset file, String written) {
        return PREFIX + way(root, steps(file.name() + "/../" + written));
    }

    Asset file(String id, Asset level) {
        List<String> target = steps(String.join("/", root) + "/" + id.substring(PREFIX.length()));
        return level.sibling(way(folderOf(level), target));
    }

    String homeFrom(Asset level) {
        return way(folderOf(level), root);
    }

    private static List<String> folderOf(Asset file) {
        return steps(file.name() + "/..");
    }

    private static List<String> steps(String path) {
        List<String> steps = new ArrayList<>();
        for (String step : Normalizer.normalize(path, Normalizer.Form.NFC).split("/", -1)) {
            if (step.equals("..") && !steps.isEmpty()) {
                steps.remove(steps.size() - 1);
            } else if (!step.isEmpty() && !step.equals(".")) {
                // A bundle's name in front of an asset's is no part of the way.
                steps.add(steps.isEmpty() ? step.substring(step.indexOf(':') + 1) : step);
            }
        }
        steps.remove("");
        return steps;
    }

    private static String way(List<String> from, List<String> to) {
        int shared = 0;
        while (shared < Math.min(from.size(), to.size()) && from.get(shared).equals(to.get(shared))) {
            shared++;
        }
        List<String> way = new ArrayList<>(Collections.nCopies(from.size() - shared, ".."));
        way.addAll(to.subList(shared, to.size()));
        return String.join("/", way);
    }
}
