package dev.hotcart.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ActorsTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void installProbe() {
        game.swap(new TestBundle("probe").registering("""
                registry.singleton(Heard.class, Scope.WORLD);
                registry.command("heard", (view, call) -> call.print(view.world().singleton(Heard.class).text));
                registry.kind("ball", (world, spawn) -> {
                    world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), 16, 16));
                    world.add(spawn.entity(), new Weight());
                });
                registry.on("landed", Landed.class, (world, landed) -> note(world, "landed"));
                registry.on("bumped", Bumped.class, (world, bumped) -> note(world, "bumped"));
                registry.edit("kick WHO VX VY", (world, call) -> {
                    world.emit(Impulse.addX(call.entity(0), call.number(1)));
                    world.emit(Impulse.setY(call.entity(0), call.number(2)));
                });

                StateMachine mood = new StateMachine("mood");
                registry.edit("feel WHO STATE", (world, call) -> mood.request(world, call.entity(0), call.text(1)));
                mood.onExit(registry, "calm", (world, change) -> note(world, "calm-for-" + mood.ticks(world, change.entity())));
                mood.onEnter(registry, "cross", (world, change) -> note(world, "cross-after-" + change.previous()));

                registry.link("muddle", Intent.class, (world, intent, next) -> {
                    if (intent.holds("left")) {
                        intent.release("left");
                        intent.hold("right");
                    }
                    next.pass();
                });
                registry.alias("steering", (world, entity) -> world.get(entity, Controls.class).x());
                """).declaring("""
                public static final class Heard { public String text = ""; }

                static void note(World world, String text) {
                    world.singleton(Heard.class).text += text + " ";
                }
                """));
    }

    private static TestLevel floor() {
        return new TestLevel(40, 20).solid(0, 160, 640, 32);
    }

    private String get(String paths) {
        return game.run("get " + paths).strip();
    }

    private String heard() {
        return game.run("heard").strip();
    }

    @Test
    void thePlayerStandsOnTheBottomCentreOfItsBox() {
        game.level(floor().box("Player", 100, 128, 32, 32).with("facing", "Left"));
        assertThat(get("player.x player.y player.grounded player.facing player.sprite.sheet"))
                .isEqualTo("116 140 true left hero");
    }

    @Test
    void anActorPlacedAHairOffAnyGroundStartsOnItSilently() {
        for (String ground : List.of("solid", "platform")) {
            for (boolean oneWay : new boolean[] {false, true}) {
                for (double y : new double[] {159.6, 160, 160.33, 161.5}) {
                    game.level(new TestLevel(40, 20)
                            .box(ground, 0, 160, 640, 8)
                            .with("oneWay", oneWay)
                            .point("player", 100, y)
                            .point("ball", 200, y));
                    assertThat(get("player.y player.grounded ball.y ball.grounded"))
                            .as("%s, one-way %s, at %s", ground, oneWay, y)
                            .isEqualTo("140 true 152 true");
                    game.run("wait 3");
                    assertThat(heard()).isEmpty();
                }
            }
        }
    }

    @Test
    void anActorPlacedOnASlopeIsLiftedClearAndOneInTheAirIsLeftThere() {
        for (boolean oneWay : new boolean[] {false, true}) {
            game.level(floor().polygon("solid", 100, 160, 200, 60, 200, 160)
                    .with("oneWay", oneWay)
                    .point("player", 150, 110)
                    .point("ball", 300, 157.5));
            assertThat(get("player.x player.y player.grounded player.angle")).isEqualTo("150 81 true 224");
            assertThat(get("ball.y ball.grounded")).isEqualTo("149.5 false");
        }
    }

    @Test
    void aBodyWithWeightFliesStopsAtAWallAndLandsOnce() {
        game.level(floor().solid(140, 0, 16, 160).point("ball", 100, 160));
        game.run("kick ball 3 -4");
        assertThat(get("ball.vx ball.vy ball.grounded")).isEqualTo("3 -4 false");
        game.run("wait 16");
        assertThat(get("ball.x ball.y ball.vx")).isEqualTo("132 120 0");
        game.run("wait 60");
        assertThat(get("ball.y ball.vy ball.grounded")).isEqualTo("152 0 true");
        assertThat(heard()).isEqualTo("landed");
    }

    @Test
    void anImpulseAlongTheGroundLeavesABodyOnIt() {
        game.level(floor().point("ball", 100, 160));
        game.run("kick ball 2 0", "kick ball 1 0");
        assertThat(get("ball.vx ball.grounded")).isEqualTo("3 true");
        game.run("wait 2");
        assertThat(get("ball.body.lastX ball.x")).isEqualTo("103 106");
    }

    @Test
    void aBodySpawnedOnTheGroundInMidGameDoesNotLand() {
        game.level(floor());
        game.run("wait 5", "spawn ball 100 160", "wait 5");
        assertThat(get("ball.grounded")).isEqualTo("true");
        assertThat(heard()).isEmpty();
    }

    @Test
    void transitionsRunHooksAndCountTicksOnAnyEntity() {
        game.level(floor().point("ball", 100, 160));
        game.run("feel ball calm", "wait 7", "feel ball cross");
        assertThat(heard()).isEqualTo("calm-for-7 cross-after-calm");
    }

    @Test
    void theIntentChainDecidesThePlayersControls() {
        game.level(floor().point("player", 100, 160));
        game.run("hold left 1");
        assertThat(get("player.steering")).isEqualTo("1");
        game.run("wait 1");
        assertThat(get("player.steering")).isEqualTo("0");
    }
}
