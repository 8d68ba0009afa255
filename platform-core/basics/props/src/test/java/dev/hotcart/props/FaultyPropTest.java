package dev.hotcart.props;

import static dev.hotcart.testkit.Playthrough.FLOOR;
import static dev.hotcart.testkit.Playthrough.yard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.util.Collection;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FaultyPropTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    /** Takes a prop's body, sprite and signal away and then uses it, which no prop's code expects. */
    private static final TestBundle VANDAL = new TestBundle("vandal").registering("""
            registry.edit("vandalise PROP", (world, call) -> {
                world.remove(call.entity(0), Sprite.class);
                world.remove(call.entity(0), Signal.class);
                world.remove(call.entity(0), Body.class);
            });
            registry.edit("provoke PROP", (world, call) -> {
                world.add(call.entity(0), new Hidden());
                world.emit(new Activated(call.entity(0)));
            });
            """);

    @Test
    void aFaultInAnyOnePropLeavesThePlayerMoving() {
        game.swap(VANDAL);
        List<String> kinds = game.engine().game().library().bundles().stream()
                .filter(bundle -> bundle.name().equals("props"))
                .map(Contribution::kinds)
                .flatMap(Collection::stream)
                .map(KindDefinition::name)
                .toList();
        assertThat(kinds).contains("vent", "walker");

        for (String kind : kinds) {
            game.run("enable props");
            game.level(yard(100).point(kind, 800, FLOOR).named("prop"));
            game.run("hold right 10");

            assertThatThrownBy(() -> {
                        game.run("vandalise prop", "provoke prop", "wait 2");
                        game.draw(new RecordingCanvas(384, 216), 1);
                    })
                    .as(kind)
                    .hasMessageContainingAll("props", "suspended");

            double x = game.number("player.x");
            game.run("hold right jump 12");
            assertThat(game.number("player.x")).as(kind).isGreaterThan(x + 12);
            assertThat(game.flag("player.grounded")).as(kind).isFalse();
            game.level(yard(100));
        }
    }

    @Test
    void aGameWithoutPropsHasNoShellCounter() {
        game.swap(new TestBundle("reader").registering("""
                registry.alias("hud", (world, entity) -> world.run(new Hud()).entries().toString());
                """));
        game.level(yard(100).point("shell", 200, 20));
        assertThat(game.text("player.hud")).containsSubsequence("health", "shells");

        game.run("disable props");

        assertThat(game.text("player.hud")).contains("health").doesNotContain("shells");
    }
}
