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
}
