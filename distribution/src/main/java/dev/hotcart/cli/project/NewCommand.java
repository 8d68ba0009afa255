package dev.hotcart.cli.project;

import dev.hotcart.player.Home;
import dev.hotcart.runtime.game.GameFile;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Write a working project, named after its folder.",
        subcommands = {NewCommand.OfAddon.class, NewCommand.OfGame.class})
public final class NewCommand {
    @Command(name = "addon", description = "Write a small add-on with a test.")
    static final class OfAddon implements Runnable {
        @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
        private Path folder;

        @Override
        public void run() {
            Scaffold scaffold = new Scaffold(folder, "addon", "Addon", "Hold up while falling to glide");
            scaffold.add("try.tmx", "addon/try.tmx");
            scaffold.write();
            announce("add-on", folder);
        }
    }

    @Command(name = "game", description = "Write a game with a level, a Tiled project and a bundle of its own.")
    static final class OfGame implements Runnable {
        private static final List<String> ART =
                List.of("highland.tsx", "highland.png", "sky.png", "mountains.png", "hills.png");

        @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
        private Path folder;

        @Override
        public void run() {
            Scaffold scaffold = new Scaffold(folder, "game", "Rules", "The game's own rules");
            scaffold.add(GameFile.NAME, "game/game.toml");
            scaffold.add("levels/first.tmx", "game/first.tmx");
            ART.forEach(file ->
                    scaffold.copy("art/" + file, Home.demo().resolve("art").resolve(file)));
            scaffold.write();
            KindsCommand.export(GameFile.read(folder));
            announce("game", folder);
        }
    }

    private static void announce(String sort, Path folder) {
        System.out.println("Wrote the " + sort + " " + ProjectName.of(folder).shortName() + " in " + folder
                + ". To play it while you edit it:");
        System.out.println("  hotcart dev " + Shell.USERS.argument(folder));
    }
}
