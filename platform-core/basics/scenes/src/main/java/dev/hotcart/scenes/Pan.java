package dev.hotcart.scenes;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Named;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.scene.SceneEnded;
import dev.hotcart.basics.api.scene.SceneStep;
import dev.hotcart.basics.api.show.Framing;
import java.util.List;

/** The word {@code camera}. The camera follows an unseen body, which glides to what the scene shows and stays with it. */
@Named("scenePan")
final class Pan {
    private static final int TICKS = 45;

    Entity target = Entity.NONE;
    double fromX;
    double fromY;
    double toX;
    double toY;
    int ticks;
    int length;

    /** Whether it is going back to the subject, where the usual camera takes over. */
    boolean homing;

    private record Shot(Data target, int ticks, boolean meanwhile) {}

    static void register(Registry registry) {
        registry.component(Pan.class);
        registry.singleton(Rig.class, Scope.WORLD);
        SceneStep.define(registry, "camera", List.of("ticks", "meanwhile"), Pan::read, Pan::play);
        registry.system("panInScene", Phase.CONTACT, Pan.class, Body.class, (world, entity, pan, body) -> {
            pan.ticks = Math.min(pan.length, pan.ticks + 1);
            pan.place(world, body);
            if (pan.homing && pan.ticks == pan.length) {
                putAway(world);
            }
        });
        registry.on("endPan", SceneEnded.class, (world, ended) -> putAway(world));
        registry.link("panInScene", Framing.class, Pan::frame).first();
    }

    /** What the scene is showing: the unseen body, or else the subject. */
    static Entity focus(World world, Entity subject) {
        Entity mark = world.singleton(Rig.class).mark;
        return world.exists(mark) ? mark : subject;
    }

    static void hurry(World world) {
        Entity mark = world.singleton(Rig.class).mark;
        Pan pan = world.find(mark, Pan.class);
        if (pan != null) {
            pan.ticks = pan.length;
            pan.place(world, world.get(mark, Body.class));
        }
    }

    private static void putAway(World world) {
        Rig rig = world.singleton(Rig.class);
        if (world.exists(rig.mark)) {
            world.despawn(rig.mark);
        }
        rig.mark = Entity.NONE;
    }

    private static Shot read(World world, Data value, Data data) {
        return new Shot(
                Effects.name(value),
                Effects.ticks(data.get("ticks"), TICKS),
                data.get("meanwhile").flag(false));
    }

    private static SceneStep.Outcome play(World world, SceneStep step, Shot shot) {
        if (step.ticks == 0) {
            Entity target = Places.first(world, step, shot.target);
            Body goal = Places.of(world, target);
            if (goal == null) {
                return SceneStep.Outcome.FAILED;
            }
            Body present = world.find(focus(world, step.subject), Body.class);
            begin(world, present == null ? goal : present, goal, target, step.skipping ? 0 : shot.ticks).homing =
                    target.equals(step.subject);
        }
        return Effects.doneIf(step.skipping || shot.meanwhile || step.ticks >= shot.ticks);
    }

    private static Pan begin(World world, Body from, Body goal, Entity target, int length) {
        Rig rig = world.singleton(Rig.class);
        if (!world.exists(rig.mark)) {
            rig.mark = world.spawn();
            world.add(rig.mark, Body.standingOn(from.x, from.y, 0, 0));
        }
        Pan pan = world.add(rig.mark, new Pan());
        pan.target = target;
        pan.fromX = from.x;
        pan.fromY = from.y;
        pan.toX = goal.x;
        pan.toY = goal.y;
        pan.length = length;
        pan.place(world, world.get(rig.mark, Body.class));
        return pan;
    }

    private void place(World world, Body mark) {
        Body goal = world.find(target, Body.class);
        if (goal != null) {
            toX = goal.x;
            toY = goal.y;
        }
        double share = progress(ticks);
        mark.x = fromX + (toX - fromX) * share;
        mark.y = fromY + (toY - fromY) * share;
    }

    /** How much of the way it has gone after some ticks. It starts and stops gently. */
    private double progress(int elapsed) {
        double time = elapsed >= length ? 1 : (double) Math.max(0, elapsed) / length;
        return time * time * (3 - 2 * time);
    }

    /** The picture starts from wherever it was, which the world does not know, and arrives with the unseen body. */
    private static void frame(World world, Framing framing, Link.Next next) {
        Entity mark = world.singleton(Rig.class).mark;
        Pan pan = world.find(mark, Pan.class);
        if (pan == null) {
            next.pass();
            return;
        }
        framing.target = mark;
        if (framing.cut || pan.ticks >= pan.length) {
            framing.x = world.get(mark, Body.class).x;
            framing.y = world.get(mark, Body.class).y;
        } else {
            double before = pan.progress(pan.ticks - 1);
            double share = (pan.progress(pan.ticks) - before) / (1 - before);
            framing.x += (pan.toX - framing.x) * share;
            framing.y += (pan.toY - framing.y) * share;
        }
    }

    /** Knows the unseen body. */
    @Named("sceneCamera")
    static final class Rig {
        Entity mark = Entity.NONE;
    }
}
