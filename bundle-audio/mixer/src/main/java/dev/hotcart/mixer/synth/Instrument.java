package dev.hotcart.mixer.synth;

/**
 * How a track's notes sound. Times are seconds and pitches semitones.
 *
 * @param bright the frequency above which a pulse or a saw fades
 * @param slideTime how long the slide takes, or 0 for the whole note
 * @param fm how far a second sine bends the phase, in radians at full loudness
 */
record Instrument(
        Wave wave,
        double duty,
        double bright,
        Envelope envelope,
        double slide,
        double slideTime,
        double vibrato,
        double vibratoRate,
        double fm,
        double fmRatio) {
    /** A semitone as a logarithm of frequency. */
    static final double SEMITONE = StrictMath.log(2) / 12;

    /** Keeps a bent phase above zero. It is whole cycles, since any other shift would push the wave off centre. */
    private static final int HEAD_START = 4;

    /**
     * Loudness over time.
     *
     * @param decay the time in which it falls nine tenths of the way to the sustained level
     */
    record Envelope(double attack, double decay, double sustain, double release) {
        private static final double NINE_TENTHS = StrictMath.log(10);

        double at(double time, double held) {
            if (time <= 0 || time >= held + release) {
                return 0;
            }
            double level = time / attack;
            if (time >= attack) {
                level = sustain == 1
                        ? 1
                        : sustain + (1 - sustain) * StrictMath.exp((attack - time) * NINE_TENTHS / decay);
            }
            return time > held ? level * (1 - (time - held) / release) : level;
        }
    }

    /** How many cycles a note of 1 Hz has gone through: the integral of its slide and its vibrato. */
    double cycles(double time, double held) {
        if (time <= 0) {
            return 0;
        }
        double cycles = time;
        if (slide != 0) {
            double duration = slideTime > 0 ? slideTime : held + envelope.release();
            double growth = slide * SEMITONE / duration;
            double sliding = Math.min(time, duration);
            double gained = StrictMath.expm1(growth * sliding);
            cycles = gained / growth + (1 + gained) * (time - sliding);
        }
        if (vibrato != 0) {
            double swing = 1 - Wave.sine(vibratoRate * time + 0.25);
            cycles += vibrato * SEMITONE * swing / (2 * Math.PI * vibratoRate);
        }
        return cycles;
    }

    double sample(double phase, double level, double edge) {
        double bend = fm == 0 ? 0 : HEAD_START + fm * level * Wave.sine(phase * fmRatio) / (2 * Math.PI);
        return level * wave.at(phase + bend, duty, edge);
    }
}
