package dev.hotcart.rules.sequence;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.signal.Signal;
import java.util.ArrayList;
import java.util.List;

/** A set piece and how far it has got. Its own signal is active once it has started, so it can be a member too. */
final class Sequence {
    Mode mode = Mode.ALL;
    Entity trigger = Entity.NONE;
    final List<Member> members = new ArrayList<>();
    boolean running;
    /** How many members have had their turn. */
    int reached;
    /** For how many ticks the next member's delay has run. */
    int waited;

    enum Mode {
        ALL,
        ONE_BY_ONE
    }

    static final class Member {
        Entity entity = Entity.NONE;
        int delay;
        boolean activated;
        /** Remembered here, because something else may set the same member going again. */
        boolean complete;
    }

    void countTick() {
        if (isCountingDown()) {
            waited++;
        }
    }

    /** Notes what has become of the trigger and the members, and returns whether that completed the sequence. */
    boolean observe(World world, Signal own) {
        if (own.complete || !(own.active || isComplete(world, trigger))) {
            return false;
        }
        own.active = true;
        boolean complete = reached == members.size();
        for (int i = 0; i < reached; i++) {
            Member member = members.get(i);
            member.complete = member.complete || isComplete(world, member.entity);
            complete &= member.complete;
        }
        own.complete = complete;
        running = !complete;
        return complete;
    }

    /** Activates the members whose turn has come, and returns whether there were any. */
    boolean activateDue(World world) {
        int before = reached;
        while (isCountingDown() && waited >= members.get(reached).delay) {
            reached++;
            waited = 0;
        }
        boolean any = reached > before;
        // Earlier members are looked at again: one whose bundle was away at its turn is activated when it arrives.
        for (int i = 0; running && i < reached; i++) {
            Member member = members.get(i);
            if (!member.activated && listens(world, member.entity)) {
                member.activated = true;
                Signal.activate(world, member.entity);
                any = true;
            }
        }
        return any;
    }

    /** In a map that is entered again, a member that has started afresh, as an enemy does, is due to be activated again. */
    void rejoin(World world) {
        for (Member member : members) {
            Signal signal = world.find(member.entity, Signal.class);
            member.activated &= member.complete || signal == null || signal.active;
        }
    }

    private boolean isCountingDown() {
        return running
                && reached < members.size()
                && (mode == Mode.ALL || reached == 0 || members.get(reached - 1).complete);
    }

    /** An entity whose bundle is off keeps its signal, but is left out of the store until the bundle is back. */
    private static boolean listens(World world, Entity entity) {
        Store<Signal> signals = world.store(Signal.class);
        int low = 0;
        int high = signals.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (signals.entity(middle).index() < entity.index()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < signals.size() && signals.entity(low).equals(entity);
    }

    private static boolean isComplete(World world, Entity entity) {
        Signal signal = world.find(entity, Signal.class);
        return signal == null ? !world.exists(entity) : signal.complete;
    }
}
