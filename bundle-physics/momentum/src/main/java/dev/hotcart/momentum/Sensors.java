package dev.hotcart.momentum;

import dev.hotcart.api.Entity;
import dev.hotcart.basics.api.terrain.Direction;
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
    private final Sensor sensor = new Sensor();
    private final Runner runner;

    Sensors(Runner runner) {
        this.runner = runner;
    }

    /** One sensor's answer. It is overwritten by the next question of its sort. */
    static final class Contact {
        int distance;
        int angle;
        Entity solid = Entity.NONE;
    }

    /** The nearest surface under the feet. One-way terrain counts if they point down and are not too deep in it. */
    Contact floor(Direction feet, int deepestInOneWay) {
        return pair(feet, feet == Direction.DOWN ? deepestInOneWay : -1);
    }

    Contact ceiling(Direction head) {
        return pair(head, -1);
    }

    /**
     * The wall beside a centre.
     *
     * @param travelled how far the centre came to get there; a wall that it would have skipped is found too
     */
    Contact wall(int x, int y, Direction direction, int travelled) {
        int tipX = x + direction.x() * WALL_REACH;
        int tipY = y + direction.y() * WALL_REACH;
        return feel(side, tipX, tipY, direction, WALL_REACH + Math.max(0, travelled), -1);
    }

    Contact wall(Direction direction) {
        return wall(Units.whole(runner.motion.x), Units.whole(runner.motion.y), direction, 0);
    }

    /** Whether a ball could stand up where it is. */
    boolean hasRoomToStand() {
        Direction head = Angles.feet(Angles.facing(Angles.feet(runner.body.angle)) + Angles.HALF);
        return ceiling(runner.body.grounded ? head : Direction.UP).distance >= 2 * Runner.CURL;
    }

    /** Whether the centre itself is in full terrain, other than a solid that the ankles pass under. */
    boolean isBuried() {
        return isSolidBelowCentre(0)
                && (sensor.entity.equals(Entity.NONE) || !runner.body.grounded || isSolidBelowCentre(ANKLE));
    }

    private boolean isSolidBelowCentre(int drop) {
        sense(Units.whole(runner.motion.x), Units.whole(runner.motion.y) + drop, Direction.DOWN, 1, false);
        return sensor.distance < 0;
    }

    /** The nearer of the two corner sensors wins, and the rear one a tie. A third finds what would fit between them. */
    private Contact pair(Direction direction, int deepestInOneWay) {
        int halfWidth = runner.isSmall() ? BALL_HALF_WIDTH : HALF_WIDTH;
        int halfHeight = runner.isSmall() ? BALL_HALF_HEIGHT : HALF_HEIGHT;
        int x = Units.whole(runner.motion.x) + direction.x() * halfHeight;
        int y = Units.whole(runner.motion.y) + direction.y() * halfHeight;
        int acrossX = direction.y() * halfWidth;
        int acrossY = -direction.x() * halfWidth;
        feel(rear, x - acrossX, y - acrossY, direction, DEEPEST, deepestInOneWay);
        feel(front, x + acrossX, y + acrossY, direction, DEEPEST, deepestInOneWay);
        feel(middle, x, y, direction, DEEPEST, deepestInOneWay);
        Contact nearer = front.distance < rear.distance ? front : rear;
        int margin = middle.solid.equals(Entity.NONE) ? POST : 0;
        return middle.distance + margin < nearer.distance ? middle : nearer;
    }

    /** It starts some way behind the tip, since terrain can be thinner than a step is long. */
    private Contact feel(Contact contact, int x, int y, Direction direction, int behind, int deepestInOneWay) {
        boolean oneWay = deepestInOneWay >= 0;
        sense(x - direction.x() * behind, y - direction.y() * behind, direction, REACH + behind, oneWay);
        if (sensor.distance >= 0) {
            sensor.distance -= behind;
        } else {
            sense(x, y, direction, REACH, oneWay);
        }
        if (sensor.oneWay && sensor.distance < -deepestInOneWay && oneWay) {
            return feel(contact, x, y, direction, behind, -1);
        }
        contact.distance = sensor.distance;
        contact.angle = sensor.angle;
        contact.solid = sensor.entity;
        return contact;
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
