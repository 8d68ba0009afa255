package dev.hotcart.cli.project;

import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.SimpleJavaFileObject;

/** A source file as it was when the build began. */
final class Source extends SimpleJavaFileObject {
    final Path path;
    final String text;

    /** The class files that the compiler has made of it, by their paths in a jar. */
    final Map<String, byte[]> classes = new TreeMap<>();

    Source(Path path) {
        super(path.toUri(), Kind.SOURCE);
        this.path = path;
        this.text = Disk.text(new FileAsset(path));
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }
}
