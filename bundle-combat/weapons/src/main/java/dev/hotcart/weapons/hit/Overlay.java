package dev.hotcart.weapons.hit;

import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Strikable;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.combat.api.Hitbox;
import java.util.function.BooleanSupplier;

/** Draws hitboxes in red, or grey while they are harmless, and hurtboxes in blue. */
final class Overlay {
    private static final int HIT = 0xFF3040;
    private static final int HARMLESS = 0xA0A0A0;
    private static final int HURT = 0x40C0FF;

    private final Body area = new Body();

    static void register(Registry registry) {
        BooleanSupplier shown = registry.tunable("showHitboxes", false, "Whether hitboxes and hurtboxes are drawn");
        Overlay overlay = new Overlay();
        registry.draw("hitboxes", (view, canvas) -> {
            if (shown.getAsBoolean()) {
                overlay.draw(view.world(), canvas.world(Layers.OVERLAY + 1));
            }
        });
    }

    private void draw(World world, Pen pen) {
        drawTargets(world, pen, world.store(Health.class));
        drawTargets(world, pen, world.store(Strikable.class));
        Store<Hitbox> hitboxes = world.store(Hitbox.class);
        for (int i = 0; i < hitboxes.size(); i++) {
            Body box = world.find(hitboxes.entity(i), Body.class);
            if (box != null) {
                outline(pen, box, hitboxes.at(i).enabled ? HIT : HARMLESS);
            }
        }
    }

    private void drawTargets(World world, Pen pen, Store<?> targets) {
        for (int i = 0; i < targets.size(); i++) {
            if (Hurtboxes.measure(world, targets.entity(i), area)) {
                outline(pen, area, HURT);
            }
        }
    }

    private static void outline(Pen pen, Body box, int rgb) {
        double right = box.right() - 1;
        double bottom = box.bottom() - 1;
        pen.tint(0x40000000 | rgb).rectangle(box.left(), box.top(), 2 * box.halfWidth, box.bottom() - box.top());
        pen.tint(0xFF000000 | rgb);
        pen.line(box.left(), box.top(), right, box.top());
        pen.line(right, box.top(), right, bottom);
        pen.line(right, bottom, box.left(), bottom);
        pen.line(box.left(), bottom, box.left(), box.top());
    }
}
