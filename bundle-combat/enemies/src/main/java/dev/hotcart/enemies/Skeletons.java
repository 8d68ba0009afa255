package dev.hotcart.enemies;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.combat.api.Attack;

/** A skeleton keeps its distance from a player, and throws things. */
final class Skeletons implements EnemyKind {
    private static final Figures FIGURES = new Figures("skeleton", 16, 36, 2, 160, "bone");
    private static final double SPEED = 0.6;

    /** In pixels: the gap that it tries to keep, and how far above or below it notices a player. */
    private static final double NEAREST = 64;

    private static final double FURTHEST = 104;
    private static final double SIGHT_HEIGHT = 72;
    private static final int FIRST_REST_TICKS = 20;
    private static final int REST_TICKS = 80;

    private final GroundWalk legs = new GroundWalk();

    /** Marks a skeleton. */
    static final class BoneThrower {}

    Skeletons(Registry registry) {
        registry.component(BoneThrower.class);
        registry.system("skeletons", Phase.THINK, BoneThrower.class, Body.class, this::think);
        registry.want(Sheets.tags("skeleton", "idle", "walk", "attack").forKind("skeleton"));
    }

    @Override
    public Figures figures() {
        return FIGURES;
    }

    @Override
    public void appear(World world, Entity entity) {
        world.add(entity, new BoneThrower());
        world.add(entity, new Weight());
        world.get(entity, Foe.class).rest = FIRST_REST_TICKS;
    }

    private void think(World world, Entity entity, BoneThrower thrower, Body body) {
        Foe foe = world.get(entity, Foe.class);
        Body prey = GroundWalk.standBy(world, entity, body) ? foe.prey(world, body, SIGHT_HEIGHT) : null;
        if (prey == null) {
            return;
        }
        body.facing = body.facing.towards(prey.x - body.x);
        double gap = Math.abs(prey.x - body.x);
        if (--foe.rest <= 0) {
            foe.rest = REST_TICKS;
            world.emit(new Attack(entity, foe.weapon));
        } else if (gap < NEAREST || gap > FURTHEST) {
            legs.walk(world, entity, body, gap < NEAREST ? -SPEED : SPEED);
        }
    }
}
