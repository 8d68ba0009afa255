package dev.hotcart.guards.watcher;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Shape;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.combat.api.Armoury;
import dev.hotcart.guards.sight.Cone;
import dev.hotcart.stealth.api.Ears;
import dev.hotcart.stealth.api.Errand;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Guard;
import dev.hotcart.stealth.api.Heading;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The {@code guard} kind: a body that suits the view, senses, legs and a duty. */
final class GuardKind {
    private static final Property<String> CONE = Property.text("cone", "guard");
    private static final Property<Properties.Reference> PATROL = Property.object("patrol");
    private static final Property<Duty.GiveUp> GIVE_UP = Property.choice("giveUp", Duty.GiveUp.RETURN);
    private static final Property<Integer> HEALTH = Property.integer("health", 3, 1, 9999);
    private static final Property<Double> TURN = Property.number("turn", 0, -360, 360);
    private static final Property<Double> HEARING = Property.number("hearing", 1, 0, 16);
    private static final Property<Boolean> OPENS_DOORS = Property.flag("opensDoors", true);

    private static final Property<String> WEAPON = Property.text("weapon", "");
    private static final Property<Double> WEAPON_RANGE = Property.number("weaponRange", 44, 0, 4096);

    private static final Property<Integer> HEIGHT = Property.integer("height", 40, 10, 256);
    private static final double WIDTH = 14;
    private static final double FOOTPRINT_WIDTH = 12;
    private static final double FOOTPRINT_HEIGHT = 8;

    private final Resource<Cone> cones;
    private final Function<World, PatrolLines> lines;
    private final Viewpoint viewpoint = new Viewpoint();

    private GuardKind(Resource<Cone> cones, Function<World, PatrolLines> lines) {
        this.cones = cones;
        this.lines = lines;
    }

    static void register(Registry registry, Resource<Cone> cones) {
        GuardKind kind = new GuardKind(cones, registry.perLevel(PatrolLines::new));
        registry.component(Duty.class);
        registry.kind(Guard.KIND, kind::spawn)
                .with(
                        Facing.PROPERTY,
                        Watchers.THRESHOLD,
                        CONE,
                        PATROL,
                        GIVE_UP,
                        HEALTH,
                        HEIGHT,
                        TURN,
                        HEARING,
                        OPENS_DOORS,
                        WEAPON,
                        WEAPON_RANGE);
        Resistances.offer(registry, Guard.KIND);
        registry.kind("patrol", (world, spawn) -> {
            if (!PatrolLines.isLine(spawn.object())) {
                spawn.warn("a patrol must be a polyline or a polygon");
            }
        });
        registry.system("fitGuards", Phase.INPUT, kind::fitAll);
        registry.link("guardPose", Pose.class, new GuardPoses())
                .onlyWith(Duty.class)
                .last();
        registry.on("defeatGuard", Died.class, GuardKind::defeat);
        registry.want(Sheets.tags("guard", "idle", "walk", "run", "search", "grab", "leap", "hurt")
                .forKind(Guard.KIND));
        registry.want(Sheets.tags("guard", "idleFront", "walkFront", "runFront", "idleBack", "walkBack", "runBack")
                .forKind(Guard.KIND));
    }

    private void spawn(World world, Spawn spawn) {
        Entity entity = spawn.entity();
        MapObject object = spawn.object();
        boolean line = PatrolLines.isLine(object);
        Body body = world.add(
                entity,
                Body.standingOn(
                        line ? object.x(0) : spawn.x(), line ? object.y(0) : spawn.y(), WIDTH, spawn.get(HEIGHT)));
        body.facing = spawn.get(Facing.PROPERTY);
        Guard guard = world.add(entity, new Guard());
        guard.postX = body.x;
        guard.postY = body.y;
        Eyes eyes = Watchers.addEyes(world, spawn, CONE, cones);
        eyes.activity = guard.state;

        Duty duty = world.add(entity, new Duty());
        duty.height = spawn.get(HEIGHT);
        duty.giveUp = spawn.get(GIVE_UP);
        duty.weapon = Armoury.weaponOf(world, spawn, WEAPON);
        duty.weaponRange = spawn.get(WEAPON_RANGE);
        duty.heading = Heading.of(body, eyes) + spawn.get(TURN);
        lines.apply(world).of(object, spawn.get(PATROL), body).ifPresent(patrol -> assign(duty, patrol));
        if (viewpoint.isOverhead(world)) {
            fit(world, entity, body, true);
            eyes.turn = spawn.get(TURN);
        }

        world.add(entity, new Ears()).keenness = spawn.get(HEARING);
        world.add(entity, new Errand()).opensDoors = spawn.get(OPENS_DOORS);
        world.add(entity, new Weight());
        world.add(entity, Health.of(spawn.get(HEALTH)));
        world.add(entity, new Signal());
        world.add(entity, Sprite.of("guard", "idle"));
    }

    private static void assign(Duty duty, MapObject line) {
        duty.loops = line.form() == Shape.Form.POLYGON;
        duty.patrol = IntStream.range(0, 2 * line.points())
                .mapToDouble(i -> i % 2 == 0 ? line.x(i / 2) : line.y(i / 2))
                .toArray();
    }

    private void fitAll(World world) {
        Store<Duty> guards = world.store(Duty.class);
        boolean overhead = guards.size() > 0 && viewpoint.isOverhead(world);
        for (int i = 0; i < guards.size(); i++) {
            Body body = world.get(guards.entity(i), Body.class);
            if (overhead != (2 * body.halfHeight == FOOTPRINT_HEIGHT)) {
                fit(world, guards.entity(i), body, overhead);
            }
        }
    }

    /** Resizes a guard for a view, and leaves its feet and its post's where they are. */
    private static void fit(World world, Entity entity, Body body, boolean overhead) {
        double before = body.y;
        body.halfWidth = (overhead ? FOOTPRINT_WIDTH : WIDTH) / 2;
        body.resize(overhead ? FOOTPRINT_HEIGHT : world.get(entity, Duty.class).height);
        body.grounded = overhead;
        world.get(entity, Guard.class).postY += body.y - before;
        world.get(entity, Eyes.class).turn = 0;
    }

    private static void defeat(World world, Died died) {
        if (world.has(died.entity(), Duty.class) || world.has(died.entity(), WatchAnimal.class)) {
            Body body = world.get(died.entity(), Body.class);
            world.emit(SoundCue.at("defeat", body));
            world.emit(new Burst("puff", body.x, body.y));
        }
    }
}
