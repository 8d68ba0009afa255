package dev.hotcart.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * The JDK's compiler on one class path, writing to memory. It remembers what it has compiled, and compiles only the
 * files that have changed as long as their {@link Outline}s stay the same. The result is that of compiling them all.
 */
final class Javac implements AutoCloseable {
    private static final int RELEASE = 17;

    /** Naming the JDK's own release changes no class, and makes javac index all past releases in every run. */
    private static final List<String> OPTIONS = Runtime.version().feature() == RELEASE
            ? List.of("-g", "-proc:none", "-implicit:none")
            : List.of("-g", "-proc:none", "-implicit:none", "--release=" + RELEASE);

    private final ClassPath classPath;
    private final JarClasses jars;
    private final JavaCompiler compiler;
    private final StandardJavaFileManager files;
    private final Map<Path, Unit> units = new HashMap<>();

    /** A source's text, and the class files that it gave by their paths in a jar. */
    private record Unit(String text, Map<String, byte[]> classes) {}

    Javac(ClassPath classPath) {
        this.classPath = classPath;
        this.jars = new JarClasses(classPath.dependencies(), RELEASE);
        this.compiler = Optional.ofNullable(ToolProvider.getSystemJavaCompiler())
                .orElseThrow(() -> new Problem(System.getProperty("java.home")
                        + " has no compiler; install a JDK, 17 or newer, and set JAVA_HOME to it"));
        this.files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
        try {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, ClassPath.host());
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ClassPath classPath() {
        return classPath;
    }

    /** Returns the class files by their paths in a jar, or throws the errors. */
    SortedMap<String, byte[]> compile(List<Path> paths) {
        List<Source> sources = paths.stream().map(Source::new).toList();
        boolean sameFiles = units.size() == paths.size() && units.keySet().containsAll(paths);
        if (!sameFiles || !compileChanged(sources)) {
            Map<Path, Unit> all = run(sources, Map.of());
            units.clear();
            units.putAll(all);
        }
        return classesOf(units.values());
    }

    /** Returns false, and keeps nothing, if the other files must be compiled as well. */
    private boolean compileChanged(List<Source> sources) {
        Map<Path, Unit> others = new HashMap<>(units);
        List<Source> changed = sources.stream()
                .filter(source -> !source.text.equals(known(source.path).text()))
                .toList();
        changed.forEach(source -> others.remove(source.path));
        Map<Path, Unit> fresh = run(changed, classesOf(others.values()));
        boolean enough = others.isEmpty()
                || fresh.entrySet().stream()
                        .allMatch(each -> Outline.of(each.getValue().classes())
                                .equals(Outline.of(known(each.getKey()).classes())));
        if (enough) {
            units.putAll(fresh);
        }
        return enough;
    }

    private Unit known(Path source) {
        return requireNonNull(units.get(source));
    }

    /** Makes the next run treat the longest source as changed. */
    void forgetOne() {
        units.keySet().stream()
                .max(Comparator.comparing(path -> known(path).text().length()))
                .ifPresent(path -> units.put(path, new Unit("", known(path).classes())));
    }

    private Map<Path, Unit> run(List<Source> sources, Map<String, byte[]> compiled) {
        MemoryFiles memory = new MemoryFiles(files, classPath, jars, compiled);
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        if (!sources.isEmpty()
                && !compiler.getTask(new StringWriter(), memory, diagnostics, OPTIONS, null, sources)
                        .call()) {
            throw CompileErrors.of(diagnostics.getDiagnostics().stream()
                    .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                    .toList());
        }
        return sources.stream()
                .collect(Collectors.toMap(source -> source.path, source -> new Unit(source.text, source.classes)));
    }

    private static SortedMap<String, byte[]> classesOf(Collection<Unit> units) {
        SortedMap<String, byte[]> classes = new TreeMap<>();
        units.forEach(unit -> classes.putAll(unit.classes()));
        return classes;
    }

    @Override
    public void close() {
        try {
            files.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
