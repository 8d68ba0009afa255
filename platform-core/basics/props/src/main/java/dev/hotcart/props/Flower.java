package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.life.Hazard;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.space.Movers;
import dev.hotcart.basics.api.terrain.Solid;
import java.util.List;

/**
 * A one-way platform on a stem. Once started, by a body or by activation, it spins up, hovers and sinks back. It is
 * complete when it reaches the top.
 */
final class Flower {
    private static final Property<Integer> BLOCKS = Property.integer("blocks", 3, 3, 4);
    private static final Property<Integer> HOVER_TICKS = Props.ticks("hoverTicks", 90);
    private static final Property<Boolean> PLAYER_STANDS = Property.flag("playerStands", true);
    private static final Property<Boolean> PLAYER_ROLLS = Property.flag("playerRolls", true);
    private static final Property<Boolean> ENEMY_STANDS = Property.flag("enemyStands", true);
    private static final Property<Boolean> ENEMY_ROLLS = Property.flag("enemyRolls", true);
    private static final int WIDTH = 48;
    private static final int HEAD = 16;
    private static final int STEM = 16;
    /** It rises two pixels a tick until it is this near the top, and otherwise moves one. */
    private static final int EASING = 12;

    boolean playerStands;
    boolean playerRolls;
    boolean enemyStands;
    boolean enemyRolls;
    /** The most that it rises, in pixels. */
    int height;

    int hoverTicks;
    /** Where the stem meets the ground. */
    double rootY;

    Stage stage = Stage.RESTING;
    int risen;
    int hovered;
    /** Whether a body was urging it in the last tick. One that has ridden it all along does not stop it sinking. */
    boolean urged;

    enum Stage {
        RESTING,
        RISING,
        HOVERING,
        SINKING
    }

    static void register(Registry registry) {
        registry.component(Flower.class);
        registry.kind("flower", Flower::spawn)
                .with(BLOCKS, HOVER_TICKS, PLAYER_STANDS, PLAYER_ROLLS, ENEMY_STANDS, ENEMY_ROLLS);
        registry.on("activateFlower", Activated.class, (world, activated) -> {
            Flower flower = world.find(activated.entity(), Flower.class);
            if (flower != null) {
                world.get(activated.entity(), Signal.class).complete = false;
                flower.start(world, activated.entity());
            }
        });
        registry.system("moveFlowers", Phase.THINK, Flower.class, Body.class, (world, entity, flower, body) -> {
            flower.move(world, entity, body);
        });
        Movers.system(registry, "startFlowers", Flower.class, (world, entity, flower, movers) -> {
            Body body = world.get(entity, Body.class);
            flower.feel(world, entity, movers.within(world, body.left(), body.top() - 1, body.right(), flower.rootY));
        });
        registry.draw("stems", Flower::drawStems);
        registry.want(Sheets.tags("flower", "idle", "spin"));
        registry.want(Sheets.tags("stem", "idle"));
    }

    private static void spawn(World world, Spawn spawn) {
        double top = spawn.y() - SpawnBody.height(spawn, HEAD);
        world.add(spawn.entity(), Body.standingOn(spawn.x(), top + HEAD, WIDTH, HEAD));
        Flower flower = world.add(spawn.entity(), new Flower());
        flower.playerStands = spawn.get(PLAYER_STANDS);
        flower.playerRolls = spawn.get(PLAYER_ROLLS);
        flower.enemyStands = spawn.get(ENEMY_STANDS);
        flower.enemyRolls = spawn.get(ENEMY_ROLLS);
        flower.height = spawn.get(BLOCKS) * world.level().tileHeight();
        flower.hoverTicks = spawn.get(HOVER_TICKS);
        flower.rootY = spawn.y();
        world.add(spawn.entity(), new Solid()).oneWay = true;
        world.add(spawn.entity(), new Signal());
        world.add(spawn.entity(), Sprite.of("flower", "idle")).layer = Layers.PROPS;
    }

    private void feel(World world, Entity entity, List<Entity> near) {
        boolean wasUrged = urged;
        urged = false;
        for (int i = 0; i < near.size(); i++) {
            urged |= isUrgedBy(world, entity, near.get(i));
        }
        if (urged && (stage == Stage.RESTING || (stage == Stage.SINKING && !wasUrged))) {
            start(world, entity);
        }
    }

    private boolean isUrgedBy(World world, Entity entity, Entity other) {
        Body body = world.get(other, Body.class);
        boolean stands = body.grounded && body.support.equals(entity);
        // Some providers curl up for every jump, and that is not rolling past.
        boolean rolls = body.grounded && body.stance == Stance.ROLLING;
        if (world.has(other, Player.class)) {
            return (stands && playerStands) || (rolls && playerRolls);
        }
        boolean enemy = world.has(other, Health.class) || world.has(other, Hazard.class);
        return enemy && ((stands && enemyStands) || (rolls && enemyRolls));
    }

    private void start(World world, Entity entity) {
        stage = Stage.RISING;
        world.get(entity, Signal.class).active = true;
        world.get(entity, Sprite.class).resting = "spin";
        Body body = world.get(entity, Body.class);
        world.emit(SoundCue.at("flower", body));
        world.emit(new Burst("leaf", body.x, body.y));
    }

    private void move(World world, Entity entity, Body body) {
        int before = risen;
        switch (stage) {
            case RESTING -> {}
            case RISING -> rise(world, entity);
            case HOVERING -> hover(world, entity);
            case SINKING -> sink();
        }
        body.vy = before - risen;
        body.y += body.vy;
    }

    private void rise(World world, Entity entity) {
        risen = Math.min(height, risen + (height - risen > EASING ? 2 : 1));
        if (risen == height) {
            stage = Stage.HOVERING;
            hovered = 0;
            world.get(entity, Signal.class).complete = true;
        }
    }

    private void hover(World world, Entity entity) {
        if (++hovered >= hoverTicks) {
            stage = Stage.SINKING;
            world.get(entity, Sprite.class).resting = "idle";
        }
    }

    private void sink() {
        if (--risen <= 0) {
            stage = Stage.RESTING;
        }
    }

    private static void drawStems(View view, Canvas canvas) {
        World world = view.world();
        TiledBrush brush = new TiledBrush(view, canvas).of("stem", STEM, STEM, Layers.PROPS - 1);
        Store<Flower> flowers = world.store(Flower.class);
        for (int i = 0; i < flowers.size(); i++) {
            Body head = world.get(flowers.entity(i), Body.class);
            brush.across(head.x - STEM / 2.0, head.x + STEM / 2.0)
                    .fill("idle", 0, brush.topOf(head) + HEAD / 2.0, flowers.at(i).rootY);
        }
    }
}
