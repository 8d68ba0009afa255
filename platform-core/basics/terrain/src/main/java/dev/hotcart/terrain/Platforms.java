package dev.hotcart.terrain;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.terrain.Solid;

/** The {@code platform} kind: a solid the size of its box that shuttles along a line. */
final class Platforms {
    private static final String SHEET = "platform";
    private static final int PIECE_WIDTH = 16;
    private static final int PIECE_HEIGHT = 8;

    /** The width of a platform that was placed as a point. */
    private static final int DEFAULT_WIDTH = 3 * PIECE_WIDTH;

    private static final Property<Double> DX = Property.number("dx", 0);
    private static final Property<Double> DY = Property.number("dy", 0);
    private static final Property<Integer> TICKS = Property.integer("ticks", 120, 1, 1_000_000);

    private Platforms() {}

    static void register(Registry registry) {
        registry.component(Shuttle.class);
        registry.kind("platform", Platforms::spawn).with(DX, DY, TICKS, Solidity.ONE_WAY);
        registry.system("movePlatforms", Phase.THINK, Shuttle.class, Body.class, Platforms::move);
        registry.draw("drawPlatforms", Platforms::drawAll);
        registry.want(Sheets.tags("platform", "left", "middle", "right"));
    }

    private static void spawn(World world, Spawn spawn) {
        Box box = spawn.object().bounds();
        Body body = world.add(
                spawn.entity(),
                Body.standingOn(
                        spawn.x(),
                        spawn.y(),
                        box.width() > 0 ? box.width() : DEFAULT_WIDTH,
                        box.height() > 0 ? box.height() : PIECE_HEIGHT));
        world.add(spawn.entity(), new Solid()).oneWay = spawn.get(Solidity.ONE_WAY);
        Shuttle shuttle = world.add(spawn.entity(), new Shuttle());
        shuttle.startX = body.x;
        shuttle.startY = body.y;
        shuttle.dx = spawn.get(DX);
        shuttle.dy = spawn.get(DY);
        shuttle.ticks = spawn.get(TICKS);
    }

    /** It goes by whole pixels, so that a rider never shivers against it. Its velocity is the smooth one. */
    private static void move(World world, Entity entity, Shuttle shuttle, Body body) {
        double before = shuttle.progress();
        shuttle.elapsed = (shuttle.elapsed + 1) % (2 * Math.max(1, shuttle.ticks));
        double now = shuttle.progress();
        body.x = shuttle.startX + Math.rint(shuttle.dx * now);
        body.y = shuttle.startY + Math.rint(shuttle.dy * now);
        body.vx = shuttle.dx * now - shuttle.dx * before;
        body.vy = shuttle.dy * now - shuttle.dy * before;
    }

    private static void drawAll(View view, Canvas canvas) {
        World world = view.world();
        Store<Shuttle> shuttles = world.store(Shuttle.class);
        for (int i = 0; i < shuttles.size(); i++) {
            Body body = world.find(shuttles.entity(i), Body.class);
            if (body != null) {
                draw(world.service(Sheets.class), canvas, body, view.blend());
            }
        }
    }

    /** Fills the box with pieces, but only where the camera is. */
    private static void draw(Sheets sheets, Canvas canvas, Body body, double blend) {
        int left = Pixels.nearest(body.xAt(blend) - body.halfWidth);
        int top = Pixels.nearest(body.yAt(blend) - body.halfHeight);
        int width = Pixels.nearest(2 * body.halfWidth);
        int height = Pixels.nearest(2 * body.halfHeight);
        int firstX = Math.max(0, (canvas.cameraLeft() - left) / PIECE_WIDTH * PIECE_WIDTH);
        int firstY = Math.max(0, (canvas.cameraTop() - top) / PIECE_HEIGHT * PIECE_HEIGHT);
        int endX = Math.min(width, canvas.cameraLeft() + canvas.cameraWidth() - left);
        int endY = Math.min(height, canvas.cameraTop() + canvas.cameraHeight() - top);
        for (int y = firstY; y < endY; y += PIECE_HEIGHT) {
            for (int x = firstX; x < endX; x += PIECE_WIDTH) {
                Pen pen = canvas.world(Layers.PROPS).clip(left, top, width, height);
                boolean last = x > 0 && x + PIECE_WIDTH >= width;
                String piece = x == 0 ? "left" : last ? "right" : "middle";
                double centre = left + (last ? width - PIECE_WIDTH : x) + PIECE_WIDTH / 2.0;
                sheets.draw(pen, SHEET, piece, 0, centre, top + y + PIECE_HEIGHT, Facing.RIGHT);
            }
        }
    }
}
