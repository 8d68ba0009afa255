package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OnlyWithTest {
    @RegisterExtension
    final TestGame game = TestGame.of();

    private static TestBundle scales(String more) {
        return new TestBundle("scales").declaring("""
                public static final class Lead { public int grams = 5; }
                public static final class Weighing implements Personal {
                    Entity entity;
                    int grams;
                    public Entity subject() { return entity; }
                }
                """).registering("""
                registry.component(Lead.class);
                registry.kind("feather", (world, spawn) -> {});
                registry.kind("sinker", (world, spawn) -> world.add(spawn.entity(), new Lead()));
                registry.edit("melt THING", (world, call) -> world.remove(call.entity(0), Lead.class));
                registry.link("lead", Weighing.class, (world, weighing, next) -> {
                    weighing.grams += world.get(weighing.entity, Lead.class).grams;
                    next.pass();
                }).onlyWith(Lead.class).first();
                registry.link("rest", Weighing.class, (world, weighing, next) -> weighing.grams++);
                registry.alias("grams", (world, entity) -> {
                    Weighing weighing = new Weighing();
                    weighing.entity = entity;
                    return world.run(weighing).grams;
                });
                """ + more);
    }

    @Test
    void aLinkRunsOnlyForThoseWhoHaveItsComponentThroughRewindsAndSwaps() {
        Path jar = game.swap(scales(""));
        game.level(new TestLevel(9, 9).point("feather", 0, 0).point("sinker", 0, 0));
        String ask = "get feather.grams sinker.grams";

        assertThat(game.run(ask)).isEqualTo("1 6");
        assertThat(game.run("wait 5", "melt sinker", "wait 1", ask)).isEqualTo("1 1");
        assertThat(game.run("rewind 4", ask)).isEqualTo("1 6");
        game.swap(jar);
        assertThat(game.run(ask)).isEqualTo("1 6");
    }

    @Test
    void itIsRefusedOnAnythingButALinkOfAPersonalChain() {
        Path jar = game.build(scales("registry.system(\"idle\", Phase.THINK, world -> {}).onlyWith(Lead.class);"));

        assertThat(game.failure("swap " + jar.getFileName())).contains("idle", "Personal chain");
    }

    @Test
    void aLinkThatHasPassedAnEntityOverRunsOnceItGainsTheComponent() {
        game.swap(scales("""
                registry.edit("fill THING", (world, call) -> world.add(call.entity(0), new Lead()));
                registry.edit("replace THING", (world, call) -> world.despawn(call.entity(0)));
                registry.edit("cast", (world, call) -> world.spawn("sinker", 0, 0));
                """));
        game.level(new TestLevel(9, 9).point("feather", 0, 0));

        assertThat(game.run("wait 2", "get feather.grams")).isEqualTo("1");
        assertThat(game.run("fill feather", "get feather.grams")).isEqualTo("6");
        assertThat(game.run("wait 2", "melt feather", "wait 1", "get feather.grams"))
                .isEqualTo("1");
        assertThat(game.run("rewind 2", "get feather.grams")).isEqualTo("6");
        assertThat(game.run("melt feather", "get feather.grams")).isEqualTo("1");
        // The newcomer takes the feather's place in every table.
        assertThat(game.run("replace feather", "cast", "get sinker.grams")).isEqualTo("6");
    }

    @Test
    void aChainOfAHundredLinksPassesOverJustThoseThatAnEntityLacks() {
        game.swap(scales("""
                for (int i = 0; i < 100; i++) {
                    var order = registry.link("gram" + i, Weighing.class, (world, weighing, next) -> {
                        weighing.grams += 10;
                        next.pass();
                    });
                    if (i % 25 != 7) order.onlyWith(Lead.class);
                }
                """));
        game.level(new TestLevel(9, 9).point("feather", 0, 0).point("sinker", 0, 0));

        assertThat(game.run("get feather.grams sinker.grams feather.grams")).isEqualTo("41 1006 41");
    }
}
