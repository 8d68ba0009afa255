package dev.hotcart.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler on one class path, writing to memory. It keeps the jars open, which makes a second run quick. */
final class Javac implements AutoCloseable {
    private static final List<String> OPTIONS = List.of("--release", "17", "-g", "-proc:none", "-implicit:none");

    private final ClassPath classPath;
    private final JavaCompiler compiler;
    private final StandardJavaFileManager files;

    Javac(ClassPath classPath) {
        this.classPath = classPath;
        this.compiler = Optional.ofNullable(ToolProvider.getSystemJavaCompiler())
                .orElseThrow(() -> new Problem(System.getProperty("java.home")
                        + " has no compiler; install a JDK, 17 or newer, and set JAVA_HOME to it"));
        this.files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
        try {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath.all());
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ClassPath classPath() {
        return classPath;
    }

    /** Returns the class files by their paths in a jar, or throws the errors. */
    SortedMap<String, byte[]> compile(List<Path> sources) {
        Memory output = new Memory();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<Source> units = sources.stream().map(Source::new).toList();
        if (!units.isEmpty()
                && !compiler.getTask(new StringWriter(), output, diagnostics, OPTIONS, null, units)
                        .call()) {
            throw CompileErrors.of(diagnostics.getDiagnostics().stream()
                    .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                    .toList());
        }
        return output.classes;
    }

    @Override
    public void close() {
        try {
            files.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A source file as it was when the build began. */
    static final class Source extends SimpleJavaFileObject {
        final Path path;
        final String text;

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

    private final class Memory extends ForwardingJavaFileManager<StandardJavaFileManager> {
        final SortedMap<String, byte[]> classes = new TreeMap<>();

        Memory() {
            super(files);
        }

        @Override
        public Iterable<JavaFileObject> list(
                Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
            return classPath.hides(name) ? List.of() : super.list(location, name, kinds, recurse);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            String path = name.replace('.', '/') + kind.extension;
            return new SimpleJavaFileObject(URI.create("memory:///output"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(path, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
