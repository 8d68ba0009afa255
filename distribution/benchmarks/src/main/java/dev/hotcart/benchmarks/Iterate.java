package dev.hotcart.benchmarks;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.utils.IntBag;
import dev.hotcart.testkit.TestBundle;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Adds a velocity to a position for 10,000 entities. */
public class Iterate {
    private static final int ENTITIES = 10_000;

    @Benchmark
    public void ours(Ours state) {
        state.step();
    }

    @Benchmark
    public void peers(Artemis state) {
        state.world.process();
    }

    /** A real bundle in a real Felix. */
    @State(Scope.Benchmark)
    public static class Ours extends Running {
        public Ours() {
            super(
                    new TestBundle("drift")
                            .declaring("public static final class Position { public double x; public double y; }")
                            .declaring(
                                    "public static final class Velocity { public double x = 1; public double y = 2; }")
                            .registering("""
                            registry.component(Position.class);
                            registry.component(Velocity.class);
                            registry.system("drift", Phase.MOVE, Position.class, Velocity.class, (world, entity, position, velocity) -> {
                                position.x += velocity.x;
                                position.y += velocity.y;
                            });
                            registry.edit("populate COUNT", (world, call) -> {
                                for (int i = call.integer(0); i > 0; i--) {
                                    Entity entity = world.spawn();
                                    world.add(entity, new Position());
                                    world.add(entity, new Velocity());
                                }
                            });
                            """),
                    "populate " + ENTITIES);
        }
    }

    /** The peer. */
    @State(Scope.Benchmark)
    public static class Artemis {
        final World world =
                new World(new WorldConfigurationBuilder().with(new Drift()).build());

        public Artemis() {
            for (int i = 0; i < ENTITIES; i++) {
                world.edit(world.create()).add(new Position()).add(new Velocity());
            }
        }
    }

    public static final class Position extends Component {
        double x;
        double y;
    }

    public static final class Velocity extends Component {
        double x = 1;
        double y = 2;
    }

    /** The loop that artemis-odb's own build plugin turns an iterating system into. */
    static final class Drift extends BaseEntitySystem {
        Drift() {
            super(Aspect.all(Position.class, Velocity.class));
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Position> positions = world.getMapper(Position.class);
            ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
            IntBag entities = getEntityIds();
            int[] ids = entities.getData();
            for (int i = 0, size = entities.size(); i < size; i++) {
                Position position = positions.get(ids[i]);
                Velocity velocity = velocities.get(ids[i]);
                position.x += velocity.x;
                position.y += velocity.y;
            }
        }
    }
}
