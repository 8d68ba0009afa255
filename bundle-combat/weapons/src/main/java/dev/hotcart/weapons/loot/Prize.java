package dev.hotcart.weapons.loot;

import dev.hotcart.basics.api.life.Health;
import dev.hotcart.combat.api.Arsenal;
import dev.hotcart.weapons.armoury.WeaponLibrary;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The drops that change an {@link Arsenal} or health at once. */
enum Prize {
    HEART("heart"),
    BIG_HEART("big-heart"),
    UPGRADE("upgrade"),
    EXTRA_SHOT("extra-shot"),
    ROAST("roast");

    private static final int BIG_HEART_WORTH = 5;
    static final int MOST_HEARTS = 99;
    static final int MOST_EXTRA_SHOTS = 2;

    /** Its name in levels, and its tag in the sheet {@code loot}. */
    final String word;

    Prize(String word) {
        this.word = word;
    }

    static Optional<Prize> named(String name) {
        return Stream.of(values())
                .filter(prize -> WeaponLibrary.isSame(prize.word, name))
                .findFirst();
    }

    void award(Arsenal arsenal, @Nullable Health health) {
        switch (this) {
            case HEART -> arsenal.hearts = raise(arsenal.hearts, 1, MOST_HEARTS);
            case BIG_HEART -> arsenal.hearts = raise(arsenal.hearts, BIG_HEART_WORTH, MOST_HEARTS);
            case UPGRADE -> arsenal.upgrades = raise(arsenal.upgrades, 1, Byte.MAX_VALUE);
            case EXTRA_SHOT -> arsenal.extraShots = raise(arsenal.extraShots, 1, MOST_EXTRA_SHOTS);
            case ROAST -> {
                if (health != null) {
                    health.points = Math.max(health.points, health.max);
                }
            }
        }
    }

    /** What a script has set above the most is left as it is. */
    private static int raise(int value, int by, int most) {
        return value >= most ? value : Math.min(most, value + by);
    }
}
