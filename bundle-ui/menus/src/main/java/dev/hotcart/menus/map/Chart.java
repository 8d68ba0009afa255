package dev.hotcart.menus.map;

import dev.hotcart.api.Entity;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.level.Atlas;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.menus.map.WorldMap.MapView;
import dev.hotcart.ui.api.Easel;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Skin;
import dev.hotcart.ui.api.Widget;

/** A window onto the visited maps, with a mark for the player. Its frame is the skin {@code map}, if there is one. */
final class Chart extends Widget {
    private static final int TRANSLUCENT = 0xC0FFFFFF;
    private static final Skin.Insets EDGE = new Skin.Insets(1, 1, 1, 1);

    private final Sketches sketches;
    private final int scale;
    private final MapView at;

    Chart(Sketches sketches, int scale, MapView at, int width, int height) {
        super(width, height);
        this.sketches = sketches;
        this.scale = scale;
        this.at = at;
    }

    /** A view that has the party in its middle, or else the present map. */
    static MapView onPlayer(View view) {
        World world = view.world();
        Atlas.Place here = world.atlas().here();
        Entity living = Party.partner(world, Entity.NONE);
        Body body = world.find(world.exists(living) ? living : Player.in(world), Body.class);
        MapView at = new MapView();
        if (here != null) {
            at.x = body == null ? here.box().centreX() : here.box().left() + body.x;
            at.y = body == null ? here.box().centreY() : here.box().top() + body.y;
        }
        return at;
    }

    @Override
    protected void paint(Easel easel) {
        Skin skin = easel.screen().skin("map");
        if (skin == null) {
            easel.pen(easel.screen().colour(Palette.INK) & TRANSLUCENT)
                    .rectangle(easel.left(), easel.top(), easel.width(), easel.height());
        } else {
            skin.draw(easel.pen(0xFFFFFFFF), easel.left(), easel.top(), easel.width(), easel.height());
        }
        easel.inside(skin == null ? EDGE : skin.padding(), this::paintMaps);
    }

    private void paintMaps(Easel easel) {
        View view = easel.screen().view();
        Atlas atlas = view.world().atlas();
        Atlas.Place here = atlas.here();
        double across = (double) easel.width() * scale / at.zoom;
        double down = (double) easel.height() * scale / at.zoom;
        Box sight = new Box(at.x - across / 2, at.y - down / 2, across, down);
        sketches.beginFrame(view.world());
        for (Atlas.Place place : atlas.places()) {
            if (Sketch.touch(sight, place.box()) && atlas.hasVisited(place)) {
                paintMap(easel, place, place.equals(here) ? Palette.MAP_HERE : Palette.MAP_ROOM);
            }
        }
        MapView player = onPlayer(view);
        int side = at.zoom > 1 ? 4 : 2;
        double left = columnOf(easel, player.x) - side / 2.0;
        double top = rowOf(easel, player.y) - side / 2.0;
        easel.pen(Palette.INK).rectangle(left - 1, top - 1, side + 2, side + 2);
        easel.pen(Palette.ACCENT).rectangle(left, top, side, side);
    }

    private void paintMap(Easel easel, Atlas.Place place, Palette fill) {
        Box box = place.box();
        double left = columnOf(easel, box.left());
        double top = rowOf(easel, box.top());
        double width = Math.max(1, columnOf(easel, box.right()) - left);
        double height = Math.max(1, rowOf(easel, box.bottom()) - top);
        easel.pen(fill).rectangle(left, top, width, height);
        Image walls = sketches.of(easel.screen().view().world(), place, scale);
        if (walls != null) {
            easel.pen(Palette.MAP_WALL).sprite(walls.whole(), left, top, width, height);
        }
    }

    /** A point and the middle are rounded apart, so that the maps keep their sizes as they slide. */
    private double columnOf(Easel easel, double x) {
        return easel.left() + Math.floor(easel.width() / 2.0) + pixelOf(x) - pixelOf(at.x);
    }

    private double rowOf(Easel easel, double y) {
        return easel.top() + Math.floor(easel.height() / 2.0) + pixelOf(y) - pixelOf(at.y);
    }

    private double pixelOf(double distance) {
        return Math.floor(distance * at.zoom / scale);
    }
}
