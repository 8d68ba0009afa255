package dev.hotcart.powerups.worn;

import dev.hotcart.api.Named;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Ram;

/** A shield's move in progress. It makes the body a ball, whether or not the movement provider curls it up. */
@Named("shieldMove")
final class Lunge {
    /** The longest that a fire dash burns, in ticks. */
    private static final int DASH_TICKS = 30;

    Shield.Element element = Shield.Element.FIRE;
    int ticks;

    static void register(Registry registry) {
        registry.component(Lunge.class);
        registry.system("endShieldMoves", Phase.SETTLE, Lunge.class, Body.class, (world, entity, lunge, body) -> {
            lunge.ticks++;
            if (body.grounded || !Shield.isWorn(world, entity, lunge.element) || lunge.isSpent(body)) {
                world.remove(entity, Lunge.class);
            }
        });
        registry.link("lunge", Ram.class, (world, ram, next) -> {
                    Lunge lunge = world.find(ram.entity, Lunge.class);
                    if (lunge == null) {
                        next.pass();
                    } else {
                        ram.as(Ram.Form.BALL, lunge.type());
                    }
                })
                .first()
                .after("invincibility");
    }

    private boolean isSpent(Body body) {
        return switch (element) {
            case FIRE -> ticks > DASH_TICKS;
            case BUBBLE -> body.vy <= 0;
            case THUNDER -> body.vy >= 0;
        };
    }

    private String type() {
        return switch (element) {
            case FIRE -> DamageTypes.FIRE;
            case BUBBLE -> DamageTypes.STOMP;
            case THUNDER -> DamageTypes.ELECTRICITY;
        };
    }
}
