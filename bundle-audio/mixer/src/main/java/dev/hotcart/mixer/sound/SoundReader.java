package dev.hotcart.mixer.sound;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Recording;
import dev.hotcart.mixer.deck.Source;
import dev.hotcart.mixer.synth.TuneReader;
import java.util.Optional;

/** Makes a sound of a recording, of its settings, or of both. */
final class SoundReader {
    private SoundReader() {}

    static Sound read(Assets assets, Asset file, Optional<Recording> recording, boolean loops) {
        Data settings = assets.data(file);
        if (recording.isEmpty()) {
            settings.allowOnly("volume", "priority", "vary", "reach", "tempo", "step", "bar", "phrases", "track");
            return with(settings, new TuneReader(assets, settings).read(volume(settings), loops));
        }
        if (settings.get("track").isPresent()) {
            // A game's recording replaces a synthesised sound, whose settings were not meant for it.
            return plain(recording.get());
        }
        settings.allowOnly("volume", "priority", "vary", "reach", "loopStart", "loopEnd");
        return with(settings, clip(recording.get(), settings));
    }

    /** Settings that give either end of the loop take the place of both of the file's own. */
    private static Clip clip(Recording recording, Data settings) {
        Data start = settings.get("loopStart");
        Data end = settings.get("loopEnd");
        if (!start.isPresent() && !end.isPresent()) {
            return new Clip(recording, volume(settings), recording.loopStart(), recording.loopEnd());
        }
        double seconds = (double) recording.frames() / recording.rate();
        int first = (int) Math.min(
                recording.frames() - 1, Math.round(start.within(0, seconds).number(0) * recording.rate()));
        int after = (int) Math.round(end.within(0, seconds).number(seconds) * recording.rate());
        if (after <= first) {
            throw end.problem("it must be later than loopStart");
        }
        return new Clip(recording, volume(settings), first, after);
    }

    static Sound plain(Recording recording) {
        return new Sound(new Clip(recording, 1, recording.loopStart(), recording.loopEnd()), 0, 0, 1);
    }

    private static double volume(Data settings) {
        return settings.get("volume").within(0, 4).number(1);
    }

    private static Sound with(Data settings, Source source) {
        return new Sound(
                source,
                settings.get("priority").integer(0),
                settings.get("vary").within(0, 12).number(0),
                settings.get("reach").within(0.01, 100).number(1));
    }
}
