package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.LinkedHashSet;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A small game made of files alone. From west to east its maps are the cellar, home, the gorge and the lair. */
class OwnGameTest {
    private static final int FLOOR = 160;

    @RegisterExtension
    final TestGame game = new TestGame();

    private static TestLevel room() {
        return new TestLevel(20, 12).solid(0, FLOOR, 320, 32);
    }

    @BeforeEach
    void makeTheGame() {
        game.write("game.toml", "name = 'Mite'\nlevel = 'land.world'\ntunables.basics.lives = 0");
        game.write("land.world", """
                {"maps": [{"fileName": "cellar.tmx", "x": -320}, {"fileName": "home.tmx"},
                          {"fileName": "gorge.tmx", "x": 320}, {"fileName": "lair.tmx", "x": 640}]}""");
        game.write(
                "cellar.tmx",
                room().point("ability", 200, FLOOR)
                        .with("ability", "dash")
                        .named("orb")
                        .point("shell", 240, FLOOR)
                        .named("first")
                        .point("shell", 270, FLOOR)
                        .xml());
        game.write(
                "home.tmx",
                room().point("player", 100, FLOOR)
                        .point("checkpoint", 140, FLOOR)
                        .box("scene", 190, FLOOR - 32, 40, 32)
                        .with("scene", "shop")
                        .with("prompt", "Buy")
                        .box("door", 20, 20, 16, 48)
                        .named("vault")
                        .with("flag", "tyrant-beaten")
                        .xml());
        game.write(
                "gorge.tmx",
                new TestLevel(20, 12)
                        .solid(0, FLOOR, 100, 32)
                        .solid(220, FLOOR, 100, 32)
                        .xml());
        game.write(
                "lair.tmx",
                room().point("tyrant", 200, FLOOR)
                        .with("setsFlag", "tyrant-beaten")
                        .solid(304, 0, 16, FLOOR)
                        .box("pit", 270, FLOOR - 8, 30, 8)
                        .xml());
        game.write("assets/actors/player.patch.toml", "size = [10, 20]\nhealth = 6");
        game.write("assets/actors/tyrant.toml", """
                sheet = "knight"
                size = [30, 50]
                health = 4
                damage = 1
                persist = true
                states.wait = { move = "wait", go.advance = "sees or hurt" }
                states.advance = { move = "chase", speed = 0.2 }

                [phases.furious]
                when = "below 3"
                start = "advance"
                states.advance.speed = 0.5
                """);
        game.write("assets/scenes/shop.toml", """
                steps = [{ choice = "An apple?", options = [
                  { text = "Yes", then = [{ give = "apple", for = "2 shells" }] }, "No",
                ] }]
                """);
        game.open(game.folder());
        game.run("menu none");
    }

    private void walk(String way, String map, double x) {
        int sign = way.equals("right") ? 1 : -1;
        for (int ticks = 0; !game.text("level").equals(map) || sign * game.number("player.x") < sign * x; ticks++) {
            assertThat(ticks).as("on the way to " + map).isLessThan(600);
            game.run("hold " + way + " 1");
        }
    }

    private void leapTheGorge() {
        walk("right", "gorge", 96);
        game.run("hold right jump 20", "hold right jump dash 12", "hold right 30");
    }

    @Test
    void aSmallHeroPlaysItThroughAndAFreshProcessFindsAllAsItWasLeft() throws Exception {
        assertThat(game.run("get level player.body.halfWidth player.body.halfHeight"))
                .isEqualTo("home 5 10");
        leapTheGorge();
        assertThat(game.run("wait 150", "get level player.x"))
                .as("too wide without the dash")
                .isEqualTo("home 140");

        walk("left", "cellar", 200);
        walk("right", "home", 200);
        game.run("wait 10", "hold interact 1", "wait 2", "answer Yes", "wait 5");
        assertThat(game.run("get player.can.dash player.items player.shells")).isEqualTo("true apple:1 0");

        leapTheGorge();
        walk("right", "lair", 130);
        Set<String> phases = new LinkedHashSet<>();
        for (int swing = 0; swing < 20 && game.number("flags.tyrant-beaten") == 0; swing++) {
            phases.add(game.text("tyrant.behaviour.phase"));
            game.run("hold attack 1", "wait 40");
        }
        assertThat(phases).hasSize(2).last().isEqualTo("furious");
        assertThat(game.number("flags.tyrant-beaten")).isEqualTo(1);

        walk("right", "lair", 266);
        String hash = game.run("wait 150", "expect level == home", "save left.save", "hash");

        Launcher.Result fresh = new Launcher(game.folder()).withoutDisplay().script("""
                load left.save
                hash
                get level player.x player.body.halfHeight player.items player.can.dash vault.complete
                set player.x -10
                wait 2
                get level orb.complete first.complete
                set player.x 330
                wait 1
                set player.x 330
                wait 1
                set player.x 330
                wait 1
                get level flags.tyrant-beaten
                get tyrant.x
                """, "--game", ".");
        assertThat(fresh.out().lines())
                .as(fresh.err())
                .containsExactly(hash, "home 140 10 apple:1 true true", "cellar true true", "lair 1");
        assertThat(fresh.err()).contains("there is no entity", "tyrant");
    }
}
