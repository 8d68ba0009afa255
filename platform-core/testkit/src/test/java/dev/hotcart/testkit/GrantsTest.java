package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each ability adds to a bird's score in each tick: 1 by a system, 10 by a link and 100 by a handler. */
class GrantsTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void hatchTwoBirds() {
        game.swap(new TestBundle("birds").declaring("""
                public static final class Bird { public int walk; public int fly; }
                public record Turn(Entity subject) implements Personal {}
                private static void score(World world, Entity entity, String ability, int points) {
                    Bird bird = world.get(entity, Bird.class);
                    if (ability.equals("fly")) { bird.fly += points; } else { bird.walk += points; }
                }""").registering("""
                registry.component(Bird.class);
                registry.kind("bird", (world, spawn) -> world.add(spawn.entity(), new Bird()));
                registry.system("begin", Phase.INPUT, Bird.class, (world, entity, bird) -> {
                    bird.walk = bird.fly = 0;
                    world.emit(world.run(new Turn(entity)));
                });
                for (String name : new String[] {"walk", "fly"}) {
                    Parts parts = name.equals("fly") ? registry.optionalAbility(name) : registry.ability(name);
                    parts.system(name, Phase.THINK, Bird.class, (world, entity, bird) -> score(world, entity, name, 1));
                    parts.link(name, Turn.class, (world, turn, next) -> { score(world, turn.subject(), name, 10); next.pass(); });
                    parts.on(name, Turn.class, (world, turn) -> score(world, turn.subject(), name, 100));
                }
                registry.alias("flies", (world, entity) -> world.can(entity, "fly"));
                registry.edit("teach ABILITY HAS", (world, call) ->
                        world.grant(world.store(Bird.class).entity(0), call.text(0), call.text(1).equals("yes")));
                registry.edit("leave", (world, call) -> world.travel("", "", world.store(Bird.class).entity(0)));
                """));
        game.level(new TestLevel(9, 9)
                .point("bird", 0, 0)
                .named("a")
                .point("bird", 9, 9)
                .named("b"));
    }

    private String scoresAfter(String... commands) {
        game.run(commands);
        return game.run("wait 1", "get a.bird.walk a.bird.fly b.bird.walk b.bird.fly");
    }

    @Test
    void anOptionalAbilityIsNobodysUntilItIsGrantedOrEnabled() {
        assertThat(scoresAfter()).isEqualTo("111 0 111 0");
        assertThat(scoresAfter("teach fly yes")).isEqualTo("111 111 111 0");
        assertThat(game.run("get a.flies b.flies")).isEqualTo("true false");
        assertThat(scoresAfter("enable fly", "teach fly no")).isEqualTo("111 0 111 111");
        assertThat(scoresAfter("disable fly")).isEqualTo("111 0 111 0");
    }

    @Test
    void anOrdinaryAbilityCanBeTakenFromOneAndGrantedWhileItIsDisabled() {
        assertThat(scoresAfter("teach walk no")).isEqualTo("0 0 111 0");
        assertThat(scoresAfter("disable walk", "teach walk yes")).isEqualTo("111 0 0 0");
    }

    @Test
    void grantsAreSavedRewoundAndTakenAlong() {
        assertThat(scoresAfter("wait 5", "teach fly yes", "wait 5", "save a.save", "rewind 8"))
                .isEqualTo("111 0 111 0");
        assertThat(scoresAfter("load a.save", "leave", "wait 1")).isEqualTo("111 111 111 0");
    }

    @Test
    void aMisspeltAbilityIsRefusedWithTheNearest() {
        assertThat(game.failure("teach flyy yes")).contains("did you mean \"fly\"");
    }
}
