package dev.hotcart.display.particle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The particles in flight, oldest first, followed by spent ones that wait to be used again. */
final class ParticlePool {
    static final int CAPACITY = 1024;

    /** The view's count of cuts when these particles were thrown. */
    int cuts;

    int alive;

    private final List<Particle> particles = new ArrayList<>();
    private long seed;

    Particle at(int index) {
        return particles.get(index);
    }

    /** Ends as many of the oldest particles as it takes to have room for some more. */
    void makeRoom(int count) {
        int excess = alive + count - CAPACITY;
        if (excess > 0) {
            Collections.rotate(particles, -excess);
            alive -= excess;
        }
    }

    Particle add() {
        if (alive == particles.size()) {
            particles.add(new Particle());
        }
        return particles.get(alive++);
    }

    void removeSpent() {
        int kept = 0;
        for (int i = 0; i < alive; i++) {
            if (at(i).age < at(i).life) {
                Collections.swap(particles, kept++, i);
            }
        }
        alive = kept;
    }

    /** At least 0 and below 1, from the top bits of a linear congruential sequence. */
    double random() {
        seed = seed * 6364136223846793005L + 1442695040888963407L;
        return (seed >>> 11) * 0x1p-53;
    }
}
