package dev.hotcart.display.scenery;

import dev.hotcart.api.Entity;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.api.level.Tile;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.display.sprite.Flashes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws the tile objects and text of an object layer.
 *
 * <p>A tile object looks as it does in the editor for as long as nothing better stands for it. If its entity has a
 * sprite, that is drawn instead. If its entity has only a body, the tile goes where the body goes. If its entity is
 * gone, so is the tile.
 */
final class ObjectPainter implements Painter {
    private final Plane plane;
    private final List<Item> items;

    /** An object to draw, with its text if it is not a tile. */
    private record Item(MapObject object, @Nullable Caption caption) {}

    ObjectPainter(Plane plane, Layer.Things layer) {
        this.plane = plane;
        this.items = layer.objects().stream()
                .filter(object -> object.visible() && (object.tile() != null || object.text() != null))
                .map(object -> new Item(object, Caption.of(object)))
                .toList();
    }

    @Override
    public void paint(View view, Canvas canvas) {
        Brush brush = new Brush(view.world(), canvas, plane);
        for (int i = 0; i < items.size(); i++) {
            paintTile(view, canvas, brush, items.get(i).object(), true);
        }
        for (int i = 0; i < items.size(); i++) {
            MapObject object = items.get(i).object();
            Caption caption = items.get(i).caption();
            if (caption == null) {
                paintTile(view, canvas, brush, object, false);
            } else if (isShown(view.world(), object)) {
                caption.paint(canvas, plane, object.opacity());
            }
        }
    }

    private void paintTile(View view, Canvas canvas, Brush brush, MapObject object, boolean outline) {
        Tile tile = object.tile();
        if (tile == null) {
            return;
        }
        Region picture = outline ? tile.outline(Plane.millis(view)) : tile.picture(Plane.millis(view));
        if (picture == null || !isShown(view.world(), object)) {
            return;
        }
        double dx = plane.shiftX(canvas, 0);
        double dy = plane.shiftY(canvas, 0);
        Box bounds = object.bounds();
        Body body = view.world().find(view.world().entityOf(object), Body.class);
        if (body != null) {
            dx += Math.round(body.xAt(view.blend()) - bounds.centreX());
            dy += Math.round(body.yAt(view.blend()) + body.halfHeight - bounds.bottom());
        }
        if (Plane.isInSight(canvas, bounds, dx, dy)) {
            int tint = outline ? plane.outlineTint() : plane.layer().tint();
            Pen pen = brush.pen(Tints.fade(tint, object.opacity()), bounds, dx, dy);
            pen.flash(body == null ? 0 : Flashes.of(view, view.world().entityOf(object)));
            if (object.rotation() != 0) {
                pen.rotate(object.rotation(), object.anchorX() + dx, object.anchorY() + dy);
            }
            Plane.draw(pen, tile, picture, object.box(), dx, dy);
        }
    }

    private static boolean isShown(World world, MapObject object) {
        Entity entity = world.entityOf(object);
        return object.type().isEmpty() || (world.exists(entity) && !world.has(entity, Sprite.class));
    }
}
