package dev.hotcart.objects.smash;

import dev.hotcart.api.Link;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Ram;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.physics.api.Attacking;

/** Gives {@link Attacking} its meaning among blows, whichever provider or add-on answers it. */
public final class AttackingRams implements Link<Ram> {
    private static final String UPRIGHT_FALL = "fall";

    private final Attacking question = new Attacking();

    @Override
    public void handle(World world, Ram ram, Next next) {
        boolean attacking = world.run(question.of(ram.entity)).attacking;
        Sprite sprite = world.find(ram.entity, Sprite.class);
        if (attacking && (sprite == null || !sprite.animation.equals(UPRIGHT_FALL))) {
            ram.as(Ram.Form.BALL, DamageTypes.ROLL);
        } else {
            ram.heavy |= attacking;
            next.pass();
        }
    }
}
