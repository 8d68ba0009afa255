package dev.hotcart.actors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.runtime.game.AssetReview;
import dev.hotcart.testkit.TestBundle;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeysTest extends Stage {
    @Test
    void aFileIsLikeAnotherAndAnObjectOverridesBoth() {
        save("imp", "size = [10, 12]\nhealth = 4\ndamage = 2\nsheet = 'heart'\ncomponents.weight.gravity = 0.5");
        save("ogre", "like = 'imp'\nsize = [30, 50]\nlowHeight = 20");

        game.level(yard().point("ogre", 300, GROUND)
                .point("ogre", 400, GROUND)
                .named("chief")
                .with("health", 9)
                .point("imp", 500, GROUND));
        game.run("spawn ogre 600 320 name=late damage=5");

        assertThat(game.run(
                        "get chief.body.halfWidth chief.y chief.stature.lowHeight chief.health chief.weight.gravity"))
                .isEqualTo("15 295 20 9 0.5");
        assertThat(game.run("get late.health late.hazard.amount late.sprite.sheet imp.y"))
                .isEqualTo("4 5 heart 314");
    }

    @Test
    void anEditReachesThoseInPlayAndLeavesThemTheirWoundsAndStates() {
        String states = "states.first = { move = 'wait', go.second = 'after 2' }\nstates.second = { move = 'wait' }\n";
        play(300, "health = 5\ndamage = 1\n" + states);
        game.run("wait 10", "set imp.health 3", "set imp.hazard.amount 7");

        save("imp", "health = 8\ndamage = 1\nsize = [20, 40]\n" + states.replace("'wait' }", "'patrol', speed = 2 }"));
        game.run("wait 5");

        assertThat(game.run("get imp.health imp.health.max imp.hazard.amount imp.y imp.x imp.behaviour.state"))
                .isEqualTo("6 8 7 300 310 second");

        save("imp", "states.other.move = 'wait'");
        assertThat(game.run("wait 1", "get imp.health.max imp.hazard.enabled imp.behaviour.state"))
                .isEqualTo("1 false other");
    }

    @Test
    void aWrongEditKeepsTheLastGoodVersionForOldAndNewActors() {
        play(300, "health = 5");

        for (String wrong : List.of("health = 'lots'", "health = = 2", "health = 2\ncomponents.weight.gravty = 1")) {
            save("imp", wrong);
            game.run("wait 2", "spawn imp 400 320 name=new" + wrong.length());

            assertThat(game.run("get new" + wrong.length() + ".health")).isEqualTo("5");
        }
        assertThat(game.log())
                .filteredOn(line -> line.contains("imp.toml") && line.contains("last good version"))
                .hasSize(3);
    }

    @Test
    void thePlayerIsPatchedLikeAnyActor() {
        game.level(yard());
        assertThat(game.run("get player.body.halfHeight player.health")).isEqualTo("20 3");

        save("player.patch", "size = [10, 20]");
        assertThat(game.run("wait 1", "get player.body.halfWidth player.y player.stature.lowHeight player.health"))
                .isEqualTo("5 310 15 3");

        save("player.patch", "size = [30, 50]\nlowHeight = 25\nhealth = 7");
        game.level(yard());
        assertThat(game.run("get player.y player.stature.lowHeight player.health"))
                .isEqualTo("295 25 7");
    }

    @Test
    void aHiddenActorIsNothingButABodyUntilItIsActivated() {
        game.swap(new TestBundle("bell")
                .registering("registry.edit(\"ring WHO\", (world, call) -> Signal.activate(world, call.entity(0)));"));
        play(100, "hidden = true\nhealth = 2\ndamage = 1");

        assertThat(game.failure("wait 5", "expect player.health == 3", "get imp.health"))
                .contains("health");
        assertThat(game.run("ring imp", "wait 1", "get imp.health player.health"))
                .isEqualTo("2 2");
    }

    @Test
    void eachMistakeIsReportedWithItsFileKeyAndCause() {
        List<List<String>> mistakes = List.of(
                List.of("helth = 3", "helth: ", "did you mean \"health\""),
                List.of("health = 0", "health: ", "from 1 to 9999"),
                List.of("size = 30", "size: ", "[width, height]"),
                List.of("size = [0, 5]", "size[0]: ", "from 1 to 1024"),
                List.of("size = [8, 8]\nlowHeight = 9", "lowHeight: ", "from 1 to 8"),
                List.of("like = 'playr'", "like: ", "did you mean \"player\""),
                List.of("like = 'm6'", "like: ", "circle"),
                List.of("resists = 'fire from nowhere'", "resists: ", "the sides are"),
                List.of("states.a.move = 'patrl'", "states.a.move: ", "did you mean \"patrol\""),
                List.of("states.a = { move = 'flee', sped = 1 }", "states.a.sped: ", "did you mean \"speed\""),
                List.of("states.a = { move = 'wait', go.b = 'hurt' }", "states.a.go.b: ", "no state \"b\""),
                List.of("states.a = { move = 'wait', go.a = 'aftr 3' }", "states.a.go.a: ", "did you mean \"after\""),
                List.of("states.a = { move = 'wait', go.a = 'after' }", "states.a.go.a: ", "after TICKS"),
                List.of("states.a = { move = 'wait', go.a = 'near far' }", "states.a.go.a: ", "a number"),
                List.of("states.a = { move = 'wait', go.a = 'hurt or' }", "states.a.go.a: ", "lacks a condition"),
                List.of("states.a.move = 'wait'\nphases.b.start = 'a'", "phases.b.when: ", "missing"));
        for (int i = 0; i < mistakes.size(); i++) {
            save("m" + i, mistakes.get(i).get(0));
        }
        game.level(yard());

        List<String> causes = game.engine().game().checkAssets();

        for (int i = 0; i < mistakes.size(); i++) {
            String place = "m" + i + ".toml: " + mistakes.get(i).get(1);
            String cause = mistakes.get(i).get(2);
            assertThat(causes).as(place).anyMatch(line -> line.contains(place) && line.contains(cause));
        }
        assertThat(game.failure("spawn m0 0 0 facing=left")).contains("m0.toml: helth");
        assertThat(AssetReview.of(game.engine().game())).noneMatch(line -> line.contains("m0.toml"));
        assertThatThrownBy(() -> game.level(yard().point("m0", 300, GROUND))).hasMessageContaining("m0.toml: helth");
    }
}
