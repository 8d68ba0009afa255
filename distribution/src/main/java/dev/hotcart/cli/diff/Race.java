package dev.hotcart.cli.diff;

import dev.hotcart.api.Problem;
import dev.hotcart.player.Script;
import dev.hotcart.runtime.past.Divergence;
import dev.hotcart.runtime.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Plays one script in two games, a tick at a time, until their worlds differ. */
final class Race {
    /** These judge one run, or write files that the other would overwrite. */
    private static final Set<String> LEFT_OUT =
            Set.of("verify", "expect", "record", "screenshot", "wav", "keep-tunables");

    private final Run left;
    private final Run right;
    private Optional<Divergence> found = Optional.empty();
    private boolean hasQuit;

    Race(Run left, Run right) {
        this.left = left;
        this.right = right;
    }

    Optional<Divergence> play(Script script) {
        while (found.isEmpty() && !hasQuit && script.hasNext()) {
            script.runNext(line -> obey(Words.split(line), script.folder()));
        }
        return found;
    }

    private void obey(List<String> words, Path folder) {
        String name = words.isEmpty() ? "" : words.get(0).toLowerCase(Locale.ROOT);
        hasQuit = name.equals("quit");
        if (name.isEmpty() || LEFT_OUT.contains(name)) {
            return;
        }
        int last = words.size() - 1;
        if (Set.of("hold", "wait").contains(name) && words.get(last).matches("[1-9]\\d{0,8}")) {
            List<String> oneTick = new ArrayList<>(words);
            oneTick.set(last, "1");
            if (right.tick() == 0) {
                compare();
            }
            for (int ticks = Integer.parseInt(words.get(last)); ticks > 0 && found.isEmpty(); ticks--) {
                runInBoth(oneTick, folder);
                compare();
            }
        } else {
            runInBoth(words, folder);
            // A recording's first lines choose its bundles and its world, and the game's own first level is no part of
            // it.
            if (right.tick() > 0) {
                compare();
            }
        }
    }

    private void runInBoth(List<String> words, Path folder) {
        left.run(words, folder);
        try {
            right.run(words, folder);
        } catch (Problem problem) {
            throw problem.at("in the second run only");
        }
    }

    private void compare() {
        found = Divergence.between(left.inquiry(), right.inquiry());
    }
}
