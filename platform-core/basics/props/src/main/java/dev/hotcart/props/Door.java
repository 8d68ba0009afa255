package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Kinds;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Movers;
import dev.hotcart.basics.api.terrain.Solid;

/** A gate. Activation opens it, or shuts one that starts open, and it is complete when it has finished moving. */
final class Door {
    private static final Property<Boolean> OPEN = Property.flag("open", false);
    private static final Property<Boolean> TOGGLES = Property.flag("toggles", false);
    private static final Property<Integer> TICKS = Props.ticks("ticks", 0);
    private static final Property<String> SHEET = Property.text("sheet", "");
    private static final int SLIDE_TICKS = 18;
    private static final int WIDTH = 16;
    private static final int HEIGHT = 48;

    /** Where it is going, or has got to. */
    boolean open;

    boolean startsOpen;
    boolean toggles;
    /** How long after an activation it goes back, or 0 if it never does. */
    int ticks;

    int ticksLeft;
    /** From 0, which is shut, to {@link #SLIDE_TICKS}. */
    int raised;

    static void register(Registry registry) {
        registry.component(Door.class);
        registry.kind(Kinds.DOOR, Door::spawn).with(OPEN, TOGGLES, TICKS, Latch.MANUAL, Latch.KEY, SHEET);
        registry.on("activateDoor", Activated.class, Door::activate);
        Movers.system(registry, "doors", Door.class, (world, entity, door, movers) -> {
            door.countDown();
            door.slide(world, entity, world.get(entity, Body.class), movers);
        });
        registry.want(
                Sheets.tags("door", "closed", "opening", "open", "closing").forKind(Kinds.DOOR));
    }

    /** Whether a door is open, or on its way there. */
    static boolean isOpen(World world, Entity entity) {
        return world.get(entity, Door.class).open;
    }

    /** Opens a door that is shut, or shuts one that is open. */
    static void swing(World world, Entity entity) {
        Door door = world.get(entity, Door.class);
        door.send(world, entity, !door.open);
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.drawn(world, spawn, WIDTH, HEIGHT);
        Door door = world.add(spawn.entity(), new Door());
        door.open = spawn.get(OPEN);
        door.startsOpen = door.open;
        door.toggles = spawn.get(TOGGLES);
        door.ticks = spawn.get(TICKS);
        door.raised = door.open ? SLIDE_TICKS : 0;
        world.add(spawn.entity(), new Signal());
        world.add(spawn.entity(), new Solid());
        String sheet = spawn.get(SHEET).strip();
        if (sheet.isEmpty()) {
            Tiling.dress(world, spawn.entity(), "door", door.animation(), WIDTH, HEIGHT);
        } else {
            world.add(spawn.entity(), Sprite.of(sheet, door.animation())).layer = Layers.PROPS;
        }
        Latch.fit(world, spawn, door.open);
        door.update(world, spawn.entity());
    }

    private static void activate(World world, Activated activated) {
        Door door = world.find(activated.entity(), Door.class);
        if (door == null) {
            return;
        }
        if (Latch.isLocked(world, activated.entity())) {
            world.get(activated.entity(), Signal.class).active = false;
        } else {
            boolean opens = !door.startsOpen || world.has(activated.entity(), Latch.class);
            door.send(world, activated.entity(), door.toggles ? !door.open : opens);
        }
    }

    private void send(World world, Entity entity, boolean opening) {
        open = opening;
        ticksLeft = ticks;
        Signal signal = world.get(entity, Signal.class);
        signal.active = true;
        signal.complete = isStill();
    }

    private void countDown() {
        if (ticksLeft > 0 && isStill() && --ticksLeft == 0) {
            open = startsOpen;
        }
    }

    private void slide(World world, Entity entity, Body body, Movers movers) {
        // It never shuts on anyone.
        if (isStill() || (raised == SLIDE_TICKS && !movers.touching(world, body).isEmpty())) {
            return;
        }
        if (raised == 0 || raised == SLIDE_TICKS) {
            world.emit(SoundCue.at(open ? "door-open" : "door-close", body));
            world.emit(new Burst("dust", body.x, body.bottom()));
        }
        raised += open ? 1 : -1;
        world.get(entity, Signal.class).complete |= isStill();
        update(world, entity);
    }

    private void update(World world, Entity entity) {
        world.get(entity, Solid.class).enabled = raised < SLIDE_TICKS;
        world.get(entity, Sprite.class).resting = animation();
        Tiling tiling = world.find(entity, Tiling.class);
        if (tiling != null) {
            tiling.topRowOnly = raised == SLIDE_TICKS;
        }
    }

    private boolean isStill() {
        return raised == (open ? SLIDE_TICKS : 0);
    }

    private String animation() {
        if (isStill()) {
            return open ? "open" : "closed";
        }
        return open ? "opening" : "closing";
    }
}
