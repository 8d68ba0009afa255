package dev.hotcart.guards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A game with an add-on through which a test makes noises, deals blows and asks the contract's services. */
final class Stage implements AfterEachCallback {
    private static final TestBundle RIG = new TestBundle("rig").declaring("""
                    public static final class Log {
                        public String cues = "";
                        public double loudness;
                        public double range;
                    }
                    """).registering("""
                    registry.singleton(Log.class, Scope.WORLD);
                    registry.on("cue", SoundCue.class, (world, cue) -> world.singleton(Log.class).cues += cue.name() + " ");
                    registry.on("heard", Heard.class, (world, heard) -> world.singleton(Log.class).loudness = heard.loudness());
                    registry.on("noise", Noise.class, (world, noise) -> world.singleton(Log.class).range = noise.range());
                    registry.alias("cues", (world, entity) -> world.singleton(Log.class).cues);
                    registry.alias("loudness", (world, entity) -> world.singleton(Log.class).loudness);
                    registry.alias("lastRange", (world, entity) -> world.singleton(Log.class).range);
                    registry.edit("noise X Y RANGE", (world, call) ->
                            world.emit(new Noise(Entity.NONE, "clatter", call.number(0), call.number(1), call.number(2))));
                    registry.edit("strike NAME", (world, call) ->
                            world.run(new Damage(call.entity(0), Player.in(world), "whip", 1)));
                    registry.edit("activate NAME", (world, call) -> Signal.activate(world, call.entity(0)));
                    registry.edit("send NAME X Y", (world, call) ->
                            world.get(call.entity(0), Errand.class).go(call.number(1), call.number(2), 2));
                    registry.command("luminance X Y", (view, call) -> call.print("" + view.world()
                            .service(Lighting.class).luminance(view.world(), call.number(0), call.number(1))));
                    registry.command("muffling X Y X Y", (view, call) -> call.print("" + view.world().service(Acoustics.class)
                            .muffling(view.world(), call.number(0), call.number(1), call.number(2), call.number(3))));
                    """);

    private static byte[] rig;

    final TestGame game = new TestGame();
    private boolean rigged;

    void level(TestLevel level) {
        if (!rigged) {
            game.swap(rigJar());
            rigged = true;
        }
        game.level(level);
    }

    /** Building takes longer than most tests, so it is done once. */
    private Path rigJar() {
        try {
            if (rig == null) {
                rig = Files.readAllBytes(game.build(RIG));
            }
            return Files.write(game.folder().resolve("rig.jar"), rig);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String run(String... script) {
        return game.run(script);
    }

    double ask(String command) {
        return Double.parseDouble(game.run(command).strip());
    }

    double number(String path) {
        return game.number(path);
    }

    /** Plays until a path has a value, and returns each value that it took on the way, without repeats. */
    List<String> until(String path, String value, int mostTicks) {
        List<String> values = new ArrayList<>(List.of(game.text(path)));
        for (int tick = 0; tick < mostTicks && !game.text(path).equalsIgnoreCase(value); tick++) {
            game.run("wait 1");
            if (!game.text(path).equals(values.get(values.size() - 1))) {
                values.add(game.text(path));
            }
        }
        assertThat(game.text(path))
                .as("%s after %s, with g at %s", path, values, game.run("get g.x g.y"))
                .isEqualToIgnoringCase(value);
        return values;
    }

    /** Plays until the guard {@code g} is in a state, and returns the states that it went through. */
    List<String> until(String state) {
        return until("g.state", state, 2000);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        game.close();
    }
}
