package dev.hotcart.testkit;

import dev.hotcart.api.Entity;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Atlas;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.MapObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Has the players come back to life at each checkpoint and stand still there, and notes what befalls them. */
final class Vigil {
    private static final int TICKS = 10 * World.TICKS_PER_SECOND;
    private static final int GLANCE_TICKS = 10;
    private static final int LOOK_TICKS = 180;

    /** How far a player may be carried, in pixels. */
    private static final int DRIFT = 48;

    private final TestGame game;
    private final Trail trail;
    private final Forks forks;
    private final List<String> faults = new ArrayList<>();
    private int watched;

    Vigil(TestGame game, Trail trail) {
        this.game = game;
        this.trail = trail;
        this.forks = trail.forks();
    }

    /** Looks at the level in which the trail begins: every map of it, if it is a world. */
    List<String> keep() {
        Forks.Moment start = trail.camps().get(0).moment();
        forks.goTo(start);
        List<Atlas.Place> places = forks.world().atlas().places();
        if (forks.world().atlas().here() == null) {
            watchMap();
            return faults;
        }
        for (Atlas.Place place : places) {
            forks.goTo(start);
            forks.edit(
                    () -> forks.world().travel(place.id(), "", forks.players().get(0)));
            watchMap();
        }
        return faults;
    }

    int watched() {
        return watched;
    }

    private void watchMap() {
        Forks.Moment arrival = forks.keep();
        String map = arrival.level().file().name();
        for (MapObject object : arrival.level().objects()) {
            if (object.type().strip().equalsIgnoreCase("checkpoint")) {
                Box box = object.bounds();
                Forks.Spot spot = new Forks.Spot(map, box.centreX(), box.bottom(), 0, 0, true);
                forks.goTo(arrival);
                comeBackAt(spot);
                watch(spot).ifPresent(fault -> faults.add("at the checkpoint in " + spot + ", " + fault));
                watched++;
            }
        }
    }

    /** The players get the providers that the playthrough had nearest to it. */
    private void comeBackAt(Forks.Spot spot) {
        trail.camps().stream()
                .filter(camp -> camp.spot().map().equals(spot.map()))
                .min(Comparator.comparingDouble(camp ->
                        Math.hypot(camp.spot().x() - spot.x(), camp.spot().y() - spot.y())))
                .ifPresent(camp -> forks.edit(() -> forks.world().providers().restore(camp.providers())));
        forks.grantLives();
        for (Entity player : forks.players()) {
            double half = game.number(player + ".body.halfHeight");
            game.run("set " + player + ".x " + spot.x(), "set " + player + ".y " + (spot.y() - half));
        }
        game.run("wait 2");
        sitThroughScenes();
        forks.players().forEach(player -> game.run("set " + player + ".health 0"));
        game.run("wait 1");
        for (int tick = 0; tick < TICKS && forks.players().stream().anyMatch(forks::isDead); tick++) {
            game.run("wait 1");
        }
    }

    private void sitThroughScenes() {
        for (int press = 0; press < TICKS && forks.isInAScene(); press++) {
            game.run("wait 1", press % 3 == 2 ? "hold down 1" : "hold back confirm 1");
        }
    }

    private Optional<String> watch(Forks.Spot spot) {
        for (int tick = 0; tick < TICKS; tick += GLANCE_TICKS) {
            game.run("wait " + GLANCE_TICKS);
            Box picture = tick % LOOK_TICKS == 0 && !forks.isInAScene() ? picture() : null;
            for (Entity player : forks.players()) {
                Optional<String> fault = faultOf(player, spot, picture);
                if (fault.isPresent()) {
                    return Optional.of(forks.world().nameOf(player) + " " + fault.get() + " within "
                            + (tick + GLANCE_TICKS) + " ticks");
                }
            }
        }
        return Optional.empty();
    }

    /** What a frame shows of the level. */
    private Box picture() {
        View view = game.engine().game().view();
        RecordingCanvas canvas = new RecordingCanvas(view.width(), view.height());
        game.draw(canvas, 1);
        return new Box(canvas.cameraLeft(), canvas.cameraTop(), canvas.cameraWidth(), canvas.cameraHeight());
    }

    private Optional<String> faultOf(Entity player, Forks.Spot spot, @Nullable Box picture) {
        double x = game.number(player + ".x");
        double y = game.number(player + ".y");
        double halfWidth = game.number(player + ".body.halfWidth");
        double halfHeight = game.number(player + ".body.halfHeight");
        if (forks.isDead(player)) {
            return Optional.of("dies");
        }
        if (game.number(player + ".health.invulnerable") > 0
                || game.number(player + ".health") < game.number(player + ".health.max")) {
            return Optional.of("is hurt");
        }
        if (!forks.world().level().file().name().equals(spot.map())
                || Math.hypot(x - spot.x(), y + halfHeight - spot.y()) > DRIFT) {
            return Optional.of("is carried off");
        }
        if (picture == null) {
            return Optional.empty();
        }
        boolean shown =
                picture.contains(x - halfWidth, y - halfHeight) && picture.contains(x + halfWidth, y + halfHeight);
        return shown ? Optional.empty() : Optional.of("is not wholly in the picture");
    }
}
