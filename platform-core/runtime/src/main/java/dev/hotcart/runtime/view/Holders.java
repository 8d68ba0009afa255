package dev.hotcart.runtime.view;

import dev.hotcart.runtime.world.Simulation;
import java.util.ArrayList;
import java.util.List;

/** The bundles that hold something, such as the pause. One that has stopped running holds nothing. */
final class Holders {
    private final Simulation simulation;
    private final List<String> bundles = new ArrayList<>();

    Holders(Simulation simulation) {
        this.simulation = simulation;
    }

    /** Makes the calling bundle take hold, or let go. */
    void set(boolean holds) {
        String bundle = caller();
        if (!holds) {
            bundles.remove(bundle);
        } else if (!bundles.contains(bundle)) {
            bundles.add(bundle);
        }
    }

    boolean any() {
        return anyBut("");
    }

    boolean anyButTheCaller() {
        return anyBut(caller());
    }

    private boolean anyBut(String exception) {
        for (int i = 0; i < bundles.size(); i++) {
            String bundle = bundles.get(i);
            if (!bundle.equals(exception)
                    && simulation.schedule().status(bundle).isActive()) {
                return true;
            }
        }
        return false;
    }

    private String caller() {
        return simulation.caller().running().bundle().name();
    }
}
