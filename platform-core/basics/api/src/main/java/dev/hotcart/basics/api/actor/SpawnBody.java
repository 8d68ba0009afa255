package dev.hotcart.basics.api.actor;

import dev.hotcart.api.World;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Shape;
import dev.hotcart.api.level.Spawn;

/** Gives an object a body, whether the designer placed it as a point or drew it as a box. */
public final class SpawnBody {
    private static final int ICON = 16;

    private SpawnBody() {}

    /** Adds a body of this size that stands on the object's point, or on the bottom centre of its box. */
    public static Body fixed(World world, Spawn spawn, double width, double height) {
        return world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), width, height));
    }

    /** Adds a body that fills the object's box. A point gets the size that is given here. */
    public static Body drawn(World world, Spawn spawn, double width, double height) {
        return fixed(world, spawn, width(spawn, width), height(spawn, height));
    }

    /** The width of the object's box, or that of a point. */
    public static double width(Spawn spawn, double ofPoint) {
        double width = spawn.object().bounds().width();
        return width > 0 && !isIcon(spawn.object()) ? width : ofPoint;
    }

    /** The height of the object's box, or that of a point. */
    public static double height(Spawn spawn, double ofPoint) {
        double height = spawn.object().bounds().height();
        return height > 0 && !isIcon(spawn.object()) ? height : ofPoint;
    }

    /** An icon from the editor's palette says where a thing is and, until it is stretched, nothing of its size. */
    private static boolean isIcon(MapObject object) {
        return object.form() == Shape.Form.TILE
                && object.box().width() == ICON
                && object.box().height() == ICON;
    }
}
