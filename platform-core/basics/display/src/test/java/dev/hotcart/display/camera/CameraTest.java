package dev.hotcart.display.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotcart.api.host.Canvas;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.display.Studio;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CameraTest {
    private static final double HALF_WIDTH = Studio.WIDTH / 2.0;
    private static final double HALF_HEIGHT = Studio.HEIGHT / 2.0;

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Studio studio = new Studio(game);

    /** 3200 x 1600 pixels, with the player on a floor half way down. */
    private static TestLevel plain(int playerX) {
        return new TestLevel(200, 100).solid(0, 800, 3200, 32).point("player", playerX, 800);
    }

    @Test
    void aLevelOpensWithThePlayerInTheMiddleBeforeAnyTick() {
        game.level(plain(1000));

        assertThat(studio.draw().cameraLeft()).isEqualTo(1000 - Studio.WIDTH / 2);

        game.run("wait 1");
        assertThat(game.number("camera.x")).isEqualTo(1000);
        assertThat(game.number("camera.y")).isEqualTo(800 - Studio.HEIGHT / 6.0);
    }

    @Test
    void itLeadsAWalkingPlayerAndComesToRestAhead() {
        studio.open(plain(1000));

        game.run("set player.vx 2", "wait 120");
        assertThat(game.number("camera.x") - game.number("player.x")).isBetween(20.0, 36.0);

        game.run("set player.vx 0", "wait 90");
        assertThat(game.number("camera.x") - game.number("player.x")).isEqualTo(36);

        game.run("set basics.cameraLookAhead 0", "wait 90");
        assertThat(game.number("camera.x")).isEqualTo(game.number("player.x"));
    }

    @Test
    void aSmallJumpDoesNotLiftItButAHighOneOrALandingDoes() {
        studio.open(plain(1000));
        game.run("wait 1");
        double resting = game.number("camera.y");

        game.run("set player.grounded false", "set player.vy -4", "wait 12", "set player.vy 0", "wait 60");
        assertThat(game.number("camera.y")).isEqualTo(resting);

        game.run("set player.vy -4", "wait 8", "set player.vy 0", "wait 60");
        assertThat(game.number("camera.y")).isEqualTo(resting - (80 - 52));

        game.run("set player.grounded true", "wait 60");
        assertThat(game.number("camera.y")).isEqualTo(resting - 80);
    }

    @Test
    void aLongFallShowsWhatIsBelow() {
        studio.open(plain(1000));

        game.run("set player.grounded false", "set player.vy 8", "wait 50");

        double feet = game.number("player.y") + 20;
        assertThat(game.number("camera.y") + HALF_HEIGHT - feet).isGreaterThan(Studio.HEIGHT / 4.0);
    }

    @Test
    void aPlayerTooFastToTrailStaysInThePicture() {
        studio.open(plain(400));

        game.run("set player.vx 90", "wait 20");

        assertThat(game.number("player.x") - game.number("camera.x")).isBetween(0.0, HALF_WIDTH - 9);
    }

    @Test
    void theFollowedSpriteStandsStillInThePictureAtAnySpeedAndBetweenTicks() {
        studio.open(plain(400));
        for (double speed : new double[] {0.3, 1.37, 2.5}) {
            game.run("set player.vx " + speed, "wait 300");
            Set<Double> places = new HashSet<>();
            List<Integer> cameras = new ArrayList<>();
            for (int frame = 0; frame < 60; frame++) {
                game.run("wait " + (frame % 3 == 0 ? 1 : 0));
                RecordingCanvas canvas = studio.draw((frame % 3 + 1) / 3.0);
                places.add(canvas.inWorld(Layers.PLAYER).get(0).box().left() - canvas.cameraLeft());
                cameras.add(canvas.cameraLeft());
            }
            assertThat(places).as("at %s px a tick", speed).hasSize(1);
            assertThat(cameras).isSorted();
            assertThat(cameras.get(59) - cameras.get(0)).isCloseTo((int) (speed * 20), within(2));
        }
    }

    @Test
    void itStopsAtTheLevelsEdges() {
        game.level(new TestLevel(200, 100).point("player", 20, 50));
        assertThat(studio.draw())
                .extracting(Canvas::cameraLeft, Canvas::cameraTop)
                .containsExactly(0, 0);

        game.run("set player.x 3190", "set player.y 1570", "wait 60");
        assertThat(game.number("camera.x")).isEqualTo(3200 - HALF_WIDTH);
        assertThat(game.number("camera.y")).isEqualTo(1600 - HALF_HEIGHT);
    }

    @Test
    void aSmallLevelIsCentredUnlessItHasNoPlayer() {
        game.level(new TestLevel(10, 6).point("player", 20, 90));
        assertThat(game.run("wait 1", "get camera.x camera.y")).isEqualToIgnoringNewLines("80 48");

        game.level(new TestLevel(10, 6));
        game.run("wait 5");
        assertThat(studio.draw())
                .extracting(Canvas::cameraLeft, Canvas::cameraTop)
                .containsExactly(0, 0);
    }

    @Test
    void itJumpsAfterARespawnAndARewind() {
        studio.open(plain(1000));

        game.run("set player.vx 3", "wait 100", "set player.vx 0", "kill player", "wait 60");
        assertThat(game.number("player.x")).isEqualTo(1000);
        assertThat(game.number("camera.x")).isEqualTo(1000);

        game.run("rewind 40");
        assertThat(studio.draw().cameraLeft()).isEqualTo(1300 - Studio.WIDTH / 2);
    }

    @Test
    void aZoneConfinesItAndHandsOverWithoutAJolt() {
        studio.open(plain(980).box("camera-zone", 0, 500, 1000, 400).box("camera-zone", 1000, 500, 1000, 400));
        game.run("wait 1");
        assertThat(game.number("camera.x")).isEqualTo(1000 - HALF_WIDTH);

        game.run("set player.vx 1");
        double last = game.number("camera.x");
        for (int tick = 0; tick < 70; tick++) {
            game.run("wait 1");
            assertThat(game.number("camera.x") - last).isBetween(0.0, Studio.WIDTH / 20.0);
            last = game.number("camera.x");
        }
        assertThat(last).isEqualTo(1000 + HALF_WIDTH);
    }

    @Test
    void noZoneNorTheGlideBetweenTwoPushesThePlayerOffThePicture() {
        studio.open(plain(900).box("camera-zone", 0, 500, 1000, 290).box("camera-zone", 1000, 770, 1000, 400));
        game.run("set player.vx 4");
        for (int tick = 0; tick < 70; tick++) {
            game.run("wait 1");
            assertThat(Math.abs(game.number("player.x") - game.number("camera.x")))
                    .isLessThanOrEqualTo(HALF_WIDTH - 9 - 8);
            assertThat(Math.abs(game.number("player.y") - game.number("camera.y")))
                    .isLessThanOrEqualTo(HALF_HEIGHT - 20 - 8);
        }
    }

    @Test
    void theSmallestZoneWinsAndIsCentredIfThePictureIsLarger() {
        game.level(plain(1010).box("camera-zone", 0, 0, 3200, 1600).box("camera-zone", 1000, 700, 200, 120));

        assertThat(game.run("wait 1", "get camera.x camera.y")).isEqualToIgnoringNewLines("1100 760");
    }

    @Test
    void aLinkThatAnswersTakesOverWithinTheLevel() {
        game.swap(new TestBundle("cutscene").registering("""
                registry.link("pan", Framing.class, (world, framing, next) -> framing.x -= 100);
                """));
        game.level(plain(1000));
        game.run("wait 1");
        double before = game.number("camera.x");

        game.run("wait 2");
        assertThat(game.number("camera.x")).isEqualTo(before - 200);

        game.run("wait 20");
        assertThat(game.number("camera.x")).isEqualTo(HALF_WIDTH);
    }

    @Test
    void aShakeDiesAwayAndNeverShowsWhatLiesOutsideTheLevel() {
        studio.open(plain(20));
        int resting = studio.draw().cameraTop();

        game.run("shake 5 20");
        List<RecordingCanvas> frames = new ArrayList<>();
        for (int tick = 0; tick < 24; tick++) {
            game.run("wait 1");
            frames.add(studio.draw());
        }

        assertThat(frames)
                .extracting(frame -> frame.cameraTop() - resting)
                .contains(5)
                .anyMatch(shift -> shift < 0)
                .allMatch(shift -> Math.abs(shift) <= 5)
                .endsWith(0, 0, 0);
        assertThat(frames)
                .extracting(Canvas::cameraLeft)
                .anyMatch(left -> left > 0)
                .allMatch(left -> left >= 0);
    }

    @Test
    void itKeepsItsPlaceWhenBasicsIsSwapped() {
        studio.open(plain(1000));
        game.run("set player.vx 2", "wait 60");
        double before = game.number("camera.x");

        studio.swapDisplay();
        game.run("wait 1");

        assertThat(game.number("camera.x") - before).isCloseTo(2, within(0.5));
    }

    @Test
    void aBundleCanAskWhatIsInThePictureEvenBeforeTheFirstTick() {
        game.swap(new TestBundle("asker").registering("""
                registry.command("seen", (view, call) -> {
                    Viewport seen = Viewport.of(view);
                    call.print(seen.picture.centreX() + " " + seen.picture.width() + " " + view.world().nameOf(seen.target));
                });
                """));
        game.run("set display.cameraLookAhead 0");
        game.level(new TestLevel(200, 40).solid(0, 400, 3200, 16).point("player", 1000, 400));

        assertThat(game.run("seen")).isEqualTo("1000.0 384.0 player");
        assertThat(game.run("disable display", "seen")).isEqualTo("192.0 384.0 ");
    }

    @Test
    void aZoomGlidesToAWholeNumberAndKeepsThePictureInsideTheLevel() {
        studio.open(plain(20));
        game.run("wait 1", "set basics.cameraZoom 2", "wait 5");
        assertThat(studio.draw().zoom()).isStrictlyBetween(1.0, 2.0);
        assertThat(studio.draw().worldX(0)).isCloseTo(0, within(1e-9));

        game.run("wait 90");
        RecordingCanvas close = studio.draw();
        assertThat(List.of(close.zoom(), close.worldX(0), close.screenX(20))).containsExactly(2.0, 0.0, 40.0);
        assertThat(close.cameraWidth()).isEqualTo(Studio.WIDTH / 2);
    }

    @Test
    void zoomedOutTheGroundReachesBothEdges() {
        game.run("set basics.cameraZoom 0.5");
        game.level(plain(1000));

        RecordingCanvas wide = studio.draw();

        assertThat(wide.worldX(0)).isEqualTo(1000 - Studio.WIDTH);
        for (int x : new int[] {1000 - Studio.WIDTH, 999 + Studio.WIDTH}) {
            assertThat(wide.inWorld(Layers.BACKDROP + 1, Layers.PROPS)).anyMatch(mark -> mark.pixel(x, 810) != 0);
        }
    }

    @Test
    void aZoneHasItsOwnZoomAndALinkHasTheLastWord() {
        studio.open(plain(1000).box("camera-zone", 800, 600, 400, 300).with("zoom", 3));
        assertThat(studio.draw().zoom()).isEqualTo(3);

        game.run("set player.x 2000", "wait 120");
        assertThat(studio.draw().zoom()).isEqualTo(1);

        game.swap(new TestBundle("wide").registering("""
                registry.link("wide", Framing.class, (world, framing, next) -> {
                    framing.zoom = framing.pictureWidth / 100000.0;
                    next.pass();
                });
                """));
        game.run("wait 120");
        assertThat(game.number("camera.zoom")).isEqualTo(0.25);
    }

    @Test
    void aSmoothCameraStopsBetweenPixels() {
        studio.open(plain(1000));
        game.run("set player.x 1000.25", "wait 30");
        assertThat(studio.draw().worldX(0)).isEqualTo(1000 - HALF_WIDTH);

        game.run("set display.cameraSmooth true");
        assertThat(studio.draw().worldX(0)).isEqualTo(1000.25 - HALF_WIDTH);
    }
}
