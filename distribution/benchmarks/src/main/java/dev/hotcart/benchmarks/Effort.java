package dev.hotcart.benchmarks;

/** How long to measure for. */
enum Effort {
    QUICK(1),
    FULL(3);

    private final int rounds;

    Effort(int rounds) {
        this.rounds = rounds;
    }

    /** A count that grows with the effort. */
    int times(int quickCount) {
        return quickCount * rounds;
    }
}
