package dev.hotcart.mixer;

import dev.hotcart.api.host.PcmSource;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import dev.hotcart.testkit.TestSound;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A game folder with test tones among its assets, and a player to hear them. */
final class Studio implements AfterEachCallback {
    /** The amplitude of a tone. */
    static final double LOUD = 0.5;

    /** Where the player's ears are. */
    static final int X = 500;

    static final int Y = 100;

    private static final TestBundle CUES = new TestBundle("cues").registering("""
            registry.edit("cue NAME X [CHANNEL]", (world, call) -> {
                SoundCue cue = new SoundCue(call.text(0), call.integer(1), world.get(Player.in(world), Body.class).y);
                world.emit(call.arguments().size() > 2 ? new ChannelCue(cue, call.integer(2)) : cue);
            });
            registry.command("click NAME", (view, call) -> view.world().run(new UiSound(view, call.text(0))));
            registry.system("chime", Phase.THINK, world -> {
                if (world.tick() == 1000) {
                    world.emit(new SoundCue("low", 500, 100));
                }
            });
            """);

    private static byte[] cues;

    final TestGame game = new TestGame();

    /** Opens the game. Its add-on has the commands {@code cue} and {@code click}, and cues "low" in tick 1000. */
    Studio open() {
        if (cues == null) {
            cues = new FileAsset(CUES.build(game.folder().resolve("cues.jar"), TestGame.classPathBundles())).bytes();
        }
        Disk.write(game.folder().resolve("cues.jar"), cues);
        game.write("room.tmx", room().xml());
        game.write("game.toml", "name = 'Studio'\nlevel = 'room.tmx'\nbundles = ['audio', 'cues.jar']");
        game.open(game.folder());
        return this;
    }

    static TestLevel room() {
        return new TestLevel(80, 20).point("player", X, Y + Player.HEIGHT / 2.0);
    }

    /** Writes {@code assets/PATH.toml}: a sine that is held for so many seconds, after some other settings. */
    Studio tone(String path, String note, double seconds, String settings) {
        game.write("assets/" + path + ".toml", """
                %s
                step = %s
                [[track]]
                wave = "sine"
                notes = "%s"
                volume = %s
                """.formatted(settings, seconds, note, LOUD));
        return this;
    }

    Studio tone(String path, String note, double seconds) {
        return tone(path, note, seconds, "");
    }

    Studio file(String path, byte[] content) {
        Disk.write(game.folder().resolve("assets/" + path), content);
        return this;
    }

    TestSound hear(String... script) {
        return TestSound.during(game, script);
    }

    List<String> warnings() {
        return game.log().stream()
                .filter(line -> line.startsWith("WARN") || line.startsWith("ERROR"))
                .toList();
    }

    /** The greatest step between two samples of a clean sine. */
    static double steepness(double amplitude, double hertz) {
        return amplitude * 2 * Math.PI * hertz / PcmSource.RATE;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        game.close();
    }
}
