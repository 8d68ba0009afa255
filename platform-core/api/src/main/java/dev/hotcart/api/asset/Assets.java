package dev.hotcart.api.asset;

import dev.hotcart.api.Problem;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** Finds and decodes assets. A missing or malformed one is a {@link Problem} that names it. */
@ProviderType
public interface Assets {
    /** The asset at a path, which may not exist. */
    Asset find(String path);

    /** The paths of all assets directly inside a folder, in order. */
    List<String> list(String folder);

    /** Decodes a PNG, JPEG, GIF or BMP file. */
    Image image(Asset file);

    /** Opens a WAV or Ogg Vorbis file. All who open the same file share its samples, so do not write to them. */
    Recording recording(Asset file);

    /** Parses a JSON or TOML file, by its extension. */
    Data data(Asset file);
}
