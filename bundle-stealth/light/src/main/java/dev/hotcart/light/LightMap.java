package dev.hotcart.light;

import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Blend;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Visible;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.stealth.api.Light;
import dev.hotcart.stealth.api.Lighting;
import java.util.Arrays;

/** Shades the picture by multiplying it with an image of the light. */
final class LightMap {
    /** The side of one of the image's pixels, in the level's. */
    private static final int CELL = 2;

    /** The side of a square that one question to another lighting answers for, in cells. */
    private static final int SAMPLED_CELLS = 4;

    /** What no light at all is drawn as, so that the player can still find their way. */
    private static final int NIGHT = 0x1C2038;

    private static final int[] CHANNELS = {Falloff.RED, Falloff.GREEN, Falloff.BLUE};

    private final LevelLighting illumination;
    private final Shadows shadows = new Shadows();
    private Region picture = new Image(1, 1, new int[1]).whole();

    /** Red, green and blue for each cell, from 0 up. */
    private float[] sums = new float[CHANNELS.length];

    private int left;
    private int top;

    LightMap(LevelLighting illumination) {
        this.illumination = illumination;
    }

    void draw(View view, Canvas canvas) {
        World world = view.world();
        Lighting lighting = world.service(Lighting.class);
        boolean own = lighting.equals(illumination);
        if (own && illumination.ambient(world) == Falloff.FULL) {
            return;
        }
        cover(canvas);
        if (own) {
            shineAll(world, canvas);
        } else {
            sample(world, lighting);
        }
        develop();
        canvas.world(Layers.OVERLAY)
                .blend(Blend.MULTIPLY)
                .sprite(picture, left, top, picture.width() * CELL, picture.height() * CELL);
    }

    /** Another bundle's lighting is known only by asking it, so it is drawn in grey, from points further apart. */
    private void sample(World world, Lighting lighting) {
        int columns = picture.width();
        int firstColumn = -Math.floorMod(left / CELL, SAMPLED_CELLS);
        for (int row = -Math.floorMod(top / CELL, SAMPLED_CELLS); row < picture.height(); row += SAMPLED_CELLS) {
            double y = top + (row + SAMPLED_CELLS / 2.0) * CELL;
            for (int column = firstColumn; column < columns; column += SAMPLED_CELLS) {
                double x = left + (column + SAMPLED_CELLS / 2.0) * CELL;
                float level = (float) Math.max(0, lighting.luminance(world, x, y));
                for (int line = Math.max(0, row); line < Math.min(picture.height(), row + SAMPLED_CELLS); line++) {
                    int from = line * columns + Math.max(0, column);
                    int to = line * columns + Math.min(columns, column + SAMPLED_CELLS);
                    Arrays.fill(sums, from * CHANNELS.length, to * CHANNELS.length, level);
                }
            }
        }
    }

    private void shineAll(World world, Canvas canvas) {
        Arrays.fill(sums, (float) illumination.ambient(world));
        Store<Light> lights = world.store(Light.class);
        for (int i = 0; i < lights.size(); i++) {
            Light light = lights.at(i);
            Body source = world.find(lights.entity(i), Body.class);
            if (light.on && source != null && Visible.near(canvas, source.x, source.y, light.radius)) {
                shadows.cast(world, lights.entity(i), source, light.radius);
                shine(light, source);
            }
        }
    }

    /** Cells are fixed to the level, so that shadows do not crawl as the camera moves. */
    private void cover(Canvas canvas) {
        left = Math.floorDiv(canvas.cameraLeft(), CELL) * CELL;
        top = Math.floorDiv(canvas.cameraTop(), CELL) * CELL;
        int columns = canvas.cameraWidth() / CELL + 2;
        int rows = canvas.cameraHeight() / CELL + 2;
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
                double share = distance < light.radius ? shadows.share(dx, dy, distance) : 0;
                if (share > 0) {
                    add(row * picture.width() + column, light, share * Falloff.strength(light, distance));
                }
            }
        }
    }

    private void add(int cell, Light light, double strength) {
        for (int i = 0; i < CHANNELS.length; i++) {
            sums[cell * CHANNELS.length + i] += (float) (strength * Falloff.share(light, CHANNELS[i]));
        }
    }

    private void develop() {
        int[] pixels = picture.image().pixels();
        for (int cell = 0; cell < pixels.length; cell++) {
            int pixel = 0xFF000000;
            for (int i = 0; i < CHANNELS.length; i++) {
                int darkest = NIGHT >> CHANNELS[i] & 0xFF;
                float level = Math.min(1, sums[cell * CHANNELS.length + i] / Falloff.FULL);
                pixel |= (darkest + (int) ((255 - darkest) * level + 0.5f)) << CHANNELS[i];
            }
            pixels[cell] = pixel;
        }
        picture.image().changed();
    }
}
