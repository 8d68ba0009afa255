package dev.hotcart.enemies;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.combat.api.Attack;
import java.util.List;

/** A knight patrols, advances on a player, and thrusts. Its shield stops piercing blows from the front. */
final class Knights implements EnemyKind {
    private static final Figures FIGURES = new Figures("knight", 18, 38, 3, 112, "spear");
    private static final Property<Integer> PATROL = Property.integer("patrol", 64, 0, 9999);

    private static final double SPEED = 0.4;

    /** In pixels: how near it must be to thrust, and how far above or below it notices a player. */
    private static final double THRUST_FROM = 46;

    private static final double SIGHT_HEIGHT = 28;
    private static final int REST_TICKS = 50;

    private final GroundWalk legs = new GroundWalk();

    /** Marks a knight. */
    static final class KnightShield {}

    /** Where a knight was placed, and how far to either side it patrols, in pixels. */
    static final class KnightPost {
        double x;
        double patrol;
    }

    Knights(Registry registry) {
        registry.component(KnightShield.class);
        registry.component(KnightPost.class);
        registry.system("knights", Phase.THINK, KnightShield.class, Body.class, this::think);
        registry.want(Sheets.tags("knight", "idle", "walk", "attack").forKind("knight"));
    }

    @Override
    public Figures figures() {
        return FIGURES;
    }

    @Override
    public String resists() {
        return DamageTypes.PIERCE + " from front";
    }

    @Override
    public List<Property<?>> properties() {
        return List.of(PATROL);
    }

    @Override
    public void configure(World world, Spawn spawn) {
        KnightPost post = world.add(spawn.entity(), new KnightPost());
        post.x = spawn.x();
        post.patrol = spawn.get(PATROL);
    }

    @Override
    public void appear(World world, Entity entity) {
        world.add(entity, new KnightShield());
        world.add(entity, new Weight());
    }

    private void think(World world, Entity entity, KnightShield shield, Body body) {
        if (!GroundWalk.standBy(world, entity, body)) {
            return;
        }
        Foe foe = world.get(entity, Foe.class);
        Body prey = foe.prey(world, body, SIGHT_HEIGHT);
        if (foe.rest > 0) {
            foe.rest--;
        } else if (prey == null) {
            patrol(world, entity, body);
        } else {
            body.facing = body.facing.towards(prey.x - body.x);
            if (Math.abs(prey.x - body.x) > THRUST_FROM) {
                legs.walk(world, entity, body, SPEED);
            } else {
                foe.rest = REST_TICKS;
                world.emit(new Attack(entity, foe.weapon));
            }
        }
    }

    /** One with no patrol stands still. */
    private void patrol(World world, Entity entity, Body body) {
        KnightPost post = world.get(entity, KnightPost.class);
        boolean strayed = body.facing.sign() * (body.x - post.x) >= post.patrol;
        if (post.patrol > 0 && (strayed || !legs.walk(world, entity, body, SPEED))) {
            body.facing = body.facing.opposite();
        }
    }
}
