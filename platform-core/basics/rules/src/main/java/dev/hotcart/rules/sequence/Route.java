package dev.hotcart.rules.sequence;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.signal.Signal;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A sequence as it is drawn.
 *
 * @param owner the object of class {@code sequence}
 * @param line the polyline, which may be the same object
 */
record Route(MapObject owner, MapObject line) {
    static final Property<Sequence.Mode> MODE = Property.choice("mode", Sequence.Mode.ALL);
    static final Property<Integer> DELAY = Property.integer("delay", 0, 0, Integer.MAX_VALUE);
    static final Property<List<Integer>> DELAYS = Property.integers("delays");

    private static final Logger LOG = LoggerFactory.getLogger(Route.class);
    private static final int TRIGGER = 1;
    private static final int FIRST_MEMBER = 2;

    int members() {
        return line.points() - FIRST_MEMBER;
    }

    /** The sequence that the properties describe, with no entities in it yet. */
    Sequence plan() {
        // The polyline wins: the object may have its class's defaults, which nobody chose.
        Properties properties = line.properties().over(owner.properties());
        Sequence sequence = new Sequence();
        sequence.mode = MODE.from(properties);
        for (int delay : delays(properties)) {
            Sequence.Member member = new Sequence.Member();
            member.delay = delay;
            sequence.members.add(member);
        }
        return sequence;
    }

    private List<Integer> delays(Properties properties) {
        int delay = DELAY.from(properties);
        List<Integer> delays = DELAYS.from(properties);
        if (delays.isEmpty()) {
            return Collections.nCopies(members(), delay);
        }
        if (delays.stream().anyMatch(ticks -> ticks < 0)) {
            throw new Problem("property \"delays\" is " + delays + ", but a delay must be 0 or more");
        }
        if (delays.size() == line.points() && delays.get(0) == 0 && delays.get(TRIGGER) == 0) {
            return delays.subList(FIRST_MEMBER, delays.size());
        }
        if (delays.size() != members()) {
            throw new Problem("property \"delays\" lists " + delays.size() + " but needs " + members()
                    + ": give one delay for each member, from the polyline's third point on");
        }
        return delays;
    }

    /** Fills in the entities that the points lie on. */
    void match(World world, Targets targets, Sequence sequence) {
        sequence.trigger = world.entityOf(objectAt(targets, TRIGGER));
        for (int i = 0; i < members(); i++) {
            MapObject object = objectAt(targets, FIRST_MEMBER + i);
            Entity entity = world.entityOf(object);
            sequence.members.get(i).entity = entity;
            // An object that waits for its bundle has no body yet, and may well get a signal.
            if (world.has(entity, Body.class) && !world.has(entity, Signal.class)) {
                LOG.warn(
                        "{}: {}: {} lies on {}, but a \"{}\" cannot be activated, so the sequence will wait until it is"
                                + " gone; move the point or delete it",
                        world.level().file().name(),
                        owner.describe(),
                        describe(FIRST_MEMBER + i),
                        object.describe(),
                        object.type());
            }
        }
    }

    private MapObject objectAt(Targets targets, int point) {
        return targets.at(line.x(point), line.y(point), owner)
                .orElseThrow(() -> new Problem(describe(point) + " lies on nothing; move it onto the sequence's "
                                + (point == TRIGGER ? "trigger" : "member"))
                        .at(owner.describe()));
    }

    private String describe(int point) {
        return "point " + (point + 1) + " at (" + plain(line.x(point)) + ", " + plain(line.y(point)) + ")";
    }

    private static String plain(double pixels) {
        return BigDecimal.valueOf(Math.round(pixels * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
