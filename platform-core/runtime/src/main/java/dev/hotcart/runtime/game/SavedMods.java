package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.runtime.view.ModHost;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Names a game's mods for a save, and misses those that a save names. */
final class SavedMods {
    private static final Logger LOG = LoggerFactory.getLogger(SavedMods.class);

    private SavedMods() {}

    static List<SaveFile.SavedMod> of(Game game) {
        return game.simulation()
                .schedule()
                .running()
                .filter(bundle -> bundle.rank() == Rank.MOD)
                .map(Contribution::label)
                .map(label -> new SaveFile.SavedMod(label.name(), label.version()))
                .toList();
    }

    private static List<String> absent(Game game, SaveFile save) {
        return save.mods().stream()
                .filter(mod -> !game.simulation().schedule().status(mod.name()).isActive())
                .map(SaveFile.SavedMod::toString)
                .toList();
    }

    /** Why a save does not open, with the mods whose absence may be the cause. */
    static Problem explain(Game game, SaveFile save, Problem refusal) {
        List<String> absent = absent(game, save);
        return absent.isEmpty()
                ? refusal
                : new Problem(
                        "it was played with mods that are not running (" + String.join(", ", absent)
                                + "), and without them " + refusal.getMessage(),
                        refusal);
    }

    static void tell(Game game, SaveFile save, String name) {
        List<String> absent = absent(game, save);
        if (absent.isEmpty()) {
            return;
        }
        LOG.warn(
                "{} was played with mods that are not running: {}. Their state is kept.",
                name,
                String.join(", ", absent));
        ModHost host = game.view().modHost();
        if (host != null) {
            host.miss(absent);
        }
    }
}
