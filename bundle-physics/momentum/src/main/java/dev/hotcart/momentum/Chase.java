package dev.hotcart.momentum;

import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.PartNames;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.show.Framing;
import java.util.Arrays;

/** The camera rules. Distances are whole pixels from the picture's centre, so they suit a picture of any size. */
final class Chase {
    /** The body moves freely from this far left of the centre up to the centre. */
    private static final int WINDOW = 16;

    /** How far above the centre the body rests. */
    private static final int ABOVE = 16;

    private static final int AIR_BAND = 32;

    /** The most that the picture moves in a tick. */
    private static final int FAST = 24;

    private static final int SLOW = 6;
    private static final int PANNING = 2;

    /** The ground speed from which the picture keeps up on slopes. */
    private static final int HURRY_FROM = 0x800;

    private static final int GAZE_TICKS = 120;
    private static final int FURTHEST_UP = -104;
    private static final int FURTHEST_DOWN = 88;

    private Chase() {}

    /** What the camera needs to know of the past. It is world state because a framing link sees only the world. */
    static final class Trail {
        private static final int LENGTH = 33;

        /** The x of recent ticks, as a ring. */
        private final int[] xs = new int[LENGTH];

        private int newest;
        private int lagTicks;
        private int stallTicks;
        private int gazeTicks;

        /** How far the picture has moved down, or up, to where the body looks. */
        private int pan;

        void fill(int x) {
            Arrays.fill(xs, x);
        }

        /** Follows where the body was this many ticks ago, and one tick fewer each tick. */
        void lag(int ticks) {
            lagTicks = ticks;
        }

        /** Keeps the picture still for this many ticks, the present one included. */
        void stall(int ticks) {
            stallTicks = ticks + 1;
        }

        private void advance(int x, int gaze) {
            newest = (newest + 1) % LENGTH;
            xs[newest] = x;
            lagTicks = Math.max(0, lagTicks - 1);
            stallTicks = Math.max(0, stallTicks - 1);
            gazeTicks = gaze == 0 ? 0 : Math.min(gazeTicks + 1, GAZE_TICKS);
            int furthest = gaze < 0 ? FURTHEST_UP : FURTHEST_DOWN;
            int goal = gazeTicks < GAZE_TICKS ? 0 : furthest;
            pan += Math.max(-PANNING, Math.min(PANNING, goal - pan));
        }
    }

    static void register(Registry registry) {
        registry.system("trail", Phase.SETTLE, MomentumMotion.class, Body.class, (world, entity, motion, body) -> {
            motion.trail.advance((int) Math.floor(body.x), motion.gaze);
        });
        registry.link("chase", Framing.class, Chase::frame).last().before(PartNames.FOLLOW_TARGET);
    }

    private static void frame(World world, Framing framing, Link.Next next) {
        MomentumMotion motion = world.find(framing.target, MomentumMotion.class);
        Body body = world.find(framing.target, Body.class);
        if (motion == null || body == null) {
            next.pass();
            return;
        }
        Trail trail = motion.trail;
        double x = Math.floor(body.x);
        double y =
                Math.floor(body.bottom()) - (Stature.of(world, framing.target).height() >> 1) + ABOVE + trail.pan;
        if (framing.cut) {
            framing.x = x;
            framing.y = y;
        } else if (!StateMachine.MOVEMENT.isIn(world, framing.target, Movement.DEAD)) {
            if (trail.lagTicks > 0) {
                x = trail.xs[Math.floorMod(trail.newest - trail.lagTicks, Trail.LENGTH)];
            }
            int band = body.grounded ? 0 : AIR_BAND;
            framing.x = follow(framing.x, x, x + WINDOW, trail.stallTicks > 0 ? 0 : FAST);
            framing.y = follow(framing.y, y - band, y + band, climb(body, motion));
        }
    }

    private static int climb(Body body, MomentumMotion motion) {
        if (!body.grounded) {
            return FAST;
        }
        if (motion.trail.pan != 0) {
            return PANNING;
        }
        return Math.abs(motion.gsp) >= HURRY_FROM ? FAST : SLOW;
    }

    /** Moves a centre towards a span, by no more than some pixels. */
    private static double follow(double centre, double from, double to, int fastest) {
        double whole = Math.rint(centre);
        double excess = Math.max(from, Math.min(to, whole)) - whole;
        return whole + Math.max(-fastest, Math.min(fastest, excess));
    }
}
