package dev.hotcart.momentum;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.terrain.Direction;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.basics.api.terrain.Sensor;
import dev.hotcart.basics.api.terrain.Terrain;

/** Feels the terrain from a runner's feet, head and sides. Distances are whole pixels: 0 touches and less is embedded. */
final class Sensors {
    /** How far a sensor looks ahead, and back. */
    static final int REACH = 48;

    /** The deepest that feet are lifted out of level ground. */
    static final int DEEPEST = 14;

    /** How much lower the wall sensor of a body of the usual size is on flat ground. */
    private static final int USUAL_ANKLE = 8;

    /** The tallest step that the wall sensor passes over, however tall the body. */
    private static final int TALLEST_STEP = 11;

    /** How far a move may carry the sensors of a body of the usual size into terrain. */
    private static final int USUAL_OVERSHOOT = 8;

    /** Level terrain that stands this much higher between the feet than under them is a post, and not a crest. */
    private static final int POST = 12;

    /** What the sensors behind and ahead found last, where ahead is the way of a positive ground speed. */
    final Contact rear = new Contact();

    final Contact front = new Contact();

    private final Contact middle = new Contact();
    private final Contact side = new Contact();
    private final Contact aside = new Contact();
    private final Sensor sensor = new Sensor();
    private final Runner runner;

    Sensors(Runner runner) {
        this.runner = runner;
    }

    /** One sensor's answer. It is overwritten by the next question of its sort. */
    static final class Contact {
        int distance;
        int angle;
        boolean stated;
        Entity solid = Entity.NONE;
    }

    /** The nearest surface under the feet. One-way terrain counts if they are not too deep in it. */
    Contact floor(Direction feet, int deepestInOneWay) {
        return pair(feet, deepestInOneWay, true);
    }

    Contact ceiling(Direction head) {
        return pair(head, -1, false);
    }

    /**
     * The wall beside a centre.
     *
     * @param travelled how far the centre came to get there; a wall that it would have skipped is found too
     */
    Contact wall(int x, int y, Direction direction, int travelled) {
        int tipX = x + direction.x() * wallReach();
        int tipY = y + direction.y() * wallReach();
        int behind = wallReach() + Math.max(0, travelled);
        sensor.underfoot = false;
        return feel(side, tipX, tipY, direction, behind, behind, -1);
    }

    Contact wall(Direction direction) {
        return wall(Units.whole(runner.motion.x), Units.whole(runner.motion.y), direction, 0);
    }

    /** The wall beside a point some pixels below the centre. Asking leaves every other answer as it is. */
    Contact beside(Direction direction, int drop) {
        int x = Units.whole(runner.motion.x) + direction.x() * wallReach();
        sensor.underfoot = false;
        return feel(aside, x, Units.whole(runner.motion.y) + drop, direction, wallReach(), wallReach(), -1);
    }

    /** How far to move towards a surface so as to touch it. A solid or a ceiling pushes only as far as there is room. */
    int correction(Contact surface, Direction towards) {
        return surface.distance >= 0 ? surface.distance : Math.max(surface.distance, -roomToYield(surface, towards));
    }

    /** How far a surface may push the body back. The level's own walls and floors are never refused. */
    int roomToYield(Contact surface, Direction towards) {
        if (surface.solid.equals(Entity.NONE) && (towards != Direction.UP || runner.body.grounded)) {
            return Move.FURTHEST;
        }
        Direction back = opposite(towards);
        int reach = back.x() == 0 ? halfHeight() : wallReach();
        int spread = back.x() == 0 ? halfWidth() : ankle();
        int x = Units.whole(runner.motion.x) + back.x() * reach;
        int y = Units.whole(runner.motion.y) + back.y() * reach;
        int room = REACH;
        sensor.underfoot = false;
        for (int offset = -spread; offset <= spread; offset += spread) {
            int deepestInOneWay = back == Direction.DOWN ? 0 : -1;
            room = Math.min(
                    room,
                    feel(aside, x + back.y() * offset, y + back.x() * offset, back, reach, reach, deepestInOneWay)
                            .distance);
        }
        return Math.max(0, room);
    }

    static Direction opposite(Direction direction) {
        return Angles.feet(Angles.facing(direction) + Angles.HALF);
    }

    int halfHeight() {
        return halfOf(runner.isSmall() ? runner.size.lowHeight() : runner.size.height());
    }

    /** The centre has a pixel of its own, so 40 px are 19 either side of it. */
    private static int halfOf(int height) {
        return (height - 1) / 2;
    }

    /** A ball's feet are seven ninths as far apart. */
    int halfWidth() {
        int standing = runner.size.width() / 2;
        return runner.isSmall() ? standing * 7 / 9 : standing;
    }

    /** How far the wall sensors are from the centre. */
    int wallReach() {
        return runner.size.width() / 2 + 1;
    }

    /** How much lower the wall sensor is on flat ground, so that low steps block. */
    int ankle() {
        return Math.max(Math.min(USUAL_ANKLE, halfHeight() * 3 / 5), halfHeight() - TALLEST_STEP);
    }

    /** How far a move may carry a sensor into terrain. The centre must stay out of it. */
    int overshoot() {
        return Math.max(1, Math.min(USUAL_OVERSHOOT, Math.min(halfHeight() - 1, wallReach() - 2)));
    }

    /** How far the centre drops when the body curls. */
    int curl() {
        return halfOf(runner.size.height()) - halfOf(runner.size.lowHeight());
    }

    /** Whether a ball could stand up where it is. */
    boolean hasRoomToStand() {
        Direction head = runner.body.grounded ? opposite(Angles.feet(runner.body.angle)) : Direction.UP;
        int clear = 0;
        int gap = ceiling(head).distance;
        // A giant grows by more than a sensor sees.
        while (gap >= REACH && clear + gap < 2 * curl()) {
            runner.motion.shift(head, gap);
            clear += gap;
            gap = ceiling(head).distance;
        }
        runner.motion.shift(head, -clear);
        return clear + gap >= 2 * curl();
    }

    /** Whether the centre itself is in full terrain, other than a solid that the ankles pass under. */
    boolean isBuried() {
        return isSolidBelowCentre(0)
                && (sensor.entity.equals(Entity.NONE) || !runner.body.grounded || isSolidBelowCentre(ankle()));
    }

    /** Whether the centre is in the level's own terrain. */
    boolean isWalledIn() {
        return isSolidBelowCentre(0) && sensor.entity.equals(Entity.NONE);
    }

    private boolean isSolidBelowCentre(int drop) {
        sense(Units.whole(runner.motion.x), Units.whole(runner.motion.y) + drop, Direction.DOWN, 1, false);
        return sensor.distance < 0;
    }

    /** The nearer of the two corner sensors wins, and the rear one a tie. A third finds what would fit between them. */
    private Contact pair(Direction direction, int deepestInOneWay, boolean feet) {
        int halfWidth = halfWidth();
        int halfHeight = halfHeight();
        int behind = Math.min(DEEPEST, 2 * halfHeight);
        sensor.underfoot = feet;
        int x = Units.whole(runner.motion.x) + direction.x() * halfHeight;
        int y = Units.whole(runner.motion.y) + direction.y() * halfHeight;
        int acrossX = direction.y() * halfWidth;
        int acrossY = -direction.x() * halfWidth;
        feel(rear, x - acrossX, y - acrossY, direction, halfHeight, behind, deepestInOneWay);
        feel(front, x + acrossX, y + acrossY, direction, halfHeight, behind, deepestInOneWay);
        feel(middle, x, y, direction, halfHeight, behind, deepestInOneWay);
        Contact nearer = front.distance < rear.distance ? front : rear;
        int margin = middle.solid.equals(Entity.NONE) ? POST : 0;
        return middle.distance + margin < nearer.distance ? middle : nearer;
    }

    /**
     * It starts some way behind the tip, since terrain can be thinner than a step is long. A solid that has reached the
     * sensor's root, level with the body's centre, is passing through the body and is not felt.
     */
    private Contact feel(
            Contact contact, int x, int y, Direction direction, int root, int behind, int deepestInOneWay) {
        boolean oneWay = deepestInOneWay >= 0;
        int fromX = x - direction.x() * behind;
        int fromY = y - direction.y() * behind;
        sense(fromX, fromY, direction, REACH + behind, oneWay);
        if (sensor.distance < 0) {
            ignoreSolidsAt(x - direction.x() * root, y - direction.y() * root, oneWay);
            sense(fromX, fromY, direction, REACH + behind, oneWay);
        }
        if (sensor.distance >= 0) {
            sensor.distance -= behind;
        } else {
            sense(x, y, direction, REACH, oneWay);
        }
        sensor.ignored.clear();
        if (sensor.oneWay && sensor.distance < -deepestInOneWay && oneWay) {
            return feel(contact, x, y, direction, root, behind, -1);
        }
        contact.distance = sensor.distance;
        contact.angle = sensor.angle;
        contact.stated = sensor.stated;
        contact.solid = sensor.entity;
        return contact;
    }

    private void ignoreSolidsAt(int x, int y, boolean oneWay) {
        sense(x, y, Direction.UP, 0, oneWay);
        while (!sensor.entity.equals(Entity.NONE)) {
            sensor.ignored.add(sensor.entity);
            sense(x, y, Direction.UP, 0, oneWay);
        }
    }

    private void sense(int x, int y, Direction direction, int reach, boolean oneWay) {
        sensor.at(x, y, direction);
        sensor.reach = reach;
        sensor.layer = runner.body.layer;
        sensor.self = runner.entity;
        sensor.feelsOneWay = oneWay;
        runner.world().service(Terrain.class).sense(runner.world(), sensor);
    }
}
