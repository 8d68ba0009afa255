package dev.hotcart.api.asset;

import dev.hotcart.api.Problem;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.annotation.versioning.ProviderType;

/** Finds and decodes assets. A missing or malformed one is a {@link Problem} that names it. */
@ProviderType
public interface Assets {
    /**
     * The asset at a path, which may not exist. It is the asking add-on's own, else the game's, else the shipped one or what
     * an add-on has put in its place, else that of the only add-on that has it. A bundle's name in front of the path or of
     * the file's name picks that bundle's, as in {@code sounds/alice:boom.toml}.
     */
    Asset find(String path);

    /**
     * Finds an asset that has several possible forms. Of the places that have any of these paths, the foremost counts,
     * so a game's {@code hero.aseprite} replaces a bundle's {@code hero.json}. Within one place, the earlier path does.
     */
    Optional<Asset> findFirst(List<String> paths);

    /** The paths of all assets directly inside a folder, in order. A file's name is qualified where a bare one would not find it. */
    List<String> list(String folder);

    /** The names of a folder's assets that have one of these endings, without it. Hidden files are left out. */
    default List<String> names(String folder, String... endings) {
        return list(folder).stream()
                .map(path -> path.substring(path.lastIndexOf('/') + 1))
                .filter(file -> !file.startsWith("."))
                .flatMap(file -> Stream.of(endings)
                        .filter(file::endsWith)
                        .map(ending -> file.substring(0, file.length() - ending.length())))
                .distinct()
                .sorted()
                .toList();
    }

    /** The same assets as they would be if the player had no mods. */
    Assets withoutMods();

    /** Decodes a PNG, JPEG, GIF or BMP file, or the first frame of an Aseprite file. */
    Image image(Asset file);

    /** Decodes an {@code .aseprite} or {@code .ase} file, with all its frames. */
    Aseprite aseprite(Asset file);

    /** Opens a WAV, Ogg Vorbis or MP3 file. All who open the same file share its samples, so do not write to them. */
    Recording recording(Asset file);

    /**
     * Parses a JSON or TOML file, by its extension. Each {@code NAME.patch.toml} that is meant for {@code NAME.toml} has changed
     * the keys that it names.
     */
    Data data(Asset file);
}
