package dev.hotcart.player.mods;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.player.repository.Index;
import dev.hotcart.runtime.bundle.BundleJar;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Something in a folder of mods.
 *
 * @param name its bundle's short name or, if it has a flaw, a name that no bundle can have
 * @param jar null if it has a flaw
 * @param flaw why it cannot be used, or an empty string
 */
record ModFile(Path path, String name, @Nullable BundleJar jar, String flaw) {
    static ModFile read(Path path) {
        try {
            BundleJar jar = BundleJar.read(path).asMod();
            return new ModFile(path, jar.name(), jar, "");
        } catch (Problem problem) {
            return flawed(path, problem.getMessage().replace(new FileAsset(path).name() + ": ", ""));
        } catch (RuntimeException e) {
            return flawed(path, "it cannot be read: " + e);
        } catch (OutOfMemoryError e) {
            // All that was read is garbage by now.
            return flawed(path, "it is too large for the memory that Java has");
        }
    }

    static ModFile flawed(Path path, String flaw) {
        return new ModFile(path, path.getFileName() + (Files.isDirectory(path) ? "/" : ""), null, flaw);
    }

    String title() {
        return jar == null ? name : Index.printable(jar.title());
    }

    /** One of its manifest's texts, or an empty string. */
    String text(String header) {
        return jar == null ? "" : Index.printable(jar.header(header).orElse(""));
    }

    boolean needs(ModFile other) {
        return jar != null && other.jar != null && !name.equals(other.name) && jar.dependsOn(other.jar);
    }
}
