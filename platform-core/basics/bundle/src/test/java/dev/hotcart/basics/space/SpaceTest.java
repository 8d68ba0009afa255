package dev.hotcart.basics.space;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SpaceTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    /** Scatters seeded bodies, and holds plain and snapshot answers against a look at every one. */
    private static final TestBundle SURVEY =
            new TestBundle("survey").declaring("""
            public static final class Marked {}

            public static final class Tally { public int found; public int wrong; }

            static void ask(World world, Space space, Random random, Tally tally) {
                double x = random.nextInt(2000) - 1000;
                double y = random.nextInt(600) - 300;
                double size = random.nextInt(8) == 0 ? 900 : random.nextInt(120);
                List<Entity> boxed = new ArrayList<>();
                List<Entity> circled = new ArrayList<>();
                Entity nearest = Entity.NONE;
                double least = Math.nextUp(size);
                Store<Marked> all = world.store(Marked.class);
                for (int i = 0; i < all.size(); i++) {
                    Body body = world.get(all.entity(i), Body.class);
                    double dx = Math.max(0, Math.abs(body.x - x) - body.halfWidth);
                    double dy = Math.max(0, Math.abs(body.y - y) - body.halfHeight);
                    if (Math.abs(body.x - x) < size + body.halfWidth && Math.abs(body.y - y) < size + body.halfHeight) {
                        boxed.add(all.entity(i));
                    }
                    if (dx * dx + dy * dy < size * size) {
                        circled.add(all.entity(i));
                    }
                    if (Lengths.between(body, x, y) < least) {
                        least = Lengths.between(body, x, y);
                        nearest = all.entity(i);
                    }
                }
                boolean right = space.inBox(world, Marked.class, x - size, y - size, x + size, y + size, new ArrayList<>()).equals(boxed)
                        && space.inCircle(world, Marked.class, x, y, size, new ArrayList<>()).equals(circled)
                        && space.nearest(world, Marked.class, x, y, size, Entity.NONE).equals(nearest);
                tally.found += boxed.size();
                tally.wrong += right ? 0 : 1;
            }
            """).registering("""
            registry.component(Marked.class);
            registry.singleton(Tally.class, Scope.WORLD);
            registry.edit("scatter COUNT", (world, call) -> {
                Random random = new Random(call.integer(0));
                for (int i = 0; i < call.integer(0); i++) {
                    Entity entity = world.spawn();
                    int most = i % 20 == 0 ? 400 : 40;
                    world.add(entity, Body.standingOn(random.nextInt(2000) - 1000, random.nextInt(600) - 300, 2 + random.nextInt(most), 2 + random.nextInt(most)));
                    if (i % 4 != 0 || i % 20 == 0) {
                        world.add(entity, new Marked());
                    }
                }
            });
            registry.edit("survey", (world, call) -> {
                Space plain = world.service(Space.class);
                for (Space space : List.of(plain, plain.snapshot())) {
                    Random random = new Random(1);
                    for (int i = 0; i < 500; i++) {
                        ask(world, space, random, world.singleton(Tally.class));
                    }
                }
            });
            """);

    @Test
    void itFindsExactlyWhatALookAtEveryBodyFindsInTheSameOrder() {
        game.swap(SURVEY);

        game.run("scatter 10", "survey", "scatter 600", "survey");

        assertThat(game.number("tally.found")).isGreaterThan(10_000);
        assertThat(game.number("tally.wrong")).isZero();
    }
}
