package dev.hotcart.mixer.synth;

import dev.hotcart.api.host.PcmSource;

/** One note of a tune. Times are seconds from the tune's start. */
record Note(Instrument instrument, double start, double held, double hertz, float left, float right) {
    /** The formulas are worked out this many frames apart, and joined with straight lines. */
    static final int SPAN = 32;

    /** A rounded jump lets through up to about this share of the frequency at which its rounding is one cycle. */
    private static final double PASSBAND = 0.32;

    double end() {
        return start + held + instrument.envelope().release();
    }

    /** Adds the note to some frames of a tune that began, or began again, at a time. */
    void render(double began, long from, int count, double speed, float[] out) {
        double perFrame = speed / PcmSource.RATE;
        // Spans lie on a fixed grid, so the samples do not depend on how the output is cut into blocks.
        long span = from - from % SPAN;
        double time = span * perFrame - began - start;
        double phase = hertz * instrument.cycles(time, held);
        double level = instrument.envelope().at(time, held);
        for (; span < from + count; span += SPAN) {
            time = (span + SPAN) * perFrame - began - start;
            double nextPhase = hertz * instrument.cycles(time, held);
            double nextLevel = instrument.envelope().at(time, held);
            double phaseStep = (nextPhase - phase) / SPAN;
            double levelStep = (nextLevel - level) / SPAN;
            double rounding = Math.max(1, PASSBAND * PcmSource.RATE / instrument.bright());
            double edge = Math.max(1e-6, Math.min(0.5, phaseStep * rounding));
            int last = level == 0 && nextLevel == 0 ? 0 : (int) Math.min(SPAN, from + count - span);
            for (int i = (int) Math.max(0, from - span); i < last; i++) {
                float sample = (float) instrument.sample(phase + i * phaseStep, level + i * levelStep, edge);
                int index = 2 * (int) (span + i - from);
                out[index] += sample * left;
                out[index + 1] += sample * right;
            }
            phase = nextPhase;
            level = nextLevel;
        }
    }
}
