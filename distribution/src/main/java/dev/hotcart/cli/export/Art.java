package dev.hotcart.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledProject;
import dev.hotcart.runtime.bundle.BundleJar;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/**
 * Takes out of an export's jars the pictures and sounds that it will never use: shipped icons for Tiled, and the art of bundles
 * that are switched off. The game may borrow such art, so a file stays if any running code or any text has its name.
 */
final class Art {
    private static final Pattern ART =
            Pattern.compile("/assets/(icons|sprites|sounds|music|fonts|skins)/(?:.*/)?([^/.]+)[^/]*");
    private static final Pattern TEXT = Pattern.compile("(?is).*\\.(toml|json|tm[xj]|ts[xj]|t[xj]|script)");
    private static final Pattern LABEL = Pattern.compile("\\b(name|type|class|source)\"?\\s*[:=]\\s*\"[^\"]*\"");
    private static final String ENABLE = "enable";

    /** The tag of a string literal in a class file. */
    private static final int STRING_CONSTANT = 8;

    private final Set<String> off;
    private final List<String> texts = new ArrayList<>();
    private final Set<String> literals = new HashSet<>();
    private final boolean maySwitchOn;

    Art(Path game, List<BundleJar> bundles, Set<String> off) throws IOException {
        this.off = off;
        try (Stream<Path> files = Files.walk(game)) {
            files.filter(Files::isRegularFile).forEach(this::note);
        }
        boolean enables = false;
        for (BundleJar bundle : bundles) {
            if (!off.contains(bundle.name())) {
                Set<String> own = new HashSet<>();
                bundle.classFiles().forEach(bytes -> addLiterals(new ClassReader(bytes), own));
                literals.addAll(own);
                enables |= !bundle.label().isShipped() && own.contains(ENABLE);
                bundle.assets().files().forEach((path, bytes) -> {
                    if (TEXT.matcher(path).matches()) {
                        texts.add(new String(bytes, UTF_8));
                    }
                });
            }
        }
        maySwitchOn = enables;
    }

    /** Class defaults and the tileset of kinds name every kind there is, which is no use of its art. */
    private void note(Path file) {
        boolean listsKinds = file.toString().endsWith(TiledProject.DEFAULTS_ENDING) || file.endsWith("kinds.tsx");
        if (listsKinds || TEXT.matcher(file.toString()).matches()) {
            String text = new String(new FileAsset(file).bytes(), UTF_8);
            texts.add(listsKinds ? LABEL.matcher(text).replaceAll("") : text);
        }
    }

    private static void addLiterals(ClassReader code, Set<String> found) {
        char[] buffer = new char[code.getMaxStringLength()];
        for (int item = 1; item < code.getItemCount(); item++) {
            // A long or a double takes two places, of which the second is empty.
            if (code.getItem(item) > 0 && code.readByte(code.getItem(item) - 1) == STRING_CONSTANT) {
                found.add((String) code.readConst(item, buffer));
            }
        }
    }

    private boolean isNamed(BundleJar owner, String name) {
        Pattern quoted = Pattern.compile("[\"'>:/]" + Pattern.quote(name) + "[\"'<.]");
        return literals.contains(name)
                || literals.contains(owner.name() + ":" + name)
                || texts.stream()
                        .anyMatch(text ->
                                text.contains(name) && quoted.matcher(text).find());
    }

    /** Prunes the copy of a bundle's jar. */
    void prune(BundleJar bundle, Path jar) throws IOException {
        boolean idle = off.contains(bundle.name()) && !maySwitchOn;
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Matcher art = ART.matcher(entry.toString());
                if (art.matches()
                        && ((bundle.label().isShipped() && art.group(1).equals("icons"))
                                || (idle && !isNamed(bundle, art.group(2))))) {
                    Files.delete(entry);
                }
            }
        }
    }
}
