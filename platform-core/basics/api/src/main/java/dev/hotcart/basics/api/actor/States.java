package dev.hotcart.basics.api.actor;

import dev.hotcart.api.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an entity is in each {@link StateMachine}. Read and change it through those. */
public final class States {
    /** In the order of their names, so that the hash does not depend on which was used first. */
    private final List<Current> machines = new ArrayList<>();

    /** Counts a tick in every machine. Basics calls it. */
    public void advance() {
        for (int i = 0; i < machines.size(); i++) {
            machines.get(i).ticks++;
        }
    }

    /** Carries out a transition, with its hooks. Basics calls it for each one that is emitted. */
    public void change(World world, Transition transition) {
        Current current = findOrAdd(transition.machine());
        String previous = current.state;
        world.run(StateChange.of(transition, previous, false));
        current.previous = previous;
        current.state = transition.state();
        current.ticks = 0;
        world.run(StateChange.of(transition, previous, true));
    }

    @Nullable
    Current find(String machine) {
        for (int i = 0; i < machines.size(); i++) {
            if (machines.get(i).machine.equals(machine)) {
                return machines.get(i);
            }
        }
        return null;
    }

    private Current findOrAdd(String machine) {
        Current current = find(machine);
        if (current == null) {
            current = new Current();
            current.machine = machine;
            machines.add(current);
            machines.sort(Comparator.comparing(each -> each.machine));
        }
        return current;
    }

    static final class Current {
        String machine = "";
        String state = "";
        String previous = "";
        int ticks;
    }
}
