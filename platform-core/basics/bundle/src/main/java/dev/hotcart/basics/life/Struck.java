package dev.hotcart.basics.life;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Strikable;
import java.util.ArrayList;
import java.util.List;

/** The bodies and hazards that have just struck a target, so that one touch is one blow. */
final class Struck {
    /** A touch is over once the two have been this many pixels apart for this many ticks. */
    private static final int GAP = 3;

    private static final int PARTING_TICKS = 8;

    /** A touch that goes on strikes a creature again after this long. It never strikes a thing again. */
    private static final int REPEAT_TICKS = 32;

    final List<Touch> touches = new ArrayList<>();

    static final class Touch {
        Entity by = Entity.NONE;
        int ticks;
        int apart;
    }

    static void register(Registry registry) {
        registry.component(Struck.class);
        registry.system(
                "endTouches",
                Phase.THINK,
                Struck.class,
                Body.class,
                (world, entity, struck, body) -> struck.age(world, entity, body));
    }

    static boolean isBy(World world, Entity target, Entity attacker) {
        Struck struck = world.find(target, Struck.class);
        for (int i = 0; struck != null && i < struck.touches.size(); i++) {
            if (struck.touches.get(i).by.equals(attacker)) {
                return true;
            }
        }
        return false;
    }

    static void note(World world, Entity target, Entity attacker) {
        Struck struck = world.find(target, Struck.class);
        Touch touch = new Touch();
        touch.by = attacker;
        (struck != null ? struck : world.add(target, new Struck())).touches.add(touch);
    }

    private void age(World world, Entity entity, Body body) {
        boolean repeats = !world.has(entity, Strikable.class);
        for (int i = touches.size() - 1; i >= 0; i--) {
            Touch touch = touches.get(i);
            Body other = world.find(touch.by, Body.class);
            touch.ticks = Math.min(touch.ticks + 1, REPEAT_TICKS);
            touch.apart = other != null && isNear(body, other) ? 0 : touch.apart + 1;
            if (touch.apart > PARTING_TICKS || (repeats && touch.ticks == REPEAT_TICKS)) {
                touches.remove(i);
            }
        }
        if (touches.isEmpty()) {
            world.remove(entity, Struck.class);
        }
    }

    private static boolean isNear(Body body, Body other) {
        return Math.abs(body.x - other.x) < body.halfWidth + other.halfWidth + GAP
                && Math.abs(body.y - other.y) < body.halfHeight + other.halfHeight + GAP;
    }
}
