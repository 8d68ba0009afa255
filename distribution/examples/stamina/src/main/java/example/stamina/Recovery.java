package example.stamina;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.show.Layers;
import example.stamina.api.Stamina;
import org.osgi.service.component.annotations.Component;

/** Gives the player stamina, refills it, and shows it. It knows nothing of what spends it. */
@Component
public final class Recovery implements Cartridge {
    private static final int REST_TICKS = 30;
    private static final int BAR_WIDTH = 60;
    private static final int INK = 0xFF1E1428;
    private static final int GREEN = 0xFFC6D95A;

    @Override
    public void register(Registry registry) {
        var rate = registry.tunable("recovery", 1.0, 0, 100, "How much comes back in each tick of rest");
        registry.component(Stamina.class);
        registry.trait(Player.KIND, Stamina.class);
        registry.alias("stamina", Stamina.class, "left");

        registry.system("recover", Phase.SETTLE, Stamina.class, (world, entity, stamina) -> {
            if (stamina.rested < REST_TICKS) {
                stamina.rested++;
            } else {
                stamina.left = Math.min(Stamina.FULL, stamina.left + rate.getAsDouble());
            }
        });
        registry.draw("bar", (view, canvas) -> {
            for (int seat = 1; seat <= view.world().seating().seats(); seat++) {
                Stamina stamina = view.world().find(Player.at(view.world(), seat), Stamina.class);
                if (stamina != null && stamina.left < Stamina.FULL) {
                    int left = (canvas.width() - BAR_WIDTH) / 2;
                    int top = 8 * seat;
                    canvas.screen(Layers.HUD).tint(INK).rectangle(left - 1, top - 1, BAR_WIDTH + 2, 6);
                    canvas.screen(Layers.HUD)
                            .tint(GREEN)
                            .rectangle(left, top, BAR_WIDTH * stamina.left / Stamina.FULL, 4);
                }
            }
        });
    }
}
