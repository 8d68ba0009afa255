package burrow;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.behaviour.Act;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.scene.Flags;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import org.osgi.service.component.annotations.Component;

/** The game's own rules, and the words that its actors' files add to the shipped ones. */
@Component
public final class Burrow implements Cartridge {
    private static final Property<String> FLAG = Property.text("name", "");
    private static final Property<Double> SPEED = Property.number("speed", 2, 0, 16);

    @Override
    public void register(Registry registry) {
        Moles.register(registry);
        Loam.register(registry);
        Thorns.register(registry);

        // A hint goes once its "flag" is set, since by then the lesson is learnt.
        registry.extend("hint", (world, spawn) -> world.add(spawn.entity(), new Signal()));
        registry.on("retireHint", Activated.class, (world, activated) -> {
            if (world.kindOf(activated.entity()).equals("hint")) {
                world.despawn(activated.entity());
            }
        });

        ActorWords words = new ActorWords(registry);
        words.condition("flag", (world, asked) -> world.singleton(Flags.class).isSet(asked.get(FLAG)), FLAG);
        words.move("vanish", (world, act) -> world.despawn(act.entity));
        words.move("charge", (world, act) -> charge(act), SPEED);
    }

    /** Runs straight on, until something stops it. */
    private static void charge(Act act) {
        if (act.behaviour.ticks > 1 && act.lastVx == 0) {
            act.outcome = Act.Outcome.BLOCKED;
        } else {
            act.body.vx = act.body.facing.sign() * act.get(SPEED);
        }
    }
}
