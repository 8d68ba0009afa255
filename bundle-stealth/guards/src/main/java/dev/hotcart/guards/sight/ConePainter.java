package dev.hotcart.guards.sight;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Visible;
import dev.hotcart.basics.api.space.Lengths;
import dev.hotcart.basics.api.terrain.Ray;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Heading;
import dev.hotcart.stealth.api.Lighting;
import java.util.List;

/** Draws cones as far as terrain lets them go. An area is bold if the player, as lit now, would be visible in it. */
final class ConePainter {
    /** The cone is drawn in this many slices of a full turn. */
    private static final int SLICES = 144;

    private static final int CALM = 0xB0ECE4;
    private static final int WARY = 0xF2B93C;
    private static final int SEEING = 0xFA4238;
    private static final double BOLD = 0.2;
    private static final double FAINT = 0.1;
    private static final double RIM = 0.35;

    /** A step of this many pixels from one slice to the next is a side of the cone, and is outlined. */
    private static final double SIDE = 6;

    private final Resource<Cone> cones;

    private final Viewpoint viewpoint = new Viewpoint();
    private final Ray ray = new Ray();
    private final double[] corners = new double[8];

    private double eyeX;
    private double eyeY;
    private double light;

    /** How far the latest slice reaches, and how far terrain lets it. */
    private double extent;

    private double shown;

    ConePainter(Resource<Cone> cones) {
        this.cones = cones;
    }

    void draw(View view, Canvas canvas) {
        World world = view.world();
        Store<Eyes> watchers = world.store(Eyes.class);
        if (watchers.size() == 0) {
            return;
        }

        boolean overhead = viewpoint.isOverhead(world);
        for (int i = 0; i < watchers.size(); i++) {
            Body body = world.find(watchers.entity(i), Body.class);
            Cone cone = cones.find(watchers.at(i).cone);
            if (body != null
                    && cone != null
                    && !watchers.at(i).shut
                    && Visible.near(canvas, body.x, body.y, cone.reach() + body.halfHeight)) {
                Entity nearest = Player.nearest(world, body);
                Body player = world.find(nearest, Body.class);
                light = player == null ? 0 : world.service(Lighting.class).luminanceOn(world, nearest, player);
                eyeX = body.xAt(view.blend());
                eyeY = body.yAt(view.blend()) - Sight.eyeHeight(body, overhead);
                ray.self = watchers.entity(i);
                ray.layer = body.layer;
                drawCone(world, canvas.world(Layers.OVERLAY + 1), cone, watchers.at(i), body);
            }
        }
    }

    private void drawCone(World world, Pen pen, Cone cone, Eyes eyes, Body body) {
        double gaze = Math.toRadians(Heading.of(body, eyes));
        extent = 0;
        shown = 0;
        // It starts behind the eye, where a cone that has sides is empty.
        for (int slice = -SLICES / 2; slice < SLICES / 2; slice++) {
            double extentBefore = extent;
            double shownBefore = shown;
            drawSlice(world, pen, cone, eyes, gaze, slice);
            double near = Math.min(extent, extentBefore);
            double far = extent > extentBefore ? shown : shownBefore;
            if (far > near + SIDE && slice > -SLICES / 2) {
                double angle = gaze + 2 * Math.PI * slice / SLICES;
                corner(0, angle, near);
                corner(1, angle, far);
                pen.tint(Colours.faded(colour(eyes), RIM)).line(corners[0], corners[1], corners[2], corners[3]);
            }
        }
    }

    /** Each area gets the stretch of the slice that no earlier one has taken. */
    private void drawSlice(World world, Pen pen, Cone cone, Eyes eyes, double gaze, int slice) {
        double half = Math.PI / SLICES;
        double turn = (2 * slice + 1) * half;
        double clear = 0;
        double taken = 0;
        List<Area> areas = cone.areas(eyes);
        for (int i = 0; i < areas.size(); i++) {
            double reach = areas.get(i).extent(Math.cos(turn), Math.sin(turn));
            if (reach > taken) {
                clear = taken == 0 ? clearance(world, gaze + turn, cone.reach() + 1) : clear;
                if (clear > taken) {
                    double opacity = cone.reveals(eyes, areas.get(i), light) ? BOLD : FAINT;
                    pen.tint(Colours.faded(
                            colour(eyes), opacity / Math.max(1, areas.get(i).modifier())));
                    fill(pen, gaze + turn - half, gaze + turn + half, taken, Math.min(reach, clear));
                }
                taken = reach;
            }
        }
        if (taken > 0 && taken < clear) {
            pen.tint(Colours.faded(colour(eyes), RIM)).line(corners[2], corners[3], corners[4], corners[5]);
        }
        extent = taken;
        shown = Math.min(taken, clear);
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
