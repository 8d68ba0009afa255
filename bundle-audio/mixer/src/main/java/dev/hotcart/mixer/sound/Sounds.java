package dev.hotcart.mixer.sound;

import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Recording;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.mixer.deck.Deck;
import dev.hotcart.mixer.deck.Source;
import dev.hotcart.mixer.synth.TuneReader;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The effects under {@code assets/sounds} and the music under {@code assets/music}. */
public final class Sounds {
    private static final String EFFECTS = "sounds";
    private static final String MUSIC = "music";
    private static final String SETTINGS = ".toml";
    private static final List<String> RECORDINGS = List.of(".wav", ".ogg", ".mp3", ".WAV", ".OGG", ".MP3");

    private final Resource<Sound> effects;
    private final Resource<Sound> music;
    private final Resource<List<String>> names;
    private final Resource<List<String>> early;

    /** The effects that {@link #loadAhead} is going through, and how far it has got. */
    private List<String> ahead = List.of();

    private int loaded;

    public Sounds(Registry registry) {
        effects = registry.resource((assets, name) -> read(assets, EFFECTS, name), assets -> namesIn(assets, EFFECTS));
        music = registry.resource((assets, name) -> read(assets, MUSIC, name), assets -> namesIn(assets, MUSIC));
        names = registry.resource(Sounds::namesIn);
        early = registry.resource(Sounds::slowToLoad);
    }

    public Resource<Sound> effects() {
        return effects;
    }

    public Resource<Sound> music() {
        return music;
    }

    public List<String> effectNames() {
        return names.get(EFFECTS);
    }

    /** Loads one more slow effect, if any is left, since loading it when its cue comes would make it late. */
    public void loadAhead() {
        List<String> present = early.get(EFFECTS);
        if (!present.equals(ahead)) {
            loaded = 0;
        }
        ahead = present;
        if (loaded < ahead.size()) {
            try {
                Source source = effects.get(ahead.get(loaded++)).source();
                source.prepare(Deck.LEAD);
                source.render(0, 1, 1, false, new float[2]);
            } catch (Problem expected) {
                // The resource keeps it, and names the file when the effect is first wanted.
            }
        }
    }

    /** The name of the music that a level asks for, by its name or by a path from Tiled's file chooser. */
    public static String musicName(String typed) {
        String name = typed.strip().replace('\\', '/').replaceFirst("^(.*/)?" + MUSIC + "/", "");
        return isSound(name) ? withoutExtension(name) : name;
    }

    private static List<String> namesIn(Assets assets, String folder) {
        return assets.names(
                folder, Stream.concat(Stream.of(SETTINGS), RECORDINGS.stream()).toArray(String[]::new));
    }

    /** Every recording is slow, and so is the first synthesised sound, since its code has never run. */
    private static List<String> slowToLoad(Assets assets, String folder) {
        return Stream.concat(
                        assets.names(folder, SETTINGS).stream().limit(1),
                        assets.names(folder, RECORDINGS.toArray(String[]::new)).stream())
                .toList();
    }

    private static boolean isSound(String path) {
        return path.endsWith(SETTINGS) || RECORDINGS.stream().anyMatch(path::endsWith);
    }

    private static String withoutExtension(String path) {
        return path.substring(0, path.lastIndexOf('.'));
    }

    private static Sound read(Assets assets, String folder, String name) {
        String path = folder + "/" + name;
        Optional<Recording> recording = RECORDINGS.stream()
                .map(extension -> assets.find(path + extension))
                .filter(Asset::exists)
                .findFirst()
                .map(assets::recording);
        Asset file = assets.find(path + SETTINGS);
        if (!file.exists()) {
            return plain(recording.orElseThrow(() -> missing(assets, folder, name)));
        }
        Data settings = assets.data(file);
        if (recording.isEmpty()) {
            settings.allowOnly("volume", "priority", "vary", "reach", "tempo", "step", "bar", "phrases", "track");
            return with(settings, new TuneReader(assets, settings).read(volume(settings), folder.equals(MUSIC)));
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

    private static Problem missing(Assets assets, String folder, String name) {
        String stem = (folder + "/" + (isSound(name) ? withoutExtension(name) : name) + ".").toLowerCase(Locale.ROOT);
        String advice = assets.list(folder).stream()
                .filter(path -> path.toLowerCase(Locale.ROOT).startsWith(stem))
                .findFirst()
                .map(path -> isSound(path)
                        ? "did you mean \"" + withoutExtension(path.substring(folder.length() + 1)) + "\"?"
                        : "export " + path + " as .wav, .ogg or .mp3")
                .orElse("add assets/" + folder + "/" + name + " as .wav, .ogg, .mp3 or .toml");
        return new Problem(
                "there is no %s \"%s\"; %s".formatted(folder.equals(MUSIC) ? "music" : "sound", name, advice));
    }

    private static Sound plain(Recording recording) {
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
