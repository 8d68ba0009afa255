package example.sprint;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.api.host.Button;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.physics.api.Gait;
import example.stamina.api.Stamina;
import org.osgi.service.component.annotations.Component;

/** Hold shift to run faster, paid for through the contract of the add-on {@code stamina}. */
@Component
public final class Sprint implements Cartridge {
    @Override
    public void register(Registry registry) {
        var boost = registry.tunable("boost", 1.6, 1, 4, "The top speed of a sprint, times that of a run");
        var cost = registry.tunable("cost", 1.0, 0, 100, "The stamina that each tick of it takes");
        registry.action("sprint", Button.LEFT_SHIFT);

        registry.link("sprint", Gait.class, (world, gait, next) -> {
            Stamina stamina = world.find(gait.entity, Stamina.class);
            Controls controls = world.find(gait.entity, Controls.class);
            boolean wanted = controls != null && controls.held("sprint") && controls.x() != 0;
            if (wanted && stamina != null && stamina.spend(cost.getAsDouble())) {
                gait.topSpeed *= boost.getAsDouble();
            }
            next.pass();
        });
    }
}
