package dev.hotcart.combat.contract;

import dev.hotcart.combat.api.Armoury;
import java.util.List;

/** Stands in while no bundle provides weapons. It takes any name on trust, since one may come later. */
final class NoArmoury implements Armoury {
    @Override
    public boolean hasWeapon(String name) {
        return true;
    }

    @Override
    public List<String> prizes() {
        return List.of();
    }

    @Override
    public boolean hasLoot(String name) {
        return true;
    }
}
