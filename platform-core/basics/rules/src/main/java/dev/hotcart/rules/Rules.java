package dev.hotcart.rules;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.rules.life.LosingLives;
import dev.hotcart.rules.secret.Secret;
import dev.hotcart.rules.sequence.Sequences;
import org.osgi.service.component.annotations.Component;

/** The {@code rules} bundle: lives, checkpoints, exits, secrets and sequences. */
@Component
public final class Rules implements Cartridge {
    @Override
    public void register(Registry registry) {
        LosingLives.register(registry);
        Sequences.register(registry);
        Secret.register(registry);
    }
}
