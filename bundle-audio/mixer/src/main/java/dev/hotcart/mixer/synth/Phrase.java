package dev.hotcart.mixer.synth;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Notes as they are typed: {@code C4 E4:2 . C4+E4+G4 - | riff+5*2}. */
final class Phrase {
    static final int MAX_NOTES = 50_000;
    static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z_]+");

    private static final int MAX_STEPS = 100_000;
    private static final String NOTE = "[A-Ga-g][#b♯♭]?\\d";
    private static final Pattern WORD =
            Pattern.compile("(?:(?<rest>\\.)|(?<hold>-)|(?<chord>" + NOTE + "(?:\\+" + NOTE + "){0,11})|(?<phrase>"
                    + NAME + ")(?<shift>[+-]\\d{1,2})?)(?::(?<steps>[1-9]\\d{0,3}))?(?:\\*(?<times>[1-9]\\d{0,3}))?");

    /** The letters at their distances from C. */
    private static final String SCALE = "C D EF G A B";

    /** A note, with its pitch as in MIDI: 69 is A4. */
    record Stroke(int step, int steps, int pitch) {}

    private final Data text;
    private final Map<String, Phrase> known;
    private final List<Stroke> strokes = new ArrayList<>();
    private int steps;

    /** Reads notes in which a bar line must come after a whole number of bars, each of so many steps. */
    Phrase(Data text, Map<String, Phrase> known, int bar) {
        this.text = text;
        this.known = known;
        for (String word : text.text().replace("|", " | ").split("(?U)[\\s,]+", -1)) {
            if (word.equals("|")) {
                checkBarLine(bar);
            } else if (!word.isEmpty()) {
                read(word);
            }
        }
        if (steps == 0) {
            throw text.problem("it is empty; write notes such as \"C4 E4 G4:2\"");
        }
    }

    List<Stroke> strokes() {
        return strokes;
    }

    int steps() {
        return steps;
    }

    private void checkBarLine(int bar) {
        if (steps % bar != 0) {
            throw text.problem(
                    "a bar line comes %d steps into bar %d, but a bar has %d; count the steps before it, or set bar"
                            .formatted(steps % bar, steps / bar + 1, bar));
        }
    }

    private void read(String word) {
        Matcher parts = WORD.matcher(word);
        if (!parts.matches() || (parts.group("phrase") != null && parts.group("steps") != null)) {
            throw unknown(word);
        }
        int length = number(parts.group("steps"), 1);
        for (int times = number(parts.group("times"), 1); times > 0; times--) {
            if (parts.group("phrase") != null) {
                quote(parts.group("phrase"), number(parts.group("shift"), 0));
            } else {
                if (parts.group("chord") != null) {
                    strike(parts.group("chord"), length);
                } else if (parts.group("hold") != null) {
                    hold(length);
                }
                steps += length;
            }
            if (strokes.size() > MAX_NOTES || steps > MAX_STEPS) {
                throw text.problem("it has over " + MAX_NOTES + " notes or " + MAX_STEPS + " steps; shorten it");
            }
        }
    }

    private void strike(String chord, int length) {
        for (String note : chord.split("\\+", -1)) {
            int letter = SCALE.indexOf(note.toUpperCase(Locale.ROOT).charAt(0));
            int accidental = switch (note.charAt(1)) {
                case '#', '♯' -> 1;
                case 'b', '♭' -> -1;
                default -> 0;
            };
            int octave = note.charAt(note.length() - 1) - '0';
            strokes.add(new Stroke(steps, length, 12 * (octave + 1) + letter + accidental));
        }
    }

    private void hold(int length) {
        for (int i = strokes.size() - 1;
                i >= 0 && strokes.get(i).step() + strokes.get(i).steps() == steps;
                i--) {
            Stroke held = strokes.get(i);
            strokes.set(i, new Stroke(held.step(), held.steps() + length, held.pitch()));
        }
    }

    private void quote(String name, int shift) {
        Phrase quoted = known.get(name);
        if (quoted == null) {
            throw unknown(name);
        }
        for (Stroke stroke : quoted.strokes) {
            strokes.add(new Stroke(steps + stroke.step(), stroke.steps(), stroke.pitch() + shift));
        }
        steps += quoted.steps;
    }

    private Problem unknown(String word) {
        return text.problem(
                "\"" + word + "\" is not a note such as F#4 or Bb3:2, a rest (.), a hold (-), or a phrase that"
                        + " comes earlier under [phrases]");
    }

    private static int number(@Nullable String digits, int ifAbsent) {
        return digits == null ? ifAbsent : Integer.parseInt(digits);
    }
}
