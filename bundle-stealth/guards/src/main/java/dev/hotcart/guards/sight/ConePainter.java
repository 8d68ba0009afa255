package dev.hotcart.guards.sight;

import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.guards.light.Illumination;
import dev.hotcart.guards.space.Heading;
import dev.hotcart.guards.space.Lengths;
import dev.hotcart.guards.space.Perspective;
import dev.hotcart.guards.space.Screen;
import dev.hotcart.stealth.api.Eyes;
import java.util.List;

/** Draws cones as far as terrain lets them go. An area is bold if the player, as lit now, would be visible in it. */
final class ConePainter {
    /** The cone is drawn in this many slices of a full turn. */
    private static final int SLICES = 144;

    private static final int CALM = 0xB0ECE4;
    private static final int WARY = 0xF2B93C;
    private static final int SEEING = 0xFA4238;
    private static final double BOLD = 0.2;
    private static final double FAINT = 0.08;

    private final Resource<Cone> cones;
    private final Illumination illumination;
    private final Perspective perspective = new Perspective();
    private final Ray ray = new Ray();
    private final double[] corners = new double[8];

    private double eyeX;
    private double eyeY;
    private double light;

    ConePainter(Resource<Cone> cones, Illumination illumination) {
        this.cones = cones;
        this.illumination = illumination;
    }

    void draw(View view, Canvas canvas) {
        World world = view.world();
        Store<Eyes> watchers = world.store(Eyes.class);
        if (watchers.size() == 0) {
            return;
        }
        Body player = world.find(Player.in(world), Body.class);
        light = player == null ? 0 : illumination.on(world, Player.in(world), player);
        boolean overhead = perspective.isOverhead(world);
        for (int i = 0; i < watchers.size(); i++) {
            Body body = world.find(watchers.entity(i), Body.class);
            Cone cone = cones.find(watchers.at(i).cone);
            if (body != null && cone != null && Screen.shows(canvas, body.x, body.y, cone.reach() + body.halfHeight)) {
                eyeX = Screen.x(view, body);
                eyeY = Screen.y(view, body) - Sight.eyeHeight(body, overhead);
                ray.self = watchers.entity(i);
                ray.layer = body.layer;
                Pen pen = canvas.world(Layers.OVERLAY + 1);
                for (int slice = 0; slice < SLICES; slice++) {
                    drawSlice(
                            world, pen, cone, watchers.at(i), Math.toRadians(Heading.of(body, watchers.at(i))), slice);
                }
            }
        }
    }

    /** Each area gets the stretch of the slice that no earlier one has taken. */
    private void drawSlice(World world, Pen pen, Cone cone, Eyes eyes, double gaze, int slice) {
        double half = Math.PI / SLICES;
        double turn = (2 * slice + 1) * half;
        double clear = Double.NaN;
        double taken = 0;
        List<Area> areas = cone.areas(eyes);
        for (int i = 0; i < areas.size(); i++) {
            double extent = areas.get(i).extent(Math.cos(turn), Math.sin(turn));
            if (extent > taken) {
                clear = Double.isNaN(clear) ? clearance(world, gaze + turn, cone.reach()) : clear;
                if (clear > taken) {
                    double opacity = cone.reveals(eyes, areas.get(i), light) ? BOLD : FAINT;
                    pen.tint(Screen.faded(
                            colour(eyes), opacity / Math.max(1, areas.get(i).modifier())));
                    fill(pen, gaze + turn - half, gaze + turn + half, taken, Math.min(extent, clear));
                }
                taken = extent;
            }
        }
    }

    private double clearance(World world, double angle, double reach) {
        ray.between(eyeX, eyeY, eyeX + Math.cos(angle) * reach, eyeY + Math.sin(angle) * reach);
        world.service(Terrain.class).cast(world, ray);
        return Lengths.of(ray.x - eyeX, ray.y - eyeY);
    }

    private void fill(Pen pen, double fromAngle, double toAngle, double near, double far) {
        corner(0, fromAngle, near);
        corner(1, fromAngle, far);
        corner(2, toAngle, far);
        corner(3, toAngle, near);
        pen.polygon(corners, 4);
    }

    private void corner(int index, double angle, double distance) {
        corners[2 * index] = eyeX + Math.cos(angle) * distance;
        corners[2 * index + 1] = eyeY + Math.sin(angle) * distance;
    }

    private static int colour(Eyes eyes) {
        if (eyes.sees) {
            return SEEING;
        }
        return eyes.alert.equals("relaxed") && eyes.suspicion == 0 ? CALM : WARY;
    }
}
