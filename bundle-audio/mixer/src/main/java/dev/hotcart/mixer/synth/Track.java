package dev.hotcart.mixer.synth;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One track's settings, over those of the instrument that it names, and the notes that they make of a stroke. */
final class Track {
    private static final List<String> KEYS = List.of(
            "wave",
            "volume",
            "pan",
            "transpose",
            "gate",
            "echo",
            "echoSteps",
            "duty",
            "bright",
            "attack",
            "decay",
            "sustain",
            "release",
            "slide",
            "slideTime",
            "vibrato",
            "vibratoRate",
            "fm",
            "fmRatio");
    private static final int A4 = 69;
    private static final double A4_HERTZ = 440;
    private static final double HIGHEST_HERTZ = 20_000;
    private static final int ECHOES = 2;

    /** How far echoes lie to the sides, which they take in turn. */
    private static final double ECHO_PAN = 0.6;

    private final Data own;
    private final Data preset;
    private final Instrument instrument;
    private final double volume;
    private final double pan;
    private final double transpose;
    private final double gate;
    private final double echo;
    private final double echoSteps;

    Track(Assets assets, Data settings) {
        settings.allowOnly(
                Stream.concat(Stream.of("notes", "instrument"), KEYS.stream()).toArray(String[]::new));
        own = settings;
        preset = settings.get("instrument").isPresent() ? preset(assets, settings.get("instrument")) : settings;
        instrument = new Instrument(
                wave(value("wave")),
                number("duty", 0.5, 0.01, 0.99),
                number("bright", 5000, 100, 20_000),
                new Instrument.Envelope(
                        number("attack", 0.003, 0.001, 10),
                        number("decay", 0.3, 0.001, 60),
                        number("sustain", value("decay").isPresent() ? 0 : 1, 0, 1),
                        number("release", 0.03, 0.001, 10)),
                number("slide", 0, -96, 96),
                number("slideTime", 0, 0, 60),
                number("vibrato", 0, 0, 12),
                number("vibratoRate", 5.5, 0.1, 200),
                number("fm", 0, 0, 20),
                number("fmRatio", 1, 0.01, 32));
        volume = number("volume", 0.3, 0, 1);
        pan = number("pan", 0, -1, 1);
        transpose = number("transpose", 0, -48, 48);
        gate = number("gate", 1, 0.05, 1);
        echo = number("echo", 0, 0, 0.9);
        echoSteps = number("echoSteps", 3, 0.1, 64);
    }

    private static Data preset(Assets assets, Data name) {
        String typed = name.asset("instruments", "");
        Asset file = assets.find("instruments/" + typed + ".toml");
        if (!file.exists()) {
            file = assets.find("instruments/" + typed.toLowerCase(Locale.ROOT) + ".toml");
        }
        if (!file.exists()) {
            List<String> names = assets.list("instruments").stream()
                    .map(path -> path.replaceAll("^instruments/|\\.toml$", ""))
                    .toList();
            throw name.problem("there is no instrument \"" + name.text() + "\"; there are " + String.join(", ", names));
        }
        Data preset = assets.data(file);
        preset.allowOnly(KEYS.toArray(String[]::new));
        return preset;
    }

    private Data value(String key) {
        return own.get(key).isPresent() ? own.get(key) : preset.get(key);
    }

    private double number(String key, double ifAbsent, double min, double max) {
        return value(key).within(min, max).number(ifAbsent);
    }

    private static Wave wave(Data name) {
        return Arrays.stream(Wave.values())
                .filter(wave -> wave.name().equalsIgnoreCase(name.text("pulse").strip()))
                .findFirst()
                .orElseThrow(() -> name.problem("it must be sine, triangle, pulse, saw, noise or hiss"));
    }

    /** Adds a stroke's note and its echoes, with steps of so many seconds that are counted from an offset. */
    void play(Phrase.Stroke stroke, int offset, double step, double gain, List<Note> notes) {
        double hertz = A4_HERTZ * StrictMath.exp((stroke.pitch() + transpose - A4) * Instrument.SEMITONE);
        if (hertz > HIGHEST_HERTZ) {
            throw own.get("notes").problem("a note is too high to hear; transpose it down");
        }
        double level = volume * gain;
        for (int i = 0; i <= (echo > 0 ? ECHOES : 0); i++) {
            double side = i == 0 ? pan : (i % 2 == 0 ? ECHO_PAN : -ECHO_PAN);
            notes.add(new Note(
                    instrument,
                    (offset + stroke.step() + i * echoSteps) * step,
                    (stroke.steps() - 1 + gate) * step,
                    hertz,
                    (float) (level * Math.min(1, 1 - side)),
                    (float) (level * Math.min(1, 1 + side))));
            level *= echo;
        }
    }
}
