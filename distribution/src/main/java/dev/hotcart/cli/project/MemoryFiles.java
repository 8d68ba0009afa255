package dev.hotcart.cli.project;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * The compiler's files for one run. It reads the class path, less what bundles keep to themselves, and the classes of
 * an earlier run. It writes each class to its {@link Source}.
 */
final class MemoryFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private static final URI NOWHERE = URI.create("memory:///class");

    private final ClassPath classPath;
    private final JarClasses jars;
    private final Map<String, byte[]> compiled;

    MemoryFiles(StandardJavaFileManager disk, ClassPath classPath, JarClasses jars, Map<String, byte[]> compiled) {
        super(disk);
        this.classPath = classPath;
        this.jars = jars;
        this.compiled = compiled;
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        List<JavaFileObject> found = new ArrayList<>();
        String folder = name.isEmpty() ? "" : name.replace('.', '/') + "/";
        if (location == StandardLocation.CLASS_PATH) {
            compiled.forEach((path, bytes) -> {
                if (path.startsWith(folder) && path.indexOf('/', folder.length()) < 0) {
                    found.add(new Compiled(path, bytes));
                }
            });
        }
        if (!classPath.hides(name)) {
            super.list(location, name, kinds, recurse).forEach(found::add);
            if (location == StandardLocation.CLASS_PATH) {
                jars.in(folder).forEach((path, bytes) -> found.add(new Compiled(path, bytes)));
            }
        }
        return found;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Compiled earlier ? earlier.binaryName : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        String path = name.replace('.', '/') + kind.extension;
        return new SimpleJavaFileObject(NOWHERE, kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        ((Source) sibling).classes.put(path, toByteArray());
                    }
                };
            }
        };
    }

    private static final class Compiled extends SimpleJavaFileObject {
        final String binaryName;
        private final byte[] bytes;

        Compiled(String path, byte[] bytes) {
            super(NOWHERE, Kind.CLASS);
            this.binaryName = path.substring(0, path.lastIndexOf('.')).replace('/', '.');
            this.bytes = bytes;
        }

        @Override
        public String getName() {
            return binaryName;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(bytes);
        }
    }
}
