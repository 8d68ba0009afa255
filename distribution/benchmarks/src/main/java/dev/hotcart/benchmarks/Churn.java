package dev.hotcart.benchmarks;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.utils.IntBag;
import dev.hotcart.testkit.TestBundle;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Each tick makes 1,000 entities of two components, and destroys those that have lived for ten ticks. */
public class Churn {
    private static final int BORN = 1_000;
    private static final int LIFETIME = 10;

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
            super(new TestBundle("sparks")
                    .declaring("public static final class Position { public double x; public double y; }")
                    .declaring("public static final class Age { public int ticks; }")
                    .registering("""
                            registry.component(Position.class);
                            registry.component(Age.class);
                            registry.system("churn", Phase.THINK, world -> {
                                Store<Age> ages = world.store(Age.class);
                                for (int i = 0, size = ages.size(); i < size; i++) {
                                    if (++ages.at(i).ticks == %d) {
                                        world.despawn(ages.entity(i));
                                    }
                                }
                                for (int i = 0; i < %d; i++) {
                                    Entity entity = world.spawn();
                                    world.add(entity, new Position()).x = i;
                                    world.add(entity, new Age());
                                }
                            });
                            """.formatted(LIFETIME, BORN)));
        }
    }

    /** The peer, with an archetype and pooled components. */
    @State(Scope.Benchmark)
    public static class Artemis {
        final World world =
                new World(new WorldConfigurationBuilder().with(new Sparks()).build());
    }

    public static final class Position extends PooledComponent {
        double x;
        double y;

        @Override
        protected void reset() {
            x = 0;
            y = 0;
        }
    }

    public static final class Age extends PooledComponent {
        int ticks;

        @Override
        protected void reset() {
            ticks = 0;
        }
    }

    static final class Sparks extends BaseEntitySystem {
        private @Nullable Archetype spark;

        Sparks() {
            super(Aspect.all(Age.class));
        }

        @Override
        protected void initialize() {
            spark = new ArchetypeBuilder().add(Position.class).add(Age.class).build(world);
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Age> ages = world.getMapper(Age.class);
            ComponentMapper<Position> positions = world.getMapper(Position.class);
            IntBag entities = getEntityIds();
            int[] ids = entities.getData();
            for (int i = 0, size = entities.size(); i < size; i++) {
                if (++ages.get(ids[i]).ticks == LIFETIME) {
                    world.delete(ids[i]);
                }
            }
            for (int i = 0; i < BORN; i++) {
                positions.get(world.create(spark)).x = i;
            }
        }
    }
}
