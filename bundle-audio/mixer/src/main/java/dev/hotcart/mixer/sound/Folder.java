package dev.hotcart.mixer.sound;

import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Recording;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the files of a sound by its name, and says what is wrong with a name that has none. */
enum Folder {
    EFFECTS("sounds", "sound"),
    MUSIC("music", "music");

    private static final Logger LOG = LoggerFactory.getLogger(Folder.class);
    private static final String SETTINGS = ".toml";
    private static final List<String> RECORDINGS = List.of(".wav", ".ogg", ".mp3", ".WAV", ".OGG", ".MP3");

    final String path;
    private final String noun;

    Folder(String path, String noun) {
        this.path = path;
        this.noun = noun;
    }

    /** Empty for a name that seems to be of an absent bundle. Any other that has no files is a {@link Problem}. */
    Optional<Sound> load(Assets assets, String name) {
        String stem = path + "/" + name;
        Optional<Recording> recording =
                assets.findFirst(RECORDINGS.stream().map(stem::concat).toList()).map(assets::recording);
        Asset settings = assets.find(stem + SETTINGS);
        if (settings.exists()) {
            return Optional.of(SoundReader.read(assets, settings, recording, this == MUSIC));
        }
        if (recording.isPresent()) {
            return recording.map(SoundReader::plain);
        }
        String qualifier = qualifierOf(name);
        if (!qualifier.isEmpty() && assets.list(qualifier + path).isEmpty()) {
            LOG.debug("The {} \"{}\" is of a bundle that is absent", noun, name);
        } else if (qualifier.isEmpty()
                && this == EFFECTS
                && correction(assets, name).isEmpty()) {
            LOG.info("no bundle in this game has the sound \"{}\", so it is silent", name);
        } else {
            throw missing(assets, name);
        }
        return Optional.empty();
    }

    Problem missing(Assets assets, String name) {
        String advice = correction(assets, name)
                .orElse("add assets/" + path + "/" + Names.bare(name) + " as .wav, .ogg, .mp3 or .toml");
        return new Problem("there is no %s \"%s\"; %s".formatted(noun, name, advice));
    }

    /** What to do about a name that nearly fits a file. */
    private Optional<String> correction(Assets assets, String name) {
        String qualifier = qualifierOf(name);
        String bare = withoutEnding(Names.bare(name));
        String start = (bare + ".").toLowerCase(Locale.ROOT);
        Optional<String> unplayable = assets.list(qualifier + path).stream()
                .filter(file -> !isSound(file)
                        && fileName(file).toLowerCase(Locale.ROOT).startsWith(start))
                .findFirst()
                .map(file -> "export " + file + " as .wav, .ogg or .mp3");
        List<String> known =
                names(assets, qualifier + path).stream().map(Names::bare).toList();
        return unplayable.or(
                () -> Names.closeTo(bare, known).map(near -> "did you mean \"" + qualifier + near + "\"?"));
    }

    List<String> names(Assets assets) {
        return names(assets, path);
    }

    private static List<String> names(Assets assets, String folder) {
        return assets.names(
                folder, Stream.concat(Stream.of(SETTINGS), RECORDINGS.stream()).toArray(String[]::new));
    }

    /** A sound's name, from that or from the path of its file. */
    String nameOf(String typed) {
        return withoutEnding(typed.strip().replace('\\', '/').replaceFirst("^(.*/)?" + path + "/", ""));
    }

    /** With its colon, or empty. */
    private static String qualifierOf(String name) {
        return name.substring(0, name.length() - Names.bare(name).length());
    }

    private static String fileName(String file) {
        return Names.bare(file.substring(file.lastIndexOf('/') + 1));
    }

    private static boolean isSound(String file) {
        return file.endsWith(SETTINGS) || RECORDINGS.stream().anyMatch(file::endsWith);
    }

    private static String withoutEnding(String file) {
        return isSound(file) ? file.substring(0, file.lastIndexOf('.')) : file;
    }
}
