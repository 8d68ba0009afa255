package dev.hotcart.display.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.api.asset.Shader;
import dev.hotcart.basics.api.show.Ease;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.display.Studio;
import dev.hotcart.testkit.RecordingCanvas.Mark;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ViewEffectsTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private final Studio studio = new Studio(game);

    private static TestLevel floor() {
        return new TestLevel(24, 14).solid(0, 192, 384, 32).point("player", 100, 192);
    }

    private Mark hero() {
        return studio.draw().inWorld(Layers.PLAYER).get(0);
    }

    private List<Shader> filters() {
        return studio.draw().filters().stream()
                .map(mark -> mark.style().shader())
                .toList();
    }

    @Test
    void aPoseScalesFromTheFeetFlashesAndChoosesAPaletteAndAShaderWhoseValuesTheViewSets() {
        studio.writeImage("assets/palettes/ice.png", 4, 3);
        studio.open(floor());
        game.run("wait 1");
        Mark plain = hero();
        game.swap(new TestBundle("dresser").registering("""
                registry.link("dress", Pose.class, (world, pose, next) -> {
                    pose.scaleY = 2;
                    pose.flash = 0x80FF0000;
                    pose.palette = "ice 2";
                    pose.shader = "grade contrast = 2 tint=#ff0000";
                    next.pass();
                });
                registry.link("mood", Shading.class, (world, shading, next) -> {
                    shading.set("saturation", world.get(shading.entity, Body.class).x);
                    next.pass();
                });
                """));
        game.run("wait 1");

        Mark dressed = hero();
        assertThat(192 - dressed.box().top()).isEqualTo(2 * (192 - plain.box().top()));
        assertThat(dressed.box().width()).isEqualTo(plain.box().width());
        assertThat(dressed.style().flash()).isEqualTo(0x80FF0000);
        assertThat(dressed.style().palette().width()).isEqualTo(4);
        assertThat(dressed.style().shader().numbers())
                .containsEntry("contrast", List.of(2.0))
                .containsEntry("tint", List.of(1.0, 0.0, 0.0, 1.0))
                .containsEntry("saturation", List.of(100.0));
    }

    @Test
    void whatIsStruckFlashesForAMomentWithoutTheWorldKnowing() {
        game.swap(new TestBundle("striker").registering("""
                registry.edit("strike NAME", (world, call) -> world.run(new Damage(call.entity(0), Entity.NONE, "test", 1)));
                registry.edit("flash NAME", (world, call) -> world.emit(new Flash(call.entity(0), 0xFF00FF00, 3)));
                registry.kind("post", (world, spawn) -> {
                    world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), 16, 16));
                    world.add(spawn.entity(), Sprite.of("hero", "idle")).layer = 50;
                    world.add(spawn.entity(), new Health()).points = 9;
                });
                """));
        game.level(floor().point("post", 200, 192));

        game.run("strike post", "wait 2");
        assertThat(studio.draw().inWorld(50).get(0).style().flash()).isNotZero();
        assertThat(hero().style().flash()).isZero();
        game.run("expect post.sprite.flash == 0", "wait 6");
        assertThat(studio.draw().inWorld(50).get(0).style().flash()).isZero();

        game.run("set basics.flashWhenStruck false", "strike post", "flash player", "wait 1");
        assertThat(studio.draw().inWorld(50).get(0).style().flash()).isZero();
        assertThat(hero().style().flash()).isEqualTo(0xFF00FF00);
    }

    @Test
    void onlyTravelMakesATransitionAndItGoesOnThroughASwap() {
        game.write(
                "next.tmx", floor().property("transition", "wipe direction=0,1").xml());
        game.swap(new TestBundle("porter").registering("""
                registry.system("leave", Phase.SETTLE, Player.class, Body.class, (world, entity, player, body) -> {
                    if (body.x > 200) {
                        world.travel("next.tmx", "", entity);
                    }
                });
                """));
        game.level(floor());
        game.run("wait 1");
        assertThat(filters()).isEmpty();

        game.run("set player.x 300", "wait 6");
        studio.swapDisplay();
        game.run("wait 6");

        assertThat(filters()).singleElement().satisfies(wipe -> {
            assertThat(wipe.source().file()).endsWith("wipe.glsl");
            assertThat(wipe.numbers().get("progress")).containsExactly(0.5);
        });
        game.run("wait 12");
        assertThat(filters()).isEmpty();
    }

    @Test
    void aTweenGoesOnThroughASwapARewindAndASave() {
        TestBundle lift = new TestBundle("lift")
                .registering("""
                registry.component(Lift.class);
                registry.trait("player", Lift.class);
                registry.edit("raise", (world, call) -> world.store(Lift.class).at(0).height.to(100, 20, Ease.IN));
                registry.system("lift", Phase.THINK, Lift.class, (world, entity, lift) -> lift.now = lift.height.step());
                """)
                .declaring("public static final class Lift { Tween height = new Tween(); double now; }");
        game.swap(lift);
        game.level(floor());

        game.run("raise", "wait 10", "expect player.lift.now == 25", "save half.save");
        game.swap(lift);
        game.run("wait 15", "expect player.lift.now == 100");
        game.run("rewind 20", "expect player.lift.now == 6.25", "wait 5", "expect player.lift.now == 25");
        game.run("wait 3", "load half.save", "wait 5", "expect player.lift.now == 56.25");
    }

    @Test
    void everyEaseRunsFromNothingToAllWithoutAJump() {
        for (Ease ease : Ease.values()) {
            assertThat(List.of(ease.at(-1), ease.at(0), ease.at(1), ease.at(2))).containsExactly(0.0, 0.0, 1.0, 1.0);
            for (int i = 0; i < 1000; i++) {
                assertThat(ease.at((i + 1) / 1000.0))
                        .as("%s at %d", ease, i)
                        .isCloseTo(ease.at(i / 1000.0), within(0.02));
            }
        }
    }

    @Test
    void aMistakeThatNeedsNoCompilerIsFoundWithItsLine() {
        String effect = "\r\nvec4 effect(vec2 at) { return source(at); }";
        String[][] mistakes = {
            {"/* a\n( */\n#version 330" + effect, "a.glsl:3: leave out #version"},
            {"\nvoid f() {\n f(;\n}" + effect, "a.glsl:3: this ( is not closed"},
            {"\uFEFF// Ours\r\nuniform mat4 turn;" + effect, "a.glsl:2: declare one"},
            {"uniform float time;" + effect, "a.glsl:1: every shader is given \"time\""},
            {"uniform vec3 tint = vec3(1, 2);" + effect, "a.glsl:1: start \"tint\" with plain numbers"},
            {"", "a.glsl:1: it has no function"}
        };
        for (String[] mistake : mistakes) {
            assertThatThrownBy(() -> Shader.parse("a.glsl", mistake[0])).hasMessageStartingWith(mistake[1]);
        }
    }
}
