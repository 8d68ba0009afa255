package dev.hotcart.objects.smash;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.life.Strikable;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.terrain.Solid;
import dev.hotcart.physics.api.PowerUp;
import java.util.List;

/** A solid set that shows an {@link Item}, and gives it to the player who breaks it. */
public final class Monitor {
    private static final Property<String> ITEM = Property.text("item", "rings");
    private static final int WIDTH = 28;
    private static final int HEIGHT = 30;

    /** From the floor to the bottom of the icon, in pixels. */
    private static final int SCREEN = 9;

    private static final int RISE_TICKS = 24;
    private static final int SHOW_TICKS = 48;

    String item = "";

    /** How long ago it broke, or -1. */
    int brokenTicks = -1;

    public static void register(Registry registry) {
        Resource<Item> items =
                registry.resource(Item::read, Item::names, item -> List.of(Sheets.tags(item.sheet(), item.icon())));
        registry.component(Monitor.class);
        registry.kind("monitor", (world, spawn) -> spawn(world, spawn, items)).with(ITEM);
        Resistances.offer(registry, "monitor");
        registry.link("openMonitor", Damage.class, (world, damage, next) -> {
            Monitor monitor = world.find(damage.target, Monitor.class);
            if (monitor == null) {
                next.pass();
            } else if (monitor.brokenTicks >= 0) {
                damage.missed = true;
            } else {
                monitor.open(world, damage, items);
            }
        });
        registry.system("raiseIcons", Phase.THINK, Monitor.class, (world, entity, monitor) -> {
            if (monitor.brokenTicks >= 0 && ++monitor.brokenTicks > SHOW_TICKS) {
                world.remove(entity, Monitor.class);
            }
        });
        registry.draw("monitorIcons", (view, canvas) -> {
            Store<Monitor> all = view.world().store(Monitor.class);
            for (int i = 0; i < all.size(); i++) {
                all.at(i).drawIcon(view.world(), canvas, all.entity(i), items);
            }
        });
        registry.want(Sheets.tags("monitor", "idle", "broken"));
    }

    private static void spawn(World world, Spawn spawn, Resource<Item> items) {
        String item = spawn.get(ITEM).isBlank() ? ITEM.initial() : spawn.get(ITEM);
        // A wrong name refuses the level now, and not when the monitor breaks.
        requireNonNull(items.get(item));
        world.add(spawn.entity(), new Monitor()).item = item;
        world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), WIDTH, HEIGHT));
        world.add(spawn.entity(), Sprite.of("monitor", "idle")).layer = Layers.PROPS;
        world.add(spawn.entity(), new Solid());
        world.add(spawn.entity(), Strikable.brittle());
        world.add(spawn.entity(), new Signal()).active = true;
    }

    /** Whatever else breaks it, such as a rolling enemy, does so for the first player. */
    private void open(World world, Damage damage, Resource<Item> items) {
        Entity entity = damage.target;
        damage.landed = true;
        brokenTicks = 0;
        world.remove(entity, Strikable.class);
        world.remove(entity, Solid.class);
        world.get(entity, Sprite.class).resting = "broken";
        world.get(entity, Signal.class).complete = true;
        Body body = world.get(entity, Body.class);
        world.emit(SoundCue.at("monitor", body));
        world.emit(new Burst("puff", body.x, body.y));
        Entity player = world.has(damage.source, Player.class) ? damage.source : Player.nearest(world, body);
        Item given = items.find(item);
        if (given != null && world.exists(player)) {
            world.emit(new PowerUp(player, given.effect()));
        }
    }

    private void drawIcon(World world, Canvas canvas, Entity entity, Resource<Item> items) {
        Item shown = items.find(item);
        if (shown != null) {
            Body body = world.get(entity, Body.class);
            double left = 1 - Math.max(0, Math.min(brokenTicks, RISE_TICKS)) / (double) RISE_TICKS;
            double y = body.bottom() - SCREEN - HEIGHT * (1 - left * left);
            Pen pen = canvas.world(brokenTicks < 0 ? Layers.PROPS + 1 : Layers.EFFECTS);
            world.service(Sheets.class)
                    .draw(pen, shown.sheet(), shown.icon(), (double) world.tick(), body.x, y, Facing.RIGHT);
        }
    }
}
