package dev.hotcart.actors.file;

import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.SoundCue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is heard and seen as an actor enters a state, lands or dies.
 *
 * @param blasts how many more times the particles go off, here and there on the body
 */
public record Effects(
        List<String> sounds,
        List<String> particles,
        @Nullable Shake shake,
        int blasts) {
    public static final Effects NONE = new Effects(List.of(), List.of(), null, 0);
    public static final Effects DEFEAT = new Effects(List.of("defeat"), List.of("puff", "ember"), null, 0);

    static final List<String> KEYS = List.of("sound", "particles", "shake", "blasts");

    private static final int TICKS_BETWEEN_BLASTS = 4;

    /** Reads a table that holds nothing else. */
    static Effects readAlone(Data table) {
        table.allowOnly(KEYS.toArray(String[]::new));
        return read(table);
    }

    static Effects read(Data table) {
        Data shake = table.get("shake");
        if (shake.isPresent() && (!shake.isList() || shake.items().size() != 2)) {
            throw shake.problem("it must be [pixels, ticks], such as [3, 30]");
        }
        return new Effects(
                names(table.get("sound"), "sounds"),
                names(table.get("particles"), "particles"),
                shake.isPresent()
                        ? new Shake(
                                shake.items().get(0).within(0, 64).number(),
                                shake.items().get(1).within(0, 600).integer())
                        : null,
                table.get("blasts").within(0, 100).integer(0));
    }

    private static List<String> names(Data value, String folder) {
        return (value.isList() ? value.items() : List.of(value))
                .stream()
                        .map(item -> item.asset(folder, ""))
                        .filter(name -> !ActorWords.isNone(name))
                        .toList();
    }

    public void play(World world, Body body) {
        burst(world, body.x, body.y);
        finish(world, body);
    }

    /** The same, with the particles at both feet. */
    public void playUnderfoot(World world, Body body) {
        burst(world, body.left(), body.bottom());
        burst(world, body.right(), body.bottom());
        finish(world, body);
    }

    private void burst(World world, double x, double y) {
        for (int i = 0; i < particles.size(); i++) {
            world.emit(new Burst(particles.get(i), x, y));
        }
    }

    private void finish(World world, Body body) {
        for (int i = 0; i < sounds.size(); i++) {
            world.emit(SoundCue.at(sounds.get(i), body));
        }
        if (shake != null) {
            world.emit(shake);
        }
        for (int blast = 1; blast <= blasts; blast++) {
            double x = body.left() + 2 * body.halfWidth * world.random();
            double y = body.top() + 2 * body.halfHeight * world.random();
            for (String effect : particles) {
                world.emit(new Burst(effect, x, y), TICKS_BETWEEN_BLASTS * blast);
            }
        }
    }
}
