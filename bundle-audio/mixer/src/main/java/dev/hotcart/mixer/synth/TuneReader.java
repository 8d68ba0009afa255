package dev.hotcart.mixer.synth;

import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.mixer.deck.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a synthesised effect or piece of music from its settings. */
public final class TuneReader {
    private static final int STEPS_PER_BEAT = 4;
    private static final double MAX_SECONDS = 600;

    private final Assets assets;
    private final Data file;

    public TuneReader(Assets assets, Data file) {
        this.assets = assets;
        this.file = file;
    }

    /** In music, a track that is shorter than the longest repeats until the end. */
    public Source read(double volume, boolean isMusic) {
        List<Data> tracks = file.get("track").items();
        List<Phrase> lines = lines(tracks);
        int length = lines.stream().mapToInt(Phrase::steps).max().orElse(0);
        double step = step();
        if (length * step > MAX_SECONDS) {
            throw file.problem("it lasts more than ten minutes; shorten it");
        }
        List<Note> notes = new ArrayList<>();
        for (int i = 0; i < tracks.size(); i++) {
            Track track = new Track(assets, tracks.get(i));
            Phrase line = lines.get(i);
            for (int offset = 0; offset < (isMusic ? length : 1); offset += line.steps()) {
                for (Phrase.Stroke stroke : line.strokes()) {
                    if (offset + stroke.step() < length) {
                        track.play(stroke, offset, step, volume, notes);
                    }
                }
                if (notes.size() > Phrase.MAX_NOTES) {
                    throw file.problem("it has over " + Phrase.MAX_NOTES + " notes; shorten it");
                }
            }
        }
        if (notes.isEmpty()) {
            throw file.problem("it has no notes; add a [[track]], or a .wav or .ogg file of the same name");
        }
        return new Tune(notes, length * step);
    }

    private List<Phrase> lines(List<Data> tracks) {
        int bar = (int) file.get("bar").within(1, 1000).number(4 * STEPS_PER_BEAT);
        Map<String, Phrase> phrases = new HashMap<>();
        for (String name : file.get("phrases").keys()) {
            Data notes = file.get("phrases").get(name);
            if (!Phrase.NAME.matcher(name).matches()) {
                throw notes.problem(
                        "a phrase's name must be two or more letters, so that it cannot be taken for a note");
            }
            phrases.put(name, new Phrase(notes, phrases, bar));
        }
        return tracks.stream()
                .map(track -> new Phrase(track.get("notes"), phrases, bar))
                .toList();
    }

    /** The length of a step in seconds. */
    private double step() {
        if (!file.get("tempo").isPresent()) {
            return file.get("step").within(0.001, 60).number(0.05);
        }
        if (file.get("step").isPresent()) {
            throw file.problem("it has both tempo and step; take one out");
        }
        return 60 / (STEPS_PER_BEAT * file.get("tempo").within(10, 1000).number(120));
    }
}
