package dev.hotcart.objects.ring;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.PartNames;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.physics.api.Rings;

/** The ability {@code scatter}: a blow that reaches the provider of health throws a player's rings about. */
final class Scattering {
    private static final int MOST = 32;
    private static final int IN_A_FAN = 16;

    /** Of 256 to the turn, from straight down: the first pair flies almost straight up. */
    private static final int FIRST_ANGLE = 0x88;

    private static final int ANGLE_STEP = 0x10;
    private static final int FUMBLE_TICKS = 30;

    private final Flight flight;

    private Scattering(Flight flight) {
        this.flight = flight;
    }

    static void register(Registry registry, Flight flight) {
        registry.component(Fumbling.class);
        registry.system("recoverGrip", Phase.THINK, Fumbling.class, (world, player, fumbling) -> {
            if (!StateMachine.MOVEMENT.isIn(world, player, Movement.HURT) && ++fumbling.ticks > FUMBLE_TICKS) {
                world.remove(player, Fumbling.class);
            }
        });
        // Last, so that a shield has answered by now and the rings stay.
        registry.ability("scatter")
                .link("scatterRings", Damage.class, new Scattering(flight)::strike)
                .last()
                .before("rings")
                .before(PartNames.HIT_POINTS);
    }

    private void strike(World world, Damage damage, Link.Next next) {
        Rings rings = world.find(damage.target, Rings.class);
        int carried = rings == null ? 0 : rings.count;
        next.pass();
        if (rings == null || carried <= 0 || !damage.landed || damage.amount <= 0) {
            return;
        }
        Body body = world.get(damage.target, Body.class);
        rings.count = 0;
        world.add(damage.target, new Fumbling());
        world.emit(SoundCue.at("ring-loss", body));
        for (int i = 0; i < Math.min(carried, MOST); i++) {
            toss(world, body, i);
        }
    }

    /** Rings fly in mirrored pairs: a fast fan, then a slow one. */
    private void toss(World world, Body from, int index) {
        Entity entity = world.spawn(Ring.KIND, from.x, from.y + Ring.SIZE / 2.0);
        Body body = world.get(entity, Body.class);
        int angle = FIRST_ANGLE + ANGLE_STEP * (index % IN_A_FAN / 2);
        int speed = index < IN_A_FAN ? 4 : 2;
        body.vx = (index % 2 == 0 ? speed : -speed) * sine(angle);
        body.vy = speed * sine(angle + 0x40);
        body.layer = from.layer;
        flight.loosen(world.get(entity, Ring.class));
    }

    private static double sine(int angle) {
        return (int) (256 * StrictMath.sin(angle * Math.PI / 128)) / 256.0;
    }

    /** Marks a player who has just dropped their rings, and can pick up none until a moment after they recover. */
    static final class Fumbling {
        int ticks;
    }
}
