package highland;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.ShockWave;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Visible;
import dev.hotcart.basics.api.signal.Signal;

/**
 * The clock, centred on its point and stopped at five to six. Activation fits its minute hand and starts it. It is complete
 * when it has struck six, and the sun has risen behind it.
 */
final class GreatClock {
    private static final String SHEET = "great-clock";
    private static final String MORNING = "daybreak";

    /** Ticks from the activation until the hand is on, and for one swing of the pendulum, which moves it a minute. */
    private static final int FITTED = 50;

    private static final int BEAT = 36;

    private static final int STOPPED_AT = 5 * 60 + 55;
    private static final int SIX = 6 * 60;
    private static final int STROKES = 6;
    private static final int FIRST_STROKE = FITTED + (SIX - STOPPED_AT) * BEAT;
    private static final int LAST_STROKE = FIRST_STROKE + (STROKES - 1) * BEAT;

    /** In pixels: how far below the hub the hand starts, and how far the clock's art reaches. */
    private static final int REACH = 120;

    /** In front of the map's three pictures of the night, and behind its tiles. */
    private static final int SKY = Layers.BACKDROP + 3;

    /** Ticks since it was activated. */
    int age;

    static void register(Registry registry) {
        registry.component(GreatClock.class);
        registry.kind("great-clock", GreatClock::spawn);
        registry.system("keepTime", Phase.THINK, GreatClock.class, Signal.class, (world, entity, clock, signal) -> {
            if (signal.active) {
                clock.run(world, world.get(entity, Body.class));
                signal.complete = clock.age >= LAST_STROKE;
            }
        });
        registry.draw("greatClocks", (view, canvas) -> {
            Store<GreatClock> all = view.world().store(GreatClock.class);
            for (int i = 0; i < all.size(); i++) {
                all.at(i).draw(view.world(), canvas, all.entity(i));
            }
        });
        registry.want(Sheets.tags(SHEET, "dial", "hour", "minute", "pendulum"));
        registry.want(Sheets.tags(MORNING, "sky", "sun", "land"));
    }

    private static void spawn(World world, Spawn spawn) {
        world.add(spawn.entity(), new GreatClock());
        world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y() + 8, 16, 16));
        world.add(spawn.entity(), new Signal());
    }

    private void run(World world, Body hub) {
        age++;
        if (age < FITTED || (age - FITTED) % BEAT != 0) {
            return;
        }
        world.emit(SoundCue.at("clock-tick", hub));
        if (age == FITTED) {
            world.emit(new Burst("star", hub.x, hub.y));
        } else if (age >= FIRST_STROKE && age <= LAST_STROKE) {
            world.emit(SoundCue.at("clock-bell", hub));
            world.emit(new ShockWave(hub.x, hub.y, 2 * REACH, BEAT));
            world.emit(new Shake(1, 8));
        }
    }

    /** The time that it shows. It hurries to the hour, and from then on keeps real time. */
    private double minutes() {
        return age < FIRST_STROKE ? STOPPED_AT + Math.max(0, age - FITTED) / BEAT : SIX + (age - FIRST_STROKE) / 3600.0;
    }

    /** How far it is from one age to another, from 0 to 1, slowing at the end. */
    private double progress(int from, int to) {
        double left = 1 - Math.max(0, Math.min(1, (double) (age - from) / (to - from)));
        return 1 - left * left;
    }

    private void draw(World world, Canvas canvas, Entity entity) {
        Sheets sheets = world.service(Sheets.class);
        Body hub = world.get(entity, Body.class);
        if (age > FIRST_STROKE) {
            drawMorning(sheets, canvas);
        }
        if (!Visible.near(canvas, hub.x, hub.y, REACH)) {
            return;
        }
        double swing = 16 * progress(FITTED, FIRST_STROKE) * Math.sin(Math.PI * (age - FITTED) / BEAT);
        drawPart(sheets, canvas, "pendulum", swing, hub.x, hub.y);
        drawPart(sheets, canvas, "dial", 0, hub.x, hub.y);
        drawPart(sheets, canvas, "hour", minutes() / 2, hub.x, hub.y);
        if (age > 0) {
            double toGo = 1 - progress(0, FITTED);
            drawPart(sheets, canvas, "minute", 6 * minutes() + 720 * toGo, hub.x + REACH * toGo, hub.y + REACH * toGo);
        }
    }

    private static void drawPart(Sheets sheets, Canvas canvas, String part, double degrees, double x, double y) {
        sheets.draw(canvas.world(Layers.PROPS - 2).rotate(degrees, x, y), SHEET, part, 0, x, y, Facing.RIGHT);
    }

    private void drawMorning(Sheets sheets, Canvas canvas) {
        double x = canvas.cameraLeft() + canvas.cameraWidth() / 2.0;
        double bottom = canvas.cameraTop() + canvas.cameraHeight();
        int opacity = (int) (255 * progress(FIRST_STROKE, LAST_STROKE));
        double sunrise = 120 * progress(FIRST_STROKE, LAST_STROKE + 4 * BEAT);
        Pen pen = canvas.world(SKY).depth(1).tint(opacity << 24 | 0xFFFFFF);
        sheets.draw(pen, MORNING, "sky", 0, x, bottom, Facing.RIGHT);
        sheets.draw(pen, MORNING, "sun", 0, x - 158, bottom - 24 - sunrise, Facing.RIGHT);
        sheets.draw(pen, MORNING, "land", 0, x, bottom, Facing.RIGHT);
    }
}
