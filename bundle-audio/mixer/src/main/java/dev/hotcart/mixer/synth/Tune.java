package dev.hotcart.mixer.synth;

import dev.hotcart.api.host.PcmSource;
import dev.hotcart.mixer.deck.Source;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Notes in the order they start. When it loops, the last ones ring on over the first. */
final class Tune implements Source {
    private final Note[] notes;

    /** For each note, when it and all before it have ended. It rises, so it can be searched. */
    private final double[] allEnded;

    private final double lap;
    private final double end;

    /** A tune that starts again after so many seconds. */
    Tune(List<Note> written, double lap) {
        this.notes =
                written.stream().sorted(Comparator.comparingDouble(Note::start)).toArray(Note[]::new);
        this.allEnded = Arrays.stream(notes).mapToDouble(Note::end).toArray();
        for (int i = 1; i < allEnded.length; i++) {
            allEnded[i] = Math.max(allEnded[i], allEnded[i - 1]);
        }
        this.lap = lap;
        this.end = allEnded[allEnded.length - 1];
    }

    @Override
    public long frames() {
        return (long) Math.ceil(end * PcmSource.RATE) + Note.SPAN;
    }

    @Override
    public void render(long from, int count, double speed, boolean looping, float[] out) {
        double first = (from - Note.SPAN) * speed / PcmSource.RATE;
        double last = (from + count + Note.SPAN) * speed / PcmSource.RATE;
        long lastLap = looping ? (long) (last / lap) : 0;
        for (long round = looping ? (long) Math.max(0, (first - end) / lap) : 0; round <= lastLap; round++) {
            double began = round * lap;
            for (int i = firstSounding(first - began); i < notes.length && notes[i].start() < last - began; i++) {
                if (notes[i].end() > first - began) {
                    notes[i].render(began, from, count, speed, out);
                }
            }
        }
    }

    /** An exact match may be any of several, but those before it have ended too. */
    private int firstSounding(double time) {
        int found = Arrays.binarySearch(allEnded, time);
        return found >= 0 ? found : -found - 1;
    }
}
