package dev.hotcart.guards.sight;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Seating;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.space.Trig;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Glimpse;
import dev.hotcart.stealth.api.Guard;
import dev.hotcart.stealth.api.Heading;
import dev.hotcart.stealth.api.Lighting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Has every pair of {@link Eyes} look for the players. */
public final class Sight {
    /** How far below the top of a body its eyes are, in pixels, when it is seen from the side. */
    private static final double BROW = 6;

    private final Resource<Cone> cones;

    private final Viewpoint viewpoint = new Viewpoint();
    private final Glimpse glimpse = new Glimpse();
    private final Ray ray = new Ray();

    private final BooleanSupplier feels;

    /** The light on each player, in the order of their store. */
    private double[] lights = new double[Seating.MOST_SEATS];

    /** Each player's body in the same order, unless they are dead. */
    private final List<@Nullable Body> targets = new ArrayList<>();

    private Sight(Registry registry, Resource<Cone> cones) {
        feels = registry.tunable(
                "noticeTouch", true, "Whether a guard notices a player whom he touches, however dark it is");
        this.cones = cones;
    }

    public static Sight register(Registry registry) {
        Resource<Cone> cones = registry.resource(ConeReader::read, ConeReader::names);
        Sight sight = new Sight(registry, cones);
        registry.system("look", Phase.CONTACT, sight::lookAll).last();
        registry.draw("cones", new ConePainter(cones)::draw);
        return sight;
    }

    /** The cones, for the kinds that name one. */
    public Resource<Cone> cones() {
        return cones;
    }

    /** Whether a watcher touches something other than the player, or would see it. */
    public boolean notices(World world, Entity watcher, Entity thing, boolean overhead) {
        Body body = world.get(watcher, Body.class);
        Body target = world.get(thing, Body.class);
        Eyes eyes = world.get(watcher, Eyes.class);
        Cone cone = cones.find(eyes.cone);
        if (cone == null || Lengths.between(body, target.x, target.y) > cone.reach() + body.halfHeight) {
            return body.overlaps(target);
        }
        glimpse.watcher = watcher;
        double light = world.service(Lighting.class).luminanceOn(world, thing, target);
        return body.overlaps(target) || makesOut(world, eyes, body, target, light, overhead);
    }

    /** How far above a body's centre its eyes are. */
    static double eyeHeight(Body body, boolean overhead) {
        return overhead ? 0 : Math.max(0, body.halfHeight - BROW);
    }

    private void lookAll(World world) {
        Store<Eyes> watchers = world.store(Eyes.class);
        if (watchers.size() == 0) {
            return;
        }
        Store<Player> players = world.store(Player.class);
        lights = lights.length < players.size() ? new double[players.size()] : lights;
        targets.clear();
        for (int i = 0; i < players.size(); i++) {
            Body target = living(world, players.entity(i));
            targets.add(target);
            lights[i] =
                    target == null ? 0 : world.service(Lighting.class).luminanceOn(world, players.entity(i), target);
        }
        boolean overhead = viewpoint.isOverhead(world);
        for (int i = 0; i < watchers.size(); i++) {
            Entity watcher = watchers.entity(i);
            Body body = world.find(watcher, Body.class);
            if (watchers.at(i).shut) {
                watchers.at(i).sees = false;
                watchers.at(i).suspicion = 0;
            } else if (body != null && !world.isFrozen(watcher)) {
                Eyes eyes = watchers.at(i);
                eyes.sees = false;
                glimpse.watcher = watcher;
                choose(world, eyes, body, overhead);
                boolean inSight = glimpse.visible;
                world.run(glimpse);
                // A link may have done something to whoever was seen.
                for (int player = 0; inSight && player < players.size(); player++) {
                    targets.set(player, living(world, players.entity(player)));
                }
                eyes.deceived = inSight && !glimpse.visible && players.size() > 1;
            }
        }
    }

    private static @Nullable Body living(World world, Entity player) {
        return StateMachine.MOVEMENT.isIn(world, player, Movement.DEAD) ? null : world.find(player, Body.class);
    }

    /** Makes the glimpse one of a player in sight or, if there is none, of the present target. The chain takes one a tick. */
    private void choose(World world, Eyes eyes, Body body, boolean overhead) {
        Store<Player> players = world.store(Player.class);
        int present = 0;
        for (int i = 0; i < players.size(); i++) {
            present = players.entity(i).equals(eyes.target) ? i : present;
        }
        glimpse.visible = false;
        glimpse.touching = false;
        for (int turn = 0; turn < players.size() && !glimpse.visible; turn++) {
            int i = (present + turn + (eyes.deceived ? 1 : 0)) % players.size();
            Body target = targets.get(i);
            glimpse.touching = target != null
                    && body.overlaps(target)
                    && feels.getAsBoolean()
                    && world.has(glimpse.watcher, Guard.class);
            glimpse.visible =
                    glimpse.touching || (target != null && makesOut(world, eyes, body, target, lights[i], overhead));
            present = glimpse.visible ? i : present;
        }
        eyes.target = players.size() == 0 ? Entity.NONE : players.entity(present);
        Body target = players.size() == 0 ? null : targets.get(present);
        glimpse.target = eyes.target;
        glimpse.distance = target == null ? 0 : Lengths.between(body, target.x, target.y);
    }

    private boolean makesOut(World world, Eyes eyes, Body body, Body target, double light, boolean overhead) {
        Cone cone = cones.find(eyes.cone);
        double eyeY = body.y - eyeHeight(body, overhead);
        double dx = target.x - body.x;
        double dy = target.y - eyeY;
        if (cone == null || Lengths.of(dx, dy) > cone.reach()) {
            return false;
        }
        double gaze = Math.toRadians(Heading.of(body, eyes));
        double cosine = Trig.cos(gaze);
        double sine = Trig.sin(gaze);
        Area area = cone.holding(eyes, dx * cosine + dy * sine, dy * cosine - dx * sine);
        return area != null
                && cone.reveals(eyes, area, light)
                && (isClear(world, body, eyeY, target.x, target.y)
                        || isClear(world, body, eyeY, target.x, target.y - eyeHeight(target, overhead)));
    }

    private boolean isClear(World world, Body body, double eyeY, double x, double y) {
        ray.between(body.x, eyeY, x, y).self = glimpse.watcher;
        ray.layer = body.layer;
        return !world.service(Terrain.class).cast(world, ray);
    }
}
