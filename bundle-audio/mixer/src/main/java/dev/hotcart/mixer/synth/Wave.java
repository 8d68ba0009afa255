package dev.hotcart.mixer.synth;

/** The shapes of sound. A phase is in cycles and never negative. */
enum Wave {
    SINE,
    TRIANGLE,
    PULSE,
    SAW,
    /** A rumble or a roar: the higher the note, the brighter. */
    NOISE,
    /** Noise without its low end, for cymbals and steam. */
    HISS;

    private static final int NOISE_VALUES_PER_CYCLE = 16;
    private static final int TABLE = 4096;
    private static final float[] SINES = new float[TABLE + 1];

    static {
        for (int i = 0; i <= TABLE; i++) {
            SINES[i] = (float) StrictMath.sin(2 * Math.PI * i / TABLE);
        }
    }

    /**
     * The sample at a phase.
     *
     * @param edge over how much of a cycle, each side, a jump is rounded off: against aliasing, and to soften the tone
     */
    double at(double phase, double duty, double edge) {
        return switch (this) {
            case SINE -> sine(phase);
            case TRIANGLE -> 4 * Math.abs(fraction(phase + 0.75) - 0.5) - 1;
            case PULSE -> saw(phase, edge) - saw(phase + duty, edge);
            case SAW -> saw(phase, edge);
            case NOISE -> noise(phase * NOISE_VALUES_PER_CYCLE);
            case HISS -> (noise(phase * NOISE_VALUES_PER_CYCLE + 1) - noise(phase * NOISE_VALUES_PER_CYCLE)) * 0.7;
        };
    }

    static double sine(double phase) {
        double place = fraction(phase) * TABLE;
        int index = (int) place;
        return SINES[index] + (place - index) * (SINES[index + 1] - SINES[index]);
    }

    private static double saw(double phase, double edge) {
        double place = fraction(phase);
        double after = Math.max(0, 1 - place / edge);
        double before = Math.max(0, 1 - (1 - place) / edge);
        return 2 * place - 1 + after * after - before * before;
    }

    private static double noise(double place) {
        long index = (long) place;
        double value = scatter(index);
        return value + (place - index) * (scatter(index + 1) - value);
    }

    /** A number from -1 to 1 that seems to have nothing to do with its neighbours'. */
    static double scatter(long index) {
        long bits = (index + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 31)) * 0xD6E8FEB86659FD93L;
        return (int) (bits >>> 32) * 0x1p-31;
    }

    private static double fraction(double phase) {
        return phase - (long) phase;
    }
}
