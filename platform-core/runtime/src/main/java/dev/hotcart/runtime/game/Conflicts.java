package dev.hotcart.runtime.game;

import dev.hotcart.runtime.schedule.Schedule;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs each conflict between bundles once, for as long as it lasts. */
final class Conflicts {
    private static final Logger LOG = LoggerFactory.getLogger(Conflicts.class);

    private @Nullable Schedule followed;
    private List<String> standing = List.of();

    void report(Schedule schedule) {
        if (schedule != followed) {
            followed = schedule;
            List<String> now = schedule.warnings();
            now.stream().filter(warning -> !standing.contains(warning)).forEach(warning -> LOG.warn("{}", warning));
            standing = now;
        }
    }
}
