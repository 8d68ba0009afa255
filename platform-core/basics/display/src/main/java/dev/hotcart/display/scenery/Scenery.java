package dev.hotcart.display.scenery;

import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Level;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.show.Cutaway;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.display.sprite.SheetLibrary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Chooses the painters of a level, back to front, and runs them. */
public final class Scenery {
    /** Layers past this many on one side of the player share a canvas layer, and keep their order within it. */
    private static final int MOST_ORDERS = 8_000;

    /** The opacity of a layer that fades, while no bundle says where. */
    private static final double FAINT = 0.35;

    private Scenery() {}

    public static void register(Registry registry, SheetLibrary sheets) {
        Function<World, List<Painter>> painters = registry.perLevel(level -> paintersOf(level, sheets));
        registry.on("checkScenery", LevelStarted.class, (world, started) -> check(world.level()));
        registry.link("faint", Cutaway.class, (world, cutaway, next) -> cutaway.opacity = FAINT)
                .last();
        registry.draw("scenery", (view, canvas) -> {
            canvas.background(Tints.overBlack(view.world().level().background()));
            painters.apply(view.world()).forEach(painter -> painter.paint(view, canvas));
        });
        registry.want(Sheets.tags("ground", "fill", "top"));
    }

    /** A wrong property refuses the level as it loads, with or without a window. */
    private static void check(Level level) {
        level.layers().forEach(Plane::outlineTintOf);
        level.layers().forEach(Brush::check);
    }

    private static List<Painter> paintersOf(Level level, SheetLibrary sheets) {
        List<Painter> painters = new ArrayList<>();
        List<Layer> layers = level.layers();
        int playerLayer = playerLayer(layers);
        int distant = Math.min(distantLayers(layers), Layers.MIDDLE_DISTANCE - Layers.BACKDROP - 1);
        for (int i = 0; i < layers.size(); i++) {
            int order = i <= playerLayer
                    ? (i < distant ? Layers.BACKDROP : Layers.MIDDLE_DISTANCE) + 1 + Math.min(i, MOST_ORDERS)
                    : Layers.FOREGROUND + Math.min(i - playerLayer - 1, MOST_ORDERS);
            if (layers.get(i).visible()) {
                Plane plane = Plane.of(level, layers.get(i), order);
                painterOf(plane).ifPresent(painters::add);
                if (!plane.shader().isEmpty()) {
                    painters.add(plane::filter);
                }
            }
        }
        if (painters.stream().noneMatch(TilePainter.class::isInstance)) {
            if (level.background() == 0) {
                painters.add(0, new SkyPainter());
            }
            painters.add(new GroundPainter(sheets, GroundShape.in(level)));
        }
        return painters;
    }

    private static Optional<Painter> painterOf(Plane plane) {
        if (plane.layer() instanceof Layer.Tiles tiles) {
            return tiles.reach().width() > 0 ? Optional.of(new TilePainter(plane, tiles)) : Optional.empty();
        }
        if (plane.layer() instanceof Layer.Picture layer) {
            return Optional.ofNullable(layer.picture()).map(picture -> new PicturePainter(plane, layer, picture));
        }
        return Optional.of(new ObjectPainter(plane, (Layer.Things) plane.layer()));
    }

    /** How many layers, from the back, are far away: those up to the last that slides, behind any tiles that do not. */
    private static int distantLayers(List<Layer> layers) {
        int distant = 0;
        for (int i = 0; i < layers.size(); i++) {
            Layer layer = layers.get(i);
            if (layer.parallaxX() < 1 || layer.parallaxY() < 1) {
                distant = i + 1;
            } else if (layer instanceof Layer.Tiles && layer.visible()) {
                break;
            }
        }
        return distant;
    }

    /** The first layer that holds a player. In a map with none, it is the last that holds any other kind, or else the last of all. */
    private static int playerLayer(List<Layer> layers) {
        int found = layers.size() - 1;
        for (int i = 0; i < layers.size(); i++) {
            if (holds(layers.get(i), type -> type.equalsIgnoreCase(Player.KIND))) {
                return i;
            }
            if (holds(layers.get(i), type -> !type.isBlank() && !type.equalsIgnoreCase("solid"))) {
                found = i;
            }
        }
        return found;
    }

    private static boolean holds(Layer layer, Predicate<String> type) {
        return layer instanceof Layer.Things things
                && things.objects().stream().anyMatch(object -> type.test(object.type()));
    }
}
