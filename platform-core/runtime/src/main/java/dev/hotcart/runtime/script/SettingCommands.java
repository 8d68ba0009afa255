package dev.hotcart.runtime.script;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.Lookup;
import dev.hotcart.runtime.game.Presets;
import dev.hotcart.runtime.game.TunablesWriter;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.view.WindowChoice;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The commands that change how the game is shown, or write its settings. */
final class SettingCommands {
    private static final Logger LOG = LoggerFactory.getLogger(SettingCommands.class);

    private SettingCommands() {}

    static List<Command> all() {
        return List.of(
                new Command(
                        "full-screen ON",
                        "Makes the player's window fill the screen, or not",
                        call -> call.game().view().singleton(WindowChoice.class).choose(Literals.flag(call.text(0)))),
                new Command(
                        "playback ON",
                        "While on, as in a recording, actions go to the world alone and no menu can pause it",
                        call -> call.game().view().playBack(Literals.flag(call.text(0)))),
                new Command(
                        "preset SORT NAME...",
                        "Begins a recording: puts a switch as it was, whether or not anything has that name",
                        SettingCommands::preset),
                new Command(
                        "keep-tunables",
                        "Writes into game.toml the tunables that have been set since they were last kept",
                        SettingCommands::keepTunables));
    }

    private static void keepTunables(Invocation call) {
        Game game = call.game();
        Path folder = game.file().folder();
        if (folder == null) {
            throw new Problem("the sandbox has no " + GameFile.NAME + " to write; open a game's folder");
        }
        Map<String, String> values = new TreeMap<>();
        game.lifecycle().switches().tunables().forEach((name, value) -> {
            Tunable tunable = game.library().tunables().get(name);
            if (tunable != null && game.unkeptTunables().contains(name)) {
                values.put(name, tunable.show(value));
            }
        });
        List<String> written = TunablesWriter.write(folder.resolve(GameFile.NAME), values, key -> meaning(game, key));
        game.unkeptTunables().removeAll(values.keySet());
        if (written.isEmpty()) {
            LOG.info("{} has every tunable that has been set already", GameFile.NAME);
        } else {
            LOG.info("Wrote {} to {}", String.join(", ", written), GameFile.NAME);
        }
    }

    private static String meaning(Game game, String key) {
        try {
            return Lookup.tunable(game.library(), key).name();
        } catch (Problem unknown) {
            return key;
        }
    }

    private static void preset(Invocation call) {
        Game game = call.game();
        Presets presets = game.recorder().presets();
        game.switchTo(
                presets.apply(
                        game.lifecycle().switches(),
                        call.arguments(),
                        call.terminal().folder()),
                call.words());
    }
}
