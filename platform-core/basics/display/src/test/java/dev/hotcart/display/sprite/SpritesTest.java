package dev.hotcart.display.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Region;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.display.Studio;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SpritesTest {
    private static final String TWO_FRAMES = """
            [{"frame": {"x": 0, "y": 0, "w": 8, "h": 6}, "duration": 50},
             {"frame": {"x": 8, "y": 0, "w": 8, "h": 6}, "duration": 100}]""";

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Studio studio = new Studio(game);

    @BeforeEach
    void standAPuppetInALevel() {
        studio.writeImage("assets/sprites/art.png", 32, 16);
        studio.open(new TestLevel(100, 100).point("puppet", 100, 100).named("puppet"));
    }

    @Test
    void theHashFormPlaysInFileOrderAndASheetWithNoTagsPlaysEverything() {
        wear("hash", """
                {"frames": {"art 9.aseprite": {"frame": {"x": 16, "y": 0, "w": 8, "h": 6}, "duration": 50},
                            "art 10.aseprite": {"frame": {"x": 8, "y": 0, "w": 8, "h": 6}, "duration": 100}},
                 "meta": {"image": "art.png", "frameTags": []}}""");

        assertThat(framesShown(11)).containsExactly(16, 16, 16, 8, 8, 8, 8, 8, 8, 16, 16);
    }

    @Test
    void aTagHasItsDirectionAndRepeatsAndMatchesInAnyCase() {
        wear("tagged", sheet(TWO_FRAMES, """
                "frameTags": [{"name": "Idle", "from": 0, "to": 1, "direction": "reverse", "repeat": "1"}]"""));

        assertThat(framesShown(12)).containsExactly(8, 8, 8, 8, 8, 8, 0, 0, 0, 0, 0, 0);
        assertThat(game.run("duration tagged idle", "duration tagged run").lines())
                .containsExactly("9", "0");
    }

    @Test
    void aTrimmedFrameKeepsItsPlaceOnTheCanvasAndMirrorsAroundTheBody() {
        wear("trimmed", sheet("""
                [{"frame": {"x": 3, "y": 2, "w": 5, "h": 4}, "trimmed": true,
                  "spriteSourceSize": {"x": 20, "y": 25, "w": 5, "h": 4}, "sourceSize": {"w": 32, "h": 32}}]""", "\"scale\": \"1\""));
        assertThat(drawn().box()).isEqualTo(new Box(104, 93, 5, 4));
        assertThat(drawn().pixel(104, 93)).isEqualTo(Studio.colourAt(3, 2));

        game.run("set puppet.facing left");
        assertThat(drawn().box()).isEqualTo(new Box(91, 93, 5, 4));
        assertThat(drawn().pixel(95, 93)).isEqualTo(Studio.colourAt(3, 2));
    }

    @Test
    void aFramePackedOnItsSideIsStoodUpAgain() {
        wear(
                "rotated",
                sheet(
                        "[{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 10, \"h\": 4}, \"rotated\": true}]",
                        "\"scale\": \"1\""));

        // A quarter turn clockwise took the frame's top left pixel to the top right of its 4 x 10 place.
        assertThat(drawn().box()).isEqualTo(new Box(95, 96, 10, 4));
        assertThat(drawn().pixel(95, 96)).isEqualTo(Studio.colourAt(3, 0));
        assertThat(drawn().pixel(104, 96)).isEqualTo(Studio.colourAt(3, 9));

        game.run("set puppet.facing left");
        assertThat(drawn().pixel(104, 96)).isEqualTo(Studio.colourAt(3, 0));
    }

    @Test
    void aSlicesPivotStandsOnTheGroundFromItsFrameOn() {
        wear("pivoted", sheet(TWO_FRAMES, """
                "slices": [{"name": "hitbox", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 2, "h": 2}}]},
                  {"name": "feet", "keys": [
                    {"frame": 0, "bounds": {"x": 1, "y": 1, "w": 4, "h": 4}, "pivot": {"x": 1, "y": 2}},
                    {"frame": 1, "bounds": {"x": 1, "y": 1, "w": 4, "h": 4}, "pivot": {"x": 0, "y": 0}}]}]"""));
        assertThat(drawn().box()).isEqualTo(new Box(98, 97, 8, 6));

        game.run("wait 3");
        assertThat(drawn().box()).isEqualTo(new Box(99, 99, 8, 6));
    }

    @Test
    void theImageIsFoundBesideTheSheetWhereverItWasExported() {
        studio.writeImage("assets/sprites/renamed.png", 32, 16);
        Map<String, String> images = Map.of(
                "windows", "C:\\\\Users\\\\Zoé\\\\My Art\\\\art.png",
                "unix", "/nowhere/exports/art.png",
                "relative", "../exports/art.png",
                "renamed", "Sprite-0001.png");

        images.forEach((name, path) -> {
            wear(name, "\uFEFF{\"frames\": " + TWO_FRAMES + ",\r\n\"meta\": {\"image\": \"" + path + "\"}}");
            assertThat(drawn().pixel(96, 94)).as(name).isEqualTo(Studio.colourAt(0, 0));
        });
    }

    @Test
    void aBrokenSheetIsNamedOnceAndThePlaceholderIsDrawn() {
        game.run("set puppet.sprite.sheet placeholder");
        Region placeholder = drawn().picture();
        Map<String, String> mistakes = Map.of(
                "{\"meta\": {}}",
                "frames: it lists no frames",
                "{\"frames\": " + TWO_FRAMES + ", \"meta\": {\"image\": \"lost.png\"}}",
                "meta.image: it needs \"lost.png\"",
                sheet(TWO_FRAMES.replace("\"x\": 8", "\"x\": 30"), "\"scale\": 1"),
                "frames[1].frame: it reaches (38, 6), outside the 32 x 16 image",
                sheet(TWO_FRAMES.replace("50", "\"slow\""), "\"scale\": 1"),
                "frames[0].duration: it is \"slow\", but must be a number",
                sheet(TWO_FRAMES, "\"frameTags\": [{\"name\": \"idle\", \"from\": 0, \"to\": 2}]"),
                "meta.frameTags[0].to: it is 2, but must be from 0 to 1",
                sheet(
                        TWO_FRAMES,
                        "\"frameTags\": [{\"name\": \"idle\", \"from\": 0, \"to\": 1, \"direction\": \"up\"}]"),
                "meta.frameTags[0].direction: it is \"up\"",
                sheet(TWO_FRAMES, "\"frameTags\": [{\"name\": \"run\", \"from\": 0, \"to\": 1}]"),
                "no tag \"idle\"; add it, or ask for one of run");
        int number = 0;
        for (Map.Entry<String, String> mistake : mistakes.entrySet()) {
            String name = "broken" + number++;
            wear(name, mistake.getKey());

            assertThat(List.of(drawn().picture(), drawn().picture())).containsOnly(placeholder);
            assertThat(game.log())
                    .filteredOn(line -> line.contains(name + ".json"))
                    .singleElement()
                    .asString()
                    .contains(mistake.getValue());
        }
    }

    @Test
    void thePoseChainPicksTheAnimationWhichStartsAgainWhenItChanges() {
        game.swap(new TestBundle("poser").registering("""
                registry.link("spin", Pose.class, (world, pose, next) -> {
                    Facing facing = world.get(pose.entity, Body.class).facing;
                    pose.animation = facing == Facing.LEFT ? "spin" : "nothing";
                    pose.speed = 2;
                    pose.tint = 0x80FF0000;
                    pose.rotation = 45;
                });
                """));
        wear("posed", sheet(TWO_FRAMES, """
                "frameTags": [{"name": "idle", "from": 0, "to": 0}, {"name": "spin", "from": 1, "to": 1}]"""));

        game.run("wait 5");
        assertThat(drawn().picture().x())
                .as("the resting tag stands in for a missing one")
                .isZero();

        game.run(
                "set puppet.facing left",
                "wait 4",
                "expect puppet.animation == spin",
                "expect puppet.sprite.time == 6");
        assertThat(drawn().picture().x()).isEqualTo(8);
        assertThat(drawn().style())
                .extracting("tint", "degrees", "pivotX", "pivotY")
                .containsExactly(0x80FF0000, 45.0, 100.0, 92.0);
    }

    @Test
    void aSpriteIsDrawnBetweenItsTicksAndOnlyWhileItCanBeSeen() {
        wear("plain", sheet(TWO_FRAMES, "\"scale\": 1"));
        game.run("set puppet.vx 8", "wait 1", "set puppet.vx 0");
        assertThat(studio.draw(0.25).inWorld(Layers.ACTORS).get(0).box().centreX())
                .isEqualTo(102);

        game.run("set puppet.x " + (Studio.WIDTH + 3), "wait 1");
        assertThat(studio.draw().inWorld(Layers.ACTORS)).hasSize(1);

        game.run("set puppet.x " + (Studio.WIDTH + 60), "wait 1");
        assertThat(studio.draw().inWorld(Layers.ACTORS)).isEmpty();
    }

    private static String sheet(String frames, String meta) {
        return "{\"frames\": " + frames + ", \"meta\": {\"image\": \"art.png\", " + meta + "}}";
    }

    private void wear(String name, String json) {
        game.write("assets/sprites/" + name + ".json", json);
        game.run("set puppet.sprite.sheet " + name);
    }

    private RecordingCanvas.Mark drawn() {
        return studio.draw().inWorld(Layers.ACTORS).get(0);
    }

    /** Where in the image the frame of each tick begins. */
    private List<Integer> framesShown(int ticks) {
        List<Integer> shown = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            shown.add(drawn().picture().x());
            game.run("wait 1");
        }
        return shown;
    }
}
