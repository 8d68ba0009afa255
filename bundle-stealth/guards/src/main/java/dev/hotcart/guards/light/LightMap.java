package dev.hotcart.guards.light;

import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Blend;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.guards.space.Lengths;
import dev.hotcart.guards.space.Screen;
import dev.hotcart.stealth.api.Light;
import java.util.Arrays;

/** Shades the picture by multiplying it with an image of the light. */
final class LightMap {
    /** The side of one of the image's pixels, in the level's. */
    private static final int CELL = 2;

    /** What no light at all is drawn as, so that the player can still find their way. */
    private static final int NIGHT = 0x1C2038;

    private static final int[] CHANNELS = {Glow.RED, Glow.GREEN, Glow.BLUE};

    private final Illumination illumination;
    private final Shadows shadows = new Shadows();
    private Region picture = new Image(1, 1, new int[1]).whole();

    /** Red, green and blue for each cell, from 0 up. */
    private float[] sums = new float[CHANNELS.length];

    private int left;
    private int top;

    LightMap(Illumination illumination) {
        this.illumination = illumination;
    }

    void draw(View view, Canvas canvas) {
        World world = view.world();
        double ambient = illumination.ambient(world);
        if (ambient == Glow.FULL) {
            return;
        }
        cover(canvas);
        Arrays.fill(sums, (float) ambient);
        Store<Light> lights = world.store(Light.class);
        for (int i = 0; i < lights.size(); i++) {
            Light light = lights.at(i);
            Body source = world.find(lights.entity(i), Body.class);
            if (light.on && source != null && Screen.shows(canvas, source.x, source.y, light.radius)) {
                shadows.cast(world, lights.entity(i), source, light.radius);
                shine(light, source);
            }
        }
        develop();
        canvas.world(Layers.OVERLAY)
                .blend(Blend.MULTIPLY)
                .sprite(picture, left, top, picture.width() * CELL, picture.height() * CELL);
    }

    /** Cells are fixed to the level, so that shadows do not crawl as the camera moves. */
    private void cover(Canvas canvas) {
        left = Math.floorDiv(canvas.cameraLeft(), CELL) * CELL;
        top = Math.floorDiv(canvas.cameraTop(), CELL) * CELL;
        int columns = canvas.width() / CELL + 2;
        int rows = canvas.height() / CELL + 2;
        if (picture.width() != columns || picture.height() != rows) {
            picture = new Image(columns, rows, new int[columns * rows]).whole();
            sums = new float[CHANNELS.length * columns * rows];
        }
    }

    private void shine(Light light, Body source) {
        int firstColumn = (int) Math.max(0, (source.x - light.radius - left) / CELL);
        int lastColumn = (int) Math.min(picture.width() - 1, (source.x + light.radius - left) / CELL);
        int firstRow = (int) Math.max(0, (source.y - light.radius - top) / CELL);
        int lastRow = (int) Math.min(picture.height() - 1, (source.y + light.radius - top) / CELL);
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                double dx = left + (column + 0.5) * CELL - source.x;
                double dy = top + (row + 0.5) * CELL - source.y;
                double distance = Lengths.of(dx, dy);
                if (distance < light.radius && shadows.lights(dx, dy, distance)) {
                    add(row * picture.width() + column, light, Glow.strength(light, distance));
                }
            }
        }
    }

    private void add(int cell, Light light, double strength) {
        for (int i = 0; i < CHANNELS.length; i++) {
            sums[cell * CHANNELS.length + i] += (float) (strength * Glow.share(light, CHANNELS[i]));
        }
    }

    private void develop() {
        int[] pixels = picture.image().pixels();
        for (int cell = 0; cell < pixels.length; cell++) {
            int pixel = 0xFF000000;
            for (int i = 0; i < CHANNELS.length; i++) {
                int darkest = NIGHT >> CHANNELS[i] & 0xFF;
                float level = Math.min(1, sums[cell * CHANNELS.length + i] / Glow.FULL);
                pixel |= (darkest + (int) ((255 - darkest) * level + 0.5f)) << CHANNELS[i];
            }
            pixels[cell] = pixel;
        }
        picture.image().changed();
    }
}
