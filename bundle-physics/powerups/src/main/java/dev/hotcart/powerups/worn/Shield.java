package dev.hotcart.powerups.worn;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Named;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.life.DamageTypes;

/** The one shield that a body wears. Another replaces it. */
@Named("wornShield")
final class Shield {
    Element element = Element.FIRE;

    /** What tells the shields apart, besides their air moves. */
    enum Element {
        FIRE("fire", DamageTypes.FIRE, false),
        BUBBLE("bubble", DamageTypes.DROWNING, true),
        THUNDER("thunder", DamageTypes.ELECTRICITY, false);

        /** Its name in scripts, and its tag in the sheet. */
        final String label;

        /** The sort of harm that it makes its wearer immune to. */
        final String wards;

        final boolean waterproof;

        Element(String label, String wards, boolean waterproof) {
            this.label = label;
            this.wards = wards;
            this.waterproof = waterproof;
        }
    }

    static boolean isWorn(World world, Entity entity, Element element) {
        Shield shield = world.find(entity, Shield.class);
        return shield != null && shield.element == element;
    }
}
