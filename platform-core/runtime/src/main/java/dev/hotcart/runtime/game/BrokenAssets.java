package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.log.Logging;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.event.Level;

/** Loads every asset of a game, for whatever must fail if one is broken. */
public final class BrokenAssets {
    private BrokenAssets() {}

    /** The cause of each. An asset is broken if it does not load, or if its loader logs an error. A warning is advice. */
    public static List<String> of(Game game) {
        List<String> causes = new ArrayList<>();
        Logging.Subscription errors = Logging.listen(line -> {
            if (line.level() == Level.ERROR) {
                causes.add(line.message());
            }
        });
        try (errors) {
            causes.addAll(game.checkAssets());
        }
        for (Problem fault = game.takeReport(); fault != null; fault = game.takeReport()) {
            causes.add(fault.getMessage());
        }
        return causes.stream().map(game.shelf()::withOrigin).distinct().toList();
    }
}
