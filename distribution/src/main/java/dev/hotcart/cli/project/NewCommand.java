package dev.hotcart.cli.project;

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
        private static final List<String> FILES = List.of(
                GameFile.NAME,
                "levels/first.tmx",
                "art/tiles.tsx",
                "assets/theme.toml",
                "assets/menus.toml",
                "assets/hud.toml",
                "assets/music/title.toml",
                "assets/music/ending.toml",
                "assets/sprites/hero.toml",
                "assets/sprites/hand.toml",
                "assets/sprites/heart.toml",
                "assets/sprites/checkpoint.toml");
        private static final List<String> PICTURES = List.of(
                "art/tiles",
                "art/sky",
                "assets/icon",
                "assets/sprites/hero",
                "assets/sprites/heart",
                "assets/sprites/life",
                "assets/sprites/checkpoint",
                "assets/sprites/exit",
                "assets/sprites/hand",
                "assets/skins/panel",
                "assets/skins/button",
                "assets/skins/focus",
                "assets/skins/heading");

        @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
        private Path folder;

        @Override
        public void run() {
            Scaffold scaffold = new Scaffold(folder, "game", "Rules", "The game's own rules");
            FILES.forEach(path -> scaffold.add(path, "game/" + path));
            PICTURES.forEach(path -> scaffold.copy(path + ".png", "game/" + path + ".png"));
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
