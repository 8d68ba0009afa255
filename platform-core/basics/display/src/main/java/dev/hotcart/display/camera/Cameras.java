package dev.hotcart.display.camera;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Kinds;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Party;
import dev.hotcart.basics.api.life.Respawned;
import dev.hotcart.basics.api.show.Framing;
import dev.hotcart.basics.api.show.Shake;
import dev.hotcart.basics.api.show.Viewport;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Moves the camera each tick, and points the canvas before anything else is drawn. */
public final class Cameras {
    /** The least room that a zone leaves between a body and the edge of the picture, in level pixels. */
    private static final double BORDER = 8;

    private final Follow follow;
    private final Zoom zoom;
    private final BooleanSupplier smooth;
    private final IntSupplier handOverTicks;
    private final DoubleSupplier shakeScale;
    private final Framing framing = new Framing();

    /** The camera that the chain is moving now. Links are given the world, which cannot reach it. */
    private @Nullable Camera moving;

    private Cameras(Registry registry) {
        follow = new Follow(registry);
        zoom = new Zoom(registry);
        smooth = registry.tunable(
                "cameraSmooth", false, "Whether the camera and sprites move between the picture's pixels");
        handOverTicks =
                registry.tunable("cameraHandOverTicks", 36, 0, 600, "How long the camera glides between zones, ticks");
        shakeScale = registry.tunable("cameraShake", 1.0, 0, 4, "Strength of camera shake; 0 turns it off");
    }

    public static void register(Registry registry) {
        Cameras cameras = new Cameras(registry);
        registry.singleton(Camera.class, Scope.VIEW);
        registry.component(CameraZone.class);
        registry.kind(Kinds.CAMERA_ZONE, CameraZone::spawn).with(CameraZone.ZOOM);
        registry.link("frameGroup", Framing.class, new Group(registry, cameras.follow)::frame);
        registry.link("followTarget", Framing.class, (world, framing, next) -> cameras.followTarget(world, framing))
                .last();
        registry.watch(
                "shakeCamera",
                Shake.class,
                (view, shake) -> cameras.current(view).tremor.begin(shake));
        registry.watch(
                "snapCamera",
                Respawned.class,
                (view, respawned) -> view.singleton(Camera.class).snapping |=
                        !view.world().exists(Party.partner(view.world(), respawned.entity())));
        registry.link("viewport", Viewport.class, (world, viewport, next) -> cameras.describe(viewport))
                .last();
        registry.view("moveCamera", cameras::advance);
        registry.draw("camera", cameras::aim).first();
    }

    private void advance(View view) {
        Camera camera = current(view);
        camera.lastX = camera.x;
        camera.lastY = camera.y;
        camera.lastZoom = camera.zoom;
        if (!view.isPaused()) {
            move(view, camera);
            camera.tremor.advance(shakeScale.getAsDouble());
        }
    }

    private void aim(View view, Canvas canvas) {
        Lens.aim(view, peek(view), canvas, smooth.getAsBoolean());
    }

    private void describe(Viewport viewport) {
        View view = viewport.view;
        Camera camera = peek(view);
        double across = view.width() / camera.zoom;
        double down = view.height() / camera.zoom;
        viewport.picture = new Box(camera.x - across / 2, camera.y - down / 2, across, down);
        viewport.zoom = camera.zoom;
        viewport.target = camera.target;
    }

    /** A frame or a question can come between a cut and the next tick, and may change nothing. */
    private Camera peek(View view) {
        Camera camera = view.singleton(Camera.class);
        return camera.cuts == view.cuts() ? camera : cut(view, new Camera());
    }

    private Camera current(View view) {
        Camera camera = view.singleton(Camera.class);
        return camera.cuts == view.cuts() ? camera : cut(view, camera);
    }

    private Camera cut(View view, Camera camera) {
        Box level = view.world().level().bounds();
        camera.cuts = view.cuts();
        camera.target = Entity.NONE;
        camera.framedX = level.left() + view.width() / zoom.restingIn(null) / 2;
        camera.framedY = level.top() + view.height() / zoom.restingIn(null) / 2;
        camera.snapping = true;
        camera.tremor.stop();
        move(view, camera);
        return camera;
    }

    private void move(View view, Camera camera) {
        World world = view.world();
        frame(view, camera);
        camera.zoom = zoom.approach(camera.zoom, framing.zoom, camera.snapping);
        double across = view.width() / camera.zoom;
        double down = view.height() / camera.zoom;
        Body target = world.find(framing.target, Body.class);
        Entity zone = camera.snapping ? Entity.NONE : camera.handOver.zone;
        if (target != null) {
            camera.target = framing.target;
            zone = Group.zoneOf(world, framing.target, target);
        }
        Box level = world.level().bounds();
        camera.framedX = withinLevel(camera, framing.x, level.left(), level.right(), across);
        camera.framedY = withinLevel(camera, framing.y, level.top(), level.bottom(), down);
        enter(world, camera, zone, across, down);
        if (camera.snapping) {
            camera.lastX = camera.x;
            camera.lastY = camera.y;
            camera.lastZoom = camera.zoom;
            camera.snapping = false;
        }
    }

    private void frame(View view, Camera camera) {
        framing.target = Group.leader(view.world());
        framing.x = camera.framedX;
        framing.y = camera.framedY;
        framing.cut = camera.snapping;
        Body player = view.world().find(framing.target, Body.class);
        Entity zone = camera.handOver.zone;
        if (camera.snapping) {
            zone = player == null ? Entity.NONE : Group.zoneOf(view.world(), framing.target, player);
        }
        framing.zoom = zoom.restingIn(view.world().find(zone, CameraZone.class));
        double shown = camera.snapping ? framing.zoom : camera.zoom;
        framing.pictureWidth = view.width();
        framing.pictureHeight = view.height();
        framing.width = (int) Math.round(view.width() / shown);
        framing.height = (int) Math.round(view.height() / shown);
        if (camera.snapping && player != null) {
            Follow.snap(camera, player, framing);
        }
        moving = camera;
        view.world().run(framing);
        moving = null;
    }

    private void followTarget(World world, Framing state) {
        Body target = world.find(state.target, Body.class);
        if (target == null || moving == null) {
            return;
        }
        if (moving.snapping) {
            Follow.snap(moving, target, state);
        } else {
            follow.trail(moving, target, state);
        }
    }

    /** Confines the framed picture to a zone, gliding there if the camera was in another. */
    private void enter(World world, Camera camera, Entity entity, double across, double down) {
        double x = camera.framedX;
        double y = camera.framedY;
        CameraZone zone = world.find(entity, CameraZone.class);
        Box level = world.level().bounds();
        if (zone != null) {
            x = within(within(x, zone.left, zone.right, across), level.left(), level.right(), across);
            y = within(within(y, zone.top, zone.bottom, down), level.top(), level.bottom(), down);
        }
        HandOver handOver = camera.handOver;
        if (camera.snapping) {
            handOver.begin(entity, 0, 0);
        } else if (!entity.equals(handOver.zone)) {
            handOver.begin(entity, camera.x - x, camera.y - y);
        }
        handOver.advance(handOverTicks.getAsInt());
        camera.x = x + handOver.x();
        camera.y = y + handOver.y();
        Store<Player> players = world.store(Player.class);
        for (int i = 0; world.has(camera.target, Player.class) && i < players.size(); i++) {
            if (Group.counts(world, players.entity(i))) {
                keepInPicture(camera, world.get(players.entity(i), Body.class), across, down);
            }
        }
        Body target = world.find(camera.target, Body.class);
        if (target != null) {
            keepInPicture(camera, target, across, down);
        }
        camera.x = withinLevel(camera, camera.x, level.left(), level.right(), across);
        camera.y = withinLevel(camera, camera.y, level.top(), level.bottom(), down);
    }

    /** A zone gives way as far as it must to show a whole body, but never further than the framing would go without it. */
    private static void keepInPicture(Camera camera, Body body, double across, double down) {
        camera.x = showing(camera.x, camera.framedX, body.x, across / 2 - body.halfWidth - BORDER);
        camera.y = showing(camera.y, camera.framedY, body.y, down / 2 - body.halfHeight - BORDER);
    }

    private static double showing(double centre, double framed, double body, double room) {
        double slack = Math.max(0, room);
        return Math.max(Math.min(framed, body - slack), Math.min(Math.max(framed, body + slack), centre));
    }

    /** A small level with nobody to follow is shown from its corner, as the editor shows it. */
    private static double withinLevel(Camera camera, double centre, double start, double end, double picture) {
        return within(centre, start, camera.target.equals(Entity.NONE) ? Math.max(end, start + picture) : end, picture);
    }

    /** The nearest centre that keeps the picture inside a span, or the span's middle if the picture is larger. */
    private static double within(double centre, double start, double end, double picture) {
        double half = Math.min(picture, end - start) / 2;
        return Math.max(start + half, Math.min(end - half, centre));
    }
}
