package dev.hotcart.basics.api.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.terrain.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The exceptions to the rule that every blow harms an entity and all {@link Surroundings} act on it.
 *
 * <pre>{@code
 * registry.kind("turtle", Turtle::spawn);
 * Resistances.offer(registry, "turtle", "body from above", "water");
 * }</pre>
 */
public final class Resistances {
    private static final List<String> KNOWN = Stream.concat(
                    Surroundings.ALL.stream(),
                    Stream.of("weapon", "hazard", DamageTypes.SPIKES, DamageTypes.STOMP, DamageTypes.ROLL))
            .toList();

    /** The blows that bounce off it. */
    public final List<Resistance> resists = new ArrayList<>();

    /** The blows that pass through it, and the surroundings that leave it alone. */
    public final List<Resistance> ignores = new ArrayList<>();

    /** A body that comes from the side slower than this, in pixels per tick, is resisted. */
    public double leastSpeed;

    /** How fast a body that strikes it from above is thrown back up, or 0 for the usual speed. */
    public double bounce;

    /** Whether bodies strike it even in a game that has turned {@code basics.bodiesStrikeAll} off. */
    public boolean soft;

    /** Whether a {@link Ram#heavy} fall strikes it from the side too. */
    public boolean frail;

    /** What an entity's data says of a blow. */
    public enum Verdict {
        HARMS,
        RESISTED,
        IGNORED
    }

    /** Gives a kind the properties {@code resists}, {@code ignores} and {@code bounce}, with defaults for the first two. */
    public static void offer(Registry registry, String kind, String resistsByDefault, String ignoresByDefault) {
        Property<String> resists = Property.text("resists", resistsByDefault);
        Property<String> ignores = Property.text("ignores", ignoresByDefault);
        Property<Double> bounce = Property.number("bounce", 0, 0, 64);
        registry.extend(kind, (world, spawn) -> {
                    List<Resistance> resisted = read(spawn, resists);
                    List<Resistance> ignored = read(spawn, ignores);
                    if (!resisted.isEmpty() || !ignored.isEmpty() || spawn.get(bounce) > 0) {
                        Resistances resistances = of(world, spawn.entity());
                        resistances.resists.addAll(resisted);
                        resistances.ignores.addAll(ignored);
                        resistances.bounce = spawn.get(bounce);
                    }
                })
                .with(resists, ignores, bounce);
    }

    /** The same for a kind that by default resists nothing. */
    public static void offer(Registry registry, String kind) {
        offer(registry, kind, "", "");
    }

    /** An entity's resistances, which it is given if it has none. */
    public static Resistances of(World world, Entity entity) {
        Resistances resistances = world.find(entity, Resistances.class);
        return resistances != null ? resistances : world.add(entity, new Resistances());
    }

    /** What would become of a blow, by the target's lists alone. Asking allocates nothing. */
    public static Verdict judge(
            World world, Entity target, String type, Damage.Means means, Entity instrument, @Nullable Direction going) {
        Resistances resistances = world.find(target, Resistances.class);
        if (resistances == null) {
            return Verdict.HARMS;
        }
        Body body = world.find(target, Body.class);
        Facing facing = body == null ? Facing.RIGHT : body.facing;
        String kind = world.kindOf(instrument);
        for (int i = 0; i < resistances.ignores.size(); i++) {
            if (resistances.ignores.get(i).covers(type, means, kind, going, facing)) {
                return Verdict.IGNORED;
            }
        }
        for (int i = 0; i < resistances.resists.size(); i++) {
            if (resistances.resists.get(i).covers(type, means, kind, going, facing)) {
                return Verdict.RESISTED;
            }
        }
        return Verdict.HARMS;
    }

    /**
     * The name that an entry was meant to have. Any bundle may invent a name, so only the singular of a plural, or the reverse, is
     * taken for a slip.
     */
    public static Optional<String> meantBy(Resistance entry) {
        return KNOWN.stream()
                .filter(known -> entry.name().equals(known + "s") || known.equals(entry.name() + "s"))
                .findFirst();
    }

    private static List<Resistance> read(Spawn spawn, Property<String> property) {
        String where = "property \"" + property.name() + "\"";
        String text = spawn.get(property);
        try {
            List<Resistance> entries = Resistance.list(text);
            for (Resistance entry : entries) {
                meantBy(entry)
                        .ifPresent(known ->
                                spawn.warn(where + " names \"" + entry.name() + "\"; did you mean \"" + known + "\"?"));
            }
            return entries;
        } catch (Problem problem) {
            throw new Problem(where + ": " + problem.getMessage(), problem);
        }
    }
}
