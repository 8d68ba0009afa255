package dev.hotcart.scenes;

import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.basics.api.scene.SceneEnded;
import dev.hotcart.basics.api.scene.SceneStep;
import dev.hotcart.basics.api.scene.SpeechBox;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** The word {@code fade}, and the colour that lies over the picture. It clears by itself when a scene ends. */
final class Fade {
    private static final int TICKS = 30;
    private static final int LAYER = SpeechBox.LAYER - 100;

    /** From 0, which is clear, to 1. */
    double opacity;

    double goal;
    int ticksLeft;
    int rgb;

    private record Change(boolean out, int ticks, int rgb, boolean meanwhile) {}

    static void register(Registry registry) {
        registry.singleton(Fade.class, Scope.WORLD).kept();
        SceneStep.define(registry, "fade", List.of("ticks", "colour", "meanwhile"), Fade::read, Fade::play);
        registry.system(
                "fade", Phase.THINK, world -> world.singleton(Fade.class).advance());
        registry.on("endFade", SceneEnded.class, (world, ended) -> {
            Fade fade = world.singleton(Fade.class);
            if (fade.goal > 0 && !Playing.in(world).playing) {
                fade.begin(0, TICKS);
            }
        });
        registry.draw("fade", Fade::draw);
    }

    static void hurry(World world) {
        Fade fade = world.singleton(Fade.class);
        fade.begin(fade.goal, 0);
    }

    private static Change read(World world, Data value, Data data) {
        String way = value.text().strip().toLowerCase(Locale.ROOT);
        if (!way.equals("in") && !way.equals("out")) {
            throw value.problem("it is \"" + value.text() + "\", but must be out or in");
        }
        String colour = data.get("colour").text("#000000").strip();
        if (!colour.matches("#?\\p{XDigit}{6}")) {
            throw data.get("colour").problem("it is \"" + colour + "\", but must be a colour such as #ffffff");
        }
        return new Change(
                way.equals("out"),
                Effects.ticks(data.get("ticks"), TICKS),
                HexFormat.fromHexDigits(colour.replace("#", "")),
                data.get("meanwhile").flag(false));
    }

    /** A fade in from a clear picture, as at the start of a level, begins covered. */
    private static SceneStep.Outcome play(World world, SceneStep step, Change change) {
        Fade fade = world.singleton(Fade.class);
        if (step.ticks == 0) {
            if (change.out || fade.opacity == 0) {
                fade.rgb = change.rgb;
                fade.opacity = change.out ? fade.opacity : 1;
            }
            fade.begin(change.out ? 1 : 0, step.skipping ? 0 : change.ticks);
        }
        return Effects.doneIf(change.meanwhile || fade.ticksLeft == 0);
    }

    private void begin(double towards, int ticks) {
        goal = towards;
        ticksLeft = ticks;
        opacity = ticks == 0 ? goal : opacity;
    }

    private void advance() {
        if (ticksLeft > 0) {
            opacity = ticksLeft == 1 ? goal : opacity + (goal - opacity) / ticksLeft;
            ticksLeft--;
        }
    }

    private static void draw(View view, Canvas canvas) {
        Fade fade = view.world().singleton(Fade.class);
        if (fade.opacity > 0) {
            int alpha = (int) Math.round(255 * Math.min(1, fade.opacity));
            canvas.screen(LAYER).tint(alpha << 24 | fade.rgb).rectangle(0, 0, canvas.width(), canvas.height());
        }
    }
}
