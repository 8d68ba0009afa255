package burrow;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.space.Space;
import dev.hotcart.basics.api.terrain.Solid;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A tile of soft earth. It gives way to a mole who can {@code dig} and steers into it. */
final class Loam {
    private static final Property<Boolean> SEED = Property.flag("seed", false);
    private static final int TICKS = 12;

    boolean seed;
    int dug;

    static void register(Registry registry) {
        registry.component(Loam.class);
        registry.kind("loam", (world, spawn) -> {
                    SpawnBody.fixed(world, spawn, 16, 16);
                    world.add(spawn.entity(), new Solid());
                    world.add(spawn.entity(), new Loam()).seed = spawn.get(SEED);
                })
                .with(SEED);

        List<Entity> found = new ArrayList<>();
        var dig = registry.optionalAbility("dig");
        dig.system("dig", Phase.CONTACT, Controls.class, (world, mole, controls) -> {
            if (!ahead(world, mole, controls, found).isEmpty()) {
                world.get(found.get(0), Loam.class).scrape(world, found.get(0));
            }
        });
        dig.link("digging", Pose.class, (world, pose, next) -> {
            Controls controls = world.find(pose.entity, Controls.class);
            if (controls == null || ahead(world, pose.entity, controls, found).isEmpty()) {
                next.pass();
            } else {
                pose.animation = controls.y() > 0 ? "digDown" : "dig";
            }
        });
    }

    /** The loam that a mole's paws reach, the way that it steers or jumps. */
    private static List<Entity> ahead(World world, Entity mole, Controls controls, List<Entity> found) {
        Body body = world.get(mole, Body.class);
        double x = 2 * controls.x();
        double y = controls.held("jump") ? -4 : 4 * controls.y();
        return world.service(Space.class)
                .inBox(
                        world,
                        Loam.class,
                        body.left() + x,
                        body.top() + y + 1,
                        body.right() + x,
                        body.bottom() + y - 1,
                        found);
    }

    private void scrape(World world, Entity entity) {
        Body body = world.get(entity, Body.class);
        if (++dug % (TICKS / 2) == 0) {
            world.emit(new Burst("crumbs", body.x, body.y));
            world.emit(SoundCue.at("dig", body));
        }
        if (dug >= TICKS) {
            world.despawn(entity);
            if (seed) {
                world.spawn("item", body.x, body.bottom() - 2, Map.of("item", "seed"));
            }
        }
    }
}
