package dev.hotcart.combat.contract;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.behaviour.Act;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.behaviour.Busy;
import dev.hotcart.basics.api.item.Holding;
import dev.hotcart.combat.api.Armed;
import dev.hotcart.combat.api.Armoury;
import dev.hotcart.combat.api.Arsenal;
import dev.hotcart.combat.api.Attack;
import dev.hotcart.combat.api.Spoils;
import dev.hotcart.combat.api.Team;
import java.util.List;

/** Combat's words in actors' files. They are the contract's, so that a file reads the same while the weapons are off. */
final class CombatWords {
    private static final String WEAPONS = "weapons";
    private static final List<String> COUNTED = List.of("heart", "hearts", "upgrade", "extra-shot");
    private static final Property<String> TEAM = Property.text("team", "");
    private static final Property<String> WEAPON = Property.text("weapon", "");
    private static final Property<String> SUB_WEAPON = Property.text("subWeapon", "");

    private CombatWords() {}

    static void register(Registry registry) {
        ActorWords words = new ActorWords(registry);
        words.key(TEAM, CombatWords::join);
        words.key(Spoils.DROPS, CombatWords::carry);
        words.key(WEAPON, CombatWords::arm).naming(WEAPON, WEAPONS);
        words.key(SUB_WEAPON, CombatWords::armOtherHand).naming(SUB_WEAPON, WEAPONS);
        words.move("attack", CombatWords::attack, WEAPON)
                .naming(WEAPON, WEAPONS)
                .playing("attack");
        ActorWords.check(registry, WEAPON, CombatWords::checkWeapon);
        ActorWords.check(registry, SUB_WEAPON, CombatWords::checkWeapon);
        ActorWords.check(registry, Spoils.DROPS, CombatWords::checkLoot);
        registry.link("attacking", Busy.class, (world, question, next) -> {
            question.busy |= Attack.isUnderWay(world, question.entity);
            next.pass();
        });
        registry.extend(Player.KIND, CombatWords::armFromLevel).with(WEAPON, SUB_WEAPON);
        knowWares(registry);
    }

    /** A level may say what a player who begins in it holds. One who arrives, or is loaded, keeps their own. */
    private static void armFromLevel(World world, Spawn spawn) {
        if (spawn.isLate()) {
            return;
        }
        if (!spawn.get(WEAPON).isBlank()) {
            arm(world, spawn.entity(), spawn.get(WEAPON));
        }
        if (!spawn.get(SUB_WEAPON).isBlank()) {
            armOtherHand(world, spawn.entity(), spawn.get(SUB_WEAPON));
        }
    }

    /** Lets a scene that deals in weapons read the same while they are off. Nobody then has any, or room for any. */
    private static void knowWares(Registry registry) {
        Resource<List<String>> weapons = registry.resource((assets, folder) -> assets.names(folder, ".toml"));
        registry.link("knowWares", Holding.class, (world, holding, next) -> {
            next.pass();
            if (!holding.known && world.service(Armoury.class).prizes().isEmpty()) {
                List<String> names = weapons.get(WEAPONS);
                holding.known = names.contains(holding.name) || (!names.isEmpty() && COUNTED.contains(holding.name));
            }
        });
    }

    private static void join(World world, Entity entity, String team) {
        if (team.isBlank()) {
            world.remove(entity, Team.class);
        } else {
            world.add(entity, new Team()).name = team.strip();
        }
    }

    private static void carry(World world, Entity entity, String loot) {
        if (ActorWords.isNone(loot)) {
            world.remove(entity, Spoils.class);
        } else {
            world.add(entity, new Spoils()).item = loot.strip();
        }
    }

    private static void arm(World world, Entity entity, String weapon) {
        if (world.has(entity, Player.class)) {
            arsenal(world, entity).weapon = weapon.strip();
        } else {
            world.add(entity, new Armed()).weapon = weapon.strip();
        }
    }

    private static void armOtherHand(World world, Entity entity, String weapon) {
        if (world.has(entity, Player.class)) {
            arsenal(world, entity).subWeapon = weapon.strip();
        }
    }

    private static Arsenal arsenal(World world, Entity player) {
        Arsenal arsenal = world.find(player, Arsenal.class);
        return arsenal != null ? arsenal : world.add(player, new Arsenal());
    }

    private static void attack(World world, Act act) {
        Armed armed = world.find(act.entity, Armed.class);
        act.faceTarget();
        world.emit(new Attack(act.entity, armed == null || act.phrase.has(WEAPON) ? act.get(WEAPON) : armed.weapon));
        act.outcome = Act.Outcome.DONE;
    }

    private static String checkWeapon(World world, String name) {
        return ActorWords.isNone(name) || world.service(Armoury.class).hasWeapon(name)
                ? ""
                : "must be none, or name a file in weapons/";
    }

    private static String checkLoot(World world, String name) {
        Armoury armoury = world.service(Armoury.class);
        return ActorWords.isNone(name) || armoury.hasLoot(name)
                ? ""
                : "must be none, a weapon, an item, or one of " + String.join(", ", armoury.prizes());
    }
}
