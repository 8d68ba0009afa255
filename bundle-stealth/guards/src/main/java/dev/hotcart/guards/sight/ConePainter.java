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

/**
 * Draws cones as soft beams that end where terrain stops the eye. A beam is bold as far as the player, as lit now, would be
 * visible in it.
 *
 * <p>Each is drawn twice. Once it lies in the level, where darkness dims it and a house's front hides it. Once it glows over both,
 * but only on the floor that a player is on.
 */
final class ConePainter {
    /** The number of rays in a full turn. */
    private static final int RAYS = 144;

    private static final int CALM = 0x58D8E8;
    private static final int WARY = 0xF2B93C;
    private static final int SEEING = 0xFA4238;
    private static final double FAINT = 0.15;
    private static final double BOLD = 0.2;

    /** The strength of the glow, beside that of the beam in the level. */
    private static final double GLOW = 0.7;

    /** A beam weakens to {@link #AT_SHOULDER} over this share of its reach, and to nothing over the rest. */
    private static final double SHOULDER = 0.88;

    private static final double AT_SHOULDER = 0.6;

    /** The glow is gone when a player is this many pixels above or below all of the beam. */
    private static final double FLOOR = 12;

    private final Resource<Cone> cones;
    private final Viewpoint viewpoint = new Viewpoint();
    private final Ray ray = new Ray();

    /** For each ray: its direction, how far the cone reaches, how far it would show the player, and how far terrain lets it. */
    private final double[] across = new double[RAYS];

    private final double[] down = new double[RAYS];
    private final double[] reach = new double[RAYS];
    private final double[] revealing = new double[RAYS];
    private final double[] clear = new double[RAYS];
    private double eyeX;
    private double eyeY;
    private double top;
    private double bottom;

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
            Eyes eyes = watchers.at(i);
            Body body = world.find(watchers.entity(i), Body.class);
            Cone cone = cones.find(eyes.cone);
            if (body != null
                    && cone != null
                    && !eyes.shut
                    && Visible.near(canvas, body.x, body.y, cone.reach() + body.halfHeight)) {
                eyeX = body.xAt(view.blend());
                eyeY = body.yAt(view.blend()) - Sight.eyeHeight(body, overhead);
                ray.self = watchers.entity(i);
                ray.layer = body.layer;
                measure(world, cone, eyes, body);
                paint(canvas.world(Layers.PROPS - 1), colour(eyes), 1);
                paint(canvas.world(Layers.OVERLAY + 1), colour(eyes), GLOW * (overhead ? 1 : nearness(world)));
            }
        }
    }

    private void measure(World world, Cone cone, Eyes eyes, Body body) {
        Entity nearest = Player.nearest(world, body);
        Body player = world.find(nearest, Body.class);
        double light = player == null ? 0 : world.service(Lighting.class).luminanceOn(world, nearest, player);
        double gaze = Math.toRadians(Heading.of(body, eyes));
        List<Area> areas = cone.areas(eyes);
        for (int i = 0; i < RAYS; i++) {
            double turn = 2 * Math.PI * i / RAYS;
            double ahead = Math.cos(turn);
            double aside = Math.sin(turn);
            reach[i] = 0;
            revealing[i] = 0;
            for (int area = 0; area < areas.size(); area++) {
                double extent = areas.get(area).extent(ahead, aside);
                if (extent > reach[i]) {
                    reach[i] = extent;
                    revealing[i] = cone.reveals(eyes, areas.get(area), light) ? extent : revealing[i];
                }
            }
        }
        top = eyeY;
        bottom = eyeY;
        for (int i = 0; i < RAYS; i++) {
            double length = Math.max(reach[i], Math.max(reach[(i + 1) % RAYS], reach[(i + RAYS - 1) % RAYS]));
            if (length > 0) {
                cast(world, i, gaze + 2 * Math.PI * i / RAYS, length);
            }
        }
    }

    private void cast(World world, int i, double angle, double length) {
        across[i] = Math.cos(angle);
        down[i] = Math.sin(angle);
        world.service(Terrain.class)
                .cast(world, ray.between(eyeX, eyeY, eyeX + across[i] * length, eyeY + down[i] * length));
        clear[i] = Lengths.of(ray.x - eyeX, ray.y - eyeY);
        top = Math.min(top, ray.y);
        bottom = Math.max(bottom, ray.y);
    }

    /** From 1 if a player is level with some of the beam, to 0 if all are on other floors. */
    private double nearness(World world) {
        Store<Player> players = world.store(Player.class);
        double gap = FLOOR;
        for (int i = 0; i < players.size(); i++) {
            Body player = world.get(players.entity(i), Body.class);
            gap = Math.min(gap, Math.max(0, Math.max(top - player.bottom(), player.top() - bottom)));
        }
        return 1 - gap / FLOOR;
    }

    private void paint(Pen pen, int colour, double strength) {
        for (int i = 0; strength > 0 && i < RAYS; i++) {
            slice(pen, i, reach, colour, FAINT * strength);
            slice(pen, i, revealing, colour, BOLD * strength);
        }
    }

    /** Fills the gap between a ray and the next. At a side of the beam, one of them is clear, which softens the edge. */
    private void slice(Pen pen, int one, double[] lengths, int colour, double opacity) {
        int other = (one + 1) % RAYS;
        double longer = Math.max(lengths[one], lengths[other]);
        if (longer == 0) {
            return;
        }
        double reach1 = lengths[one] > 0 ? lengths[one] : longer;
        double reach2 = lengths[other] > 0 ? lengths[other] : longer;
        double opacity1 = lengths[one] > 0 ? opacity : 0;
        double opacity2 = lengths[other] > 0 ? opacity : 0;
        for (int part = 0; part < 2; part++) {
            double from = part * SHOULDER;
            double to = part == 0 ? SHOULDER : 1;
            double near1 = Math.min(clear[one], from * reach1);
            double near2 = Math.min(clear[other], from * reach2);
            double far1 = Math.min(clear[one], to * reach1);
            double far2 = Math.min(clear[other], to * reach2);
            int nearTint1 = tint(colour, opacity1, near1 / reach1);
            int nearTint2 = tint(colour, opacity2, near2 / reach2);
            int farTint1 = tint(colour, opacity1, far1 / reach1);
            int farTint2 = tint(colour, opacity2, far2 / reach2);
            if (far1 > near1) {
                pen.triangle(
                        x(one, near1),
                        y(one, near1),
                        nearTint1,
                        x(one, far1),
                        y(one, far1),
                        farTint1,
                        x(other, far2),
                        y(other, far2),
                        farTint2);
            }
            if (far2 > near2 && part > 0) {
                pen.triangle(
                        x(one, near1),
                        y(one, near1),
                        nearTint1,
                        x(other, far2),
                        y(other, far2),
                        farTint2,
                        x(other, near2),
                        y(other, near2),
                        nearTint2);
            }
        }
    }

    private double x(int i, double distance) {
        return eyeX + across[i] * distance;
    }

    private double y(int i, double distance) {
        return eyeY + down[i] * distance;
    }

    private static int tint(int colour, double opacity, double share) {
        double strength = share < SHOULDER
                ? 1 - (1 - AT_SHOULDER) * share / SHOULDER
                : AT_SHOULDER * (1 - share) / (1 - SHOULDER);
        return Colours.faded(colour, opacity * strength);
    }

    private static int colour(Eyes eyes) {
        if (eyes.sees) {
            return SEEING;
        }
        return eyes.alert.equals("relaxed") && eyes.suspicion == 0 ? CALM : WARY;
    }
}
