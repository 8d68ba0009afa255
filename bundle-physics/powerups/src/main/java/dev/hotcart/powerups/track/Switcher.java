package dev.hotcart.powerups.track;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Named;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sprite;
import org.jspecify.annotations.Nullable;

/** A line that puts a player who crosses it on the collision layer, and at the depth, of the side that they reach. */
public final class Switcher {
    private static final Property<Path> BEFORE = Property.choice("before", Path.A);
    private static final Property<Path> AFTER = Property.choice("after", Path.B);
    private static final Property<Depth> BEFORE_DEPTH = Property.choice("beforeDepth", Depth.KEEP);
    private static final Property<Depth> AFTER_DEPTH = Property.choice("afterDepth", Depth.KEEP);
    private static final Property<Boolean> GROUNDED = Property.flag("groundedOnly", false);

    /** A body that ends up this far past the line, in pixels, was put there and did not cross. */
    private static final double FURTHEST = 64;

    /** Of the upright line that a point stands for, in pixels. */
    private static final double USUAL_LENGTH = 64;

    /** Over any of the map's foreground layers. */
    private static final int FRONT_LAYER = Layers.OVERLAY - 1000;

    /** Whether the line runs across, so that "before" is above it and not to its left. */
    boolean level;

    boolean groundedOnly;
    Side before = new Side();
    Side after = new Side();

    /** A collision layer. */
    enum Path {
        A,
        B,
        KEEP
    }

    /** Where a player is drawn, against the map's foreground. */
    enum Depth {
        BEHIND,
        FRONT,
        KEEP
    }

    /** What reaching one side does. */
    static final class Side {
        Path path = Path.KEEP;
        Depth depth = Depth.KEEP;
    }

    /** Where the switchers last saw a player, which tells each of them the side, even beyond its ends. */
    @Named("switcherSighting")
    static final class Sighting {
        double x;
        double y;

        Sighting of(Body body) {
            x = body.x;
            y = body.y;
            return this;
        }
    }

    public static void register(Registry registry) {
        registry.component(Switcher.class);
        registry.component(Sighting.class);
        registry.trait(
                Player.KIND, Sighting.class, (world, player) -> new Sighting().of(world.get(player, Body.class)));
        registry.kind("switcher", Switcher::spawn).with(BEFORE, AFTER, BEFORE_DEPTH, AFTER_DEPTH, GROUNDED);
        registry.system("switchers", Phase.SETTLE, Sighting.class, Body.class, Switcher::watch);
        registry.on("unswitch", Respawned.class, (world, respawned) -> {
            Sighting sighting = world.find(respawned.entity(), Sighting.class);
            if (sighting != null) {
                sighting.of(world.get(respawned.entity(), Body.class));
                show(world, respawned.entity(), Depth.BEHIND);
            }
        });
    }

    private static void spawn(World world, Spawn spawn) {
        Box box = spawn.object().bounds();
        Switcher switcher = world.add(spawn.entity(), new Switcher());
        switcher.level = box.width() > box.height();
        switcher.groundedOnly = spawn.get(GROUNDED);
        switcher.before.path = spawn.get(BEFORE);
        switcher.before.depth = spawn.get(BEFORE_DEPTH);
        switcher.after.path = spawn.get(AFTER);
        switcher.after.depth = spawn.get(AFTER_DEPTH);
        boolean hasLength = box.width() != box.height();
        double length = Math.max(box.height(), USUAL_LENGTH);
        world.add(spawn.entity(), hasLength ? Body.filling(box) : Body.standingOn(spawn.x(), spawn.y(), 0, length));
    }

    private static void watch(World world, Entity player, Sighting last, Body body) {
        Store<Switcher> switchers = world.store(Switcher.class);
        for (int i = 0; i < switchers.size(); i++) {
            Side reached = switchers.at(i).sideReached(world.get(switchers.entity(i), Body.class), last, body);
            if (reached != null) {
                body.layer = reached.path == Path.KEEP ? body.layer : reached.path == Path.A ? 0 : 1;
                show(world, player, reached.depth);
            }
        }
        last.of(body);
    }

    private @Nullable Side sideReached(Body line, Sighting last, Body body) {
        double past = level ? body.y - line.y : body.x - line.x;
        boolean wasAfter = level ? last.y >= line.y : last.x >= line.x;
        boolean abreast =
                level ? Math.abs(body.x - line.x) <= line.halfWidth : Math.abs(body.y - line.y) <= line.halfHeight;
        if (wasAfter == (past >= 0) || !abreast || Math.abs(past) >= FURTHEST || (groundedOnly && !body.grounded)) {
            return null;
        }
        return wasAfter ? before : after;
    }

    private static void show(World world, Entity player, Depth depth) {
        Sprite sprite = world.find(player, Sprite.class);
        if (sprite != null && depth != Depth.KEEP) {
            sprite.layer = depth == Depth.FRONT ? FRONT_LAYER : Layers.PLAYER;
        }
    }
}
