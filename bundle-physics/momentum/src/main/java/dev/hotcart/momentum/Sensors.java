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

    /** How far the wall sensors are from the centre. */
    static final int WALL_REACH = 10;

    /** How much lower the wall sensor is on flat ground, so that low steps block. */
    static final int ANKLE = 8;

    /** The deepest that feet are lifted out of level ground. */
    static final int DEEPEST = 14;

    private static final int HALF_WIDTH = 9;
    private static final int HALF_HEIGHT = 19;
    private static final int BALL_HALF_WIDTH = 7;
    private static final int BALL_HALF_HEIGHT = 14;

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
        int tipX = x + direction.x() * WALL_REACH;
        int tipY = y + direction.y() * WALL_REACH;
        int behind = WALL_REACH + Math.max(0, travelled);
        sensor.underfoot = false;
        return feel(side, tipX, tipY, direction, behind, behind, -1);
    }

    Contact wall(Direction direction) {
        return wall(Units.whole(runner.motion.x), Units.whole(runner.motion.y), direction, 0);
    }

    /** The wall beside a point some pixels below the centre. Asking leaves every other answer as it is. */
    Contact beside(Direction direction, int drop) {
        int x = Units.whole(runner.motion.x) + direction.x() * WALL_REACH;
        sensor.underfoot = false;
        return feel(aside, x, Units.whole(runner.motion.y) + drop, direction, WALL_REACH, WALL_REACH, -1);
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
        int reach = back.x() == 0 ? halfHeight() : WALL_REACH;
        int spread = back.x() == 0 ? halfWidth() : ANKLE;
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
        return runner.isSmall() ? BALL_HALF_HEIGHT : HALF_HEIGHT;
    }

    int halfWidth() {
        return runner.isSmall() ? BALL_HALF_WIDTH : HALF_WIDTH;
    }

    /** Whether a ball could stand up where it is. */
    boolean hasRoomToStand() {
        Direction head = opposite(Angles.feet(runner.body.angle));
        return ceiling(runner.body.grounded ? head : Direction.UP).distance >= 2 * Runner.CURL;
    }

    /** Whether the centre itself is in full terrain, other than a solid that the ankles pass under. */
    boolean isBuried() {
        return isSolidBelowCentre(0)
                && (sensor.entity.equals(Entity.NONE) || !runner.body.grounded || isSolidBelowCentre(ANKLE));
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
        sensor.underfoot = feet;
        int x = Units.whole(runner.motion.x) + direction.x() * halfHeight;
        int y = Units.whole(runner.motion.y) + direction.y() * halfHeight;
        int acrossX = direction.y() * halfWidth;
        int acrossY = -direction.x() * halfWidth;
        feel(rear, x - acrossX, y - acrossY, direction, halfHeight, DEEPEST, deepestInOneWay);
        feel(front, x + acrossX, y + acrossY, direction, halfHeight, DEEPEST, deepestInOneWay);
        feel(middle, x, y, direction, halfHeight, DEEPEST, deepestInOneWay);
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
