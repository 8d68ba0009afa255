package dev.hotcart.weapons.loot;

import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.item.Holding;
import dev.hotcart.combat.api.Arsenal;
import dev.hotcart.weapons.armoury.Weapon;
import dev.hotcart.weapons.armoury.WeaponLibrary;

/** Lets scenes give, take, sell and test for weapons, hearts, upgrades and extra shots. An item of the same name comes first. */
final class Wares {
    private Wares() {}

    static void register(Registry registry, WeaponLibrary armoury) {
        registry.link("holdWeapons", Holding.class, (world, holding, next) -> {
            next.pass();
            if (!holding.known) {
                Arsenal arsenal = world.find(holding.actor, Arsenal.class);
                hold(holding, arsenal == null ? new Arsenal() : arsenal, armoury);
                if (arsenal == null) {
                    holding.count = 0;
                    holding.room = 0;
                }
            }
        });
    }

    private static void hold(Holding holding, Arsenal arsenal, WeaponLibrary armoury) {
        switch (holding.name) {
            case "heart", "hearts" -> arsenal.hearts = count(holding, arsenal.hearts, Prize.MOST_HEARTS);
            case "upgrade" -> arsenal.upgrades = count(holding, arsenal.upgrades, Byte.MAX_VALUE);
            case "extra-shot" -> arsenal.extraShots = count(holding, arsenal.extraShots, Prize.MOST_EXTRA_SHOTS);
            default -> {
                Weapon weapon = armoury.has(holding.name) ? armoury.find(holding.name) : null;
                if (weapon != null) {
                    holdWeapon(holding, arsenal, weapon);
                }
            }
        }
    }

    private static void holdWeapon(Holding holding, Arsenal arsenal, Weapon weapon) {
        count(holding, WeaponLibrary.carries(arsenal, weapon) ? 1 : 0, 1);
        if (holding.change > 0) {
            WeaponLibrary.equip(arsenal, weapon);
        } else if (holding.change < 0) {
            WeaponLibrary.remove(arsenal, weapon);
        }
    }

    /** Answers for a number, and returns what it becomes. */
    private static int count(Holding holding, int count, int most) {
        holding.known = true;
        holding.count = count;
        holding.room = Math.max(0, most - count);
        return count + holding.change;
    }
}
