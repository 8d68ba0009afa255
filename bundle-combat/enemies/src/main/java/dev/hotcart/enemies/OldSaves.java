package dev.hotcart.enemies;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Names;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.behaviour.Actor;
import dev.hotcart.basics.api.behaviour.Behaviour;
import dev.hotcart.basics.api.signal.Hidden;
import java.util.List;

/** Turns the enemies in a save of version 0.1.0, which were code, into actors as its first tick begins. Nothing else knows this data. */
final class OldSaves {
    private static final int KNIGHT_REST = 50;
    private static final int SKELETON_REST = 80;
    private static final int BOSS_REST = 48;

    private static final List<Class<?>> DATA = List.of(
            Foe.class,
            BatWings.class,
            KnightShield.class,
            KnightPost.class,
            BoneThrower.class,
            BossRound.class,
            BossTheme.class);

    static final class Foe {
        int health;
        int touchDamage;
        String weapon = "";
        double range;
        boolean hidden;
        int rest;
    }

    static final class BatWings {
        int ticks;
    }

    static final class KnightShield {}

    static final class KnightPost {
        double x;
        double patrol;
    }

    static final class BoneThrower {}

    static final class BossRound {
        boolean awake;
        Round turn = Round.HAMMER;
        int ticks;
    }

    /** The boss's turns, with the states in which it now rests before each and begins it. */
    enum Round {
        HAMMER("afterLeap", "advance"),
        FIRE("afterSwing", "fire"),
        LEAP("afterFire", "crouch");

        final String rest;
        final String state;

        Round(String rest, String state) {
            this.rest = rest;
            this.state = state;
        }
    }

    static final class BossTheme {
        String music = "";
    }

    private OldSaves() {}

    static void register(Registry registry) {
        DATA.forEach(registry::component);
        registry.system("upgradeOldSaves", Phase.INPUT, OldSaves::upgradeAll).before("actors.followFiles");
    }

    private static void upgradeAll(World world) {
        Store<Foe> foes = world.store(Foe.class);
        for (int i = 0; i < foes.size(); i++) {
            upgrade(world, foes.entity(i), foes.at(i));
        }
    }

    private static void upgrade(World world, Entity entity, Foe foe) {
        Actor placed = world.find(entity, Actor.class);
        Actor actor = placed != null ? placed : adopt(world, entity, foe);
        actor.coded = false;
        if (foe.hidden) {
            world.add(entity, new Hidden());
        } else {
            resume(world, entity, foe);
        }
        DATA.forEach(type -> world.remove(entity, type));
    }

    /** One that was spawned in play has no object to take its properties from. */
    private static Actor adopt(World world, Entity entity, Foe foe) {
        Actor actor = world.add(entity, new Actor());
        actor.file = Names.bare(world.kindOf(entity));
        actor.given.put("health", String.valueOf(foe.health));
        actor.given.put("damage", String.valueOf(foe.touchDamage));
        actor.given.put("range", String.valueOf((int) foe.range));
        actor.given.put("weapon", foe.weapon);
        KnightPost post = world.find(entity, KnightPost.class);
        actor.post = post == null ? world.get(entity, Body.class).x : post.x;
        if (post != null) {
            actor.given.put("patrol", String.valueOf((int) post.patrol));
        }
        BossTheme theme = world.find(entity, BossTheme.class);
        if (theme != null) {
            actor.given.put("music", theme.music);
        }
        return actor;
    }

    /** Those that get no state here begin at their first. */
    private static void resume(World world, Entity entity, Foe foe) {
        BatWings wings = world.find(entity, BatWings.class);
        BossRound round = world.find(entity, BossRound.class);
        if (wings != null && wings.ticks > 0) {
            put(world, entity, "fly", wings.ticks);
        } else if (world.has(entity, KnightShield.class) && foe.rest > 0) {
            put(world, entity, "rest", KNIGHT_REST - foe.rest);
        } else if (world.has(entity, BoneThrower.class)) {
            put(world, entity, "shuffle", SKELETON_REST - foe.rest);
        } else if (round != null && round.awake && foe.rest > 0) {
            put(world, entity, round.turn.rest, BOSS_REST - foe.rest);
        } else if (round != null && round.awake) {
            put(world, entity, round.turn.state, round.ticks);
        }
    }

    private static void put(World world, Entity entity, String state, int ticks) {
        Behaviour behaviour = world.add(entity, new Behaviour());
        behaviour.state = state;
        behaviour.ticks = ticks;
        behaviour.awake = true;
    }
}
