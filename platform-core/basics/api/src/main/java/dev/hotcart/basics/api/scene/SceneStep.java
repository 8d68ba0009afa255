package dev.hotcart.basics.api.scene;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Names;
import dev.hotcart.api.Order;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.basics.api.actor.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One tick of one step of a scene, and the chain that gives the step's word its meaning.
 *
 * <pre>{@code
 * SceneStep.define(registry, "shake", List.of("ticks"),
 *         (world, value, data) -> new Shake(value.number(), data.get("ticks").integer(20)),
 *         (world, step, shake) -> {
 *             world.emit(shake);
 *             return SceneStep.Outcome.DONE;
 *         });
 * }</pre>
 */
public final class SceneStep {
    /** In a file, the name of the player whom the scene is about. */
    public static final String SUBJECT = "player";

    /** In a file, the name of whatever started the scene. */
    public static final String SOURCE = "self";

    public Entity subject = Entity.NONE;
    public Entity source = Entity.NONE;

    /** How many ticks the step has taken so far: 0 as it begins. */
    public int ticks;

    /** Whether the player is skipping. Have the step's lasting effect at once, and leave out what is only for show. */
    public boolean skipping;

    private final List<Word> words = new ArrayList<>();
    private String word = "";
    private @Nullable Data data;
    private boolean playing;
    private @Nullable Outcome outcome;
    private @Nullable Problem problem;

    /** How a step stands after a tick. */
    public enum Outcome {
        /** The scene goes on with the step's {@code then}. */
        DONE,
        /** It could not be done, and the scene goes on with its {@code else}. */
        FAILED,
        /** It needs another tick. */
        GOING
    }

    /** Reads a step when its file is checked, and again before each tick. It must change nothing. */
    @FunctionalInterface
    public interface Reader<T> {
        /** Is given the value of the step's word, and the whole step for its other keys. */
        T read(World world, Data value, Data step);
    }

    /** Does one tick of a step. What it must remember between ticks, it keeps in the world. */
    @FunctionalInterface
    public interface Performer<T> {
        Outcome perform(World world, SceneStep step, T values);
    }

    /**
     * A word that some running bundle has.
     *
     * @param addOn the add-on that has it, or an empty string for the game and for what ships
     */
    public record Word(String name, String addOn, List<String> keys) {
        public boolean isMeantBy(String typed) {
            return typed.equals(name) || (!addOn.isEmpty() && typed.equals(addOn + ":" + name));
        }
    }

    /**
     * Adds a word to scene files, as a part of the same name. The game's word beats an add-on's, and an add-on's beats a
     * shipped one. A {@link Problem} from either function is a mistake in the file, and never a fault.
     *
     * @param keys the other keys that the step may have
     */
    public static <T> Order define(
            Parts parts, String name, List<String> keys, Reader<T> reader, Performer<T> performer) {
        return parts.link(name, SceneStep.class, (world, step, next) -> {
            Word own = new Word(name, Names.addOn(), keys);
            Data data = step.data;
            if (data != null && own.isMeantBy(step.word)) {
                try {
                    T values = reader.read(world, data.get(step.word), data);
                    step.outcome = step.playing ? performer.perform(world, step, values) : Outcome.DONE;
                } catch (Problem mistake) {
                    step.problem = mistake;
                }
            } else {
                step.words.add(own);
                next.pass();
            }
        });
    }

    /** The words of all running bundles, the foremost first. */
    public static List<Word> words(World world) {
        return world.run(new SceneStep()).words;
    }

    /** Has a step read by its word's bundle, and throws what that finds wrong. */
    public static void check(World world, String word, Data table) {
        new SceneStep().ask(world, word, table);
    }

    /** Has this tick of a step played by its word's bundle. A mistake in the step is a {@link Problem}. */
    public Outcome play(World world, String typed, Data table) {
        playing = true;
        return ask(world, typed, table);
    }

    private Outcome ask(World world, String typed, Data table) {
        word = typed;
        data = table;
        world.run(this);
        if (problem != null) {
            throw problem;
        }
        if (outcome == null) {
            throw table.get(typed).problem("no running bundle has this step");
        }
        return outcome;
    }

    /**
     * The entities that a value of the step names: {@link #SUBJECT}, {@link #SOURCE}, or objects by their name. Those that
     * are gone are left out, and a name that the level never had is a {@link Problem}.
     */
    public List<Entity> find(World world, Data value) {
        String name = value.text().strip();
        if (name.equalsIgnoreCase(SUBJECT) || name.equalsIgnoreCase(SOURCE)) {
            return Stream.of(name.equalsIgnoreCase(SUBJECT) ? subject : source)
                    .filter(world::exists)
                    .toList();
        }
        Set<String> names = new TreeSet<>(List.of(SUBJECT, SOURCE));
        List<Entity> found = new ArrayList<>();
        for (MapObject object : world.level().objects()) {
            names.add(object.name().strip());
            if (!name.isEmpty() && object.name().strip().equals(name)) {
                found.add(world.entityOf(object));
            }
        }
        world.store(Body.class).forEach((entity, body) -> {
            if (!name.isEmpty() && world.nameOf(entity).equals(name)) {
                found.add(entity);
            }
        });
        if (found.isEmpty()) {
            throw value.problem("nothing in " + world.level().file().name() + " is named \"" + name + "\""
                    + Names.closeTo(name, names)
                            .map(near -> "; did you mean \"" + near + "\"?")
                            .orElse(""));
        }
        return found.stream().distinct().filter(world::exists).toList();
    }
}
