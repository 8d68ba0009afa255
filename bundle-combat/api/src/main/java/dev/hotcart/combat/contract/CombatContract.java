package dev.hotcart.combat.contract;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.combat.api.Armed;
import dev.hotcart.combat.api.Armoury;
import dev.hotcart.combat.api.Arsenal;
import dev.hotcart.combat.api.Attack;
import dev.hotcart.combat.api.Hit;
import dev.hotcart.combat.api.Hitbox;
import dev.hotcart.combat.api.Hurtbox;
import dev.hotcart.combat.api.Spoils;
import dev.hotcart.combat.api.Steadfast;
import dev.hotcart.combat.api.Team;
import java.util.List;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;

/** Declares combat's data, and its names in scripts. */
@Component
public final class CombatContract implements Cartridge {
    @Override
    public void register(Registry registry) {
        registry.component(Arsenal.class).kept();
        Stream.of(Hitbox.class, Hurtbox.class, Team.class, Steadfast.class, Spoils.class, Armed.class)
                .forEach(registry::component);
        Stream.of(Attack.class, Hit.class).forEach(registry::event);
        registry.service(Armoury.class, new NoArmoury());
        CombatWords.register(registry);
        for (String field : List.of("weapon", "subWeapon", "hearts")) {
            registry.alias(field, Arsenal.class, field);
        }
    }
}
