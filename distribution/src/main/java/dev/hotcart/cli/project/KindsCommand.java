package dev.hotcart.cli.project;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.level.Property;
import dev.hotcart.level.TiledProject;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.runtime.schedule.Kinds;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "kinds",
        description = "Export a game's kinds to its Tiled project, as classes with properties, defaults and icons.")
public final class KindsCommand implements Runnable {
    @Parameters(paramLabel = "GAME", description = "A game's folder.")
    private Path game;

    @Override
    public void run() {
        System.out.println(export(GameFile.read(game)));
    }

    /** Writes the game's Tiled project, and returns its file. */
    static Path export(GameFile file) {
        Path folder = requireNonNull(file.folder());
        Path project = Home.filesIn(folder, TiledProject.ENDING).stream()
                .findFirst()
                .orElse(folder.resolve("game" + TiledProject.ENDING));
        try (Engine engine = GameBundle.start(file)) {
            Map<String, TiledProject.KindType> kinds = new TreeMap<>();
            Kinds installed = engine.game().simulation().schedule().kinds();
            for (String name : installed.directory().names()) {
                KindDefinition kind =
                        installed.directory().get(name, Owner.NOBODY).value();
                kinds.put(
                        name,
                        describe(
                                name,
                                kind,
                                installed.properties(engine.game().simulation().world(), kind),
                                engine.game()
                                        .shelf()
                                        .seenBy(kind.author().bundle().asker())));
            }
            TiledProject.update(project, List.copyOf(kinds.values()), System.err::println)
                    .forEach(Disk::write);
        }
        return project;
    }

    private static TiledProject.KindType describe(
            String name, KindDefinition kind, List<Property<?>> properties, Assets assets) {
        Asset icon = assets.find(kind.icon());
        return new TiledProject.KindType(name, properties, icon.exists() ? assets.image(icon) : null);
    }
}
