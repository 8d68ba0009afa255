package dev.hotcart.display.sprite;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Hurt;
import dev.hotcart.basics.api.show.Flash;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The entities that are flashing, as whatever is struck does. It is the view's, so no hash or save knows of it. */
public final class Flashes {
    private static final int STRUCK_COLOUR = 0xE0FFFFFF;
    private static final int STRUCK_TICKS = 6;

    private final List<Lit> lit = new ArrayList<>();
    private int cuts;

    private static final class Lit {
        Entity entity = Entity.NONE;
        int argb;
        int ticksLeft;
    }

    /** Tells the view of a blow. A thing that is struck is not {@link Hurt}. */
    private record Struck(Entity entity) {}

    static void register(Registry registry) {
        BooleanSupplier on = registry.tunable("flashWhenStruck", true, "Whether whatever is struck flashes white");
        registry.singleton(Flashes.class, Scope.VIEW);
        registry.link("noteBlow", Damage.class, (world, damage, next) -> {
                    next.pass();
                    if (damage.landed) {
                        world.emit(new Struck(damage.target));
                    }
                })
                .first();
        registry.watch("flashStruck", Struck.class, (view, struck) -> strike(view, struck.entity, on));
        registry.watch("flashHurt", Hurt.class, (view, hurt) -> strike(view, hurt.entity(), on));
        registry.watch("beginFlash", Flash.class, Flashes::begin);
        registry.view("endFlashes", Flashes::advance);
    }

    /** The colour over an entity now, or 0. The latest flash counts. */
    public static int of(View view, Entity entity) {
        Flashes flashes = view.singleton(Flashes.class);
        for (int i = flashes.lit.size() - 1; i >= 0 && flashes.cuts == view.cuts(); i--) {
            if (flashes.lit.get(i).entity.equals(entity)) {
                return flashes.lit.get(i).argb;
            }
        }
        return 0;
    }

    private static void strike(View view, Entity entity, BooleanSupplier on) {
        if (on.getAsBoolean()) {
            begin(view, new Flash(entity, STRUCK_COLOUR, STRUCK_TICKS));
        }
    }

    private static void begin(View view, Flash flash) {
        Lit lit = new Lit();
        lit.entity = flash.entity();
        lit.argb = flash.argb();
        lit.ticksLeft = flash.ticks();
        current(view).add(lit);
    }

    private static void advance(View view) {
        List<Lit> lit = current(view);
        for (int i = lit.size() - 1; i >= 0 && !view.isPaused(); i--) {
            if (lit.get(i).ticksLeft-- <= 0) {
                lit.remove(i);
            }
        }
    }

    private static List<Lit> current(View view) {
        Flashes flashes = view.singleton(Flashes.class);
        if (flashes.cuts != view.cuts()) {
            flashes.cuts = view.cuts();
            flashes.lit.clear();
        }
        return flashes.lit;
    }
}
