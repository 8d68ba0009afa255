package dev.hotcart.bnd;

import aQute.bnd.osgi.Analyzer;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.Descriptors.PackageRef;
import aQute.bnd.osgi.Descriptors.TypeRef;
import aQute.bnd.osgi.FileResource;
import aQute.bnd.osgi.Jar;
import aQute.bnd.service.AnalyzerPlugin;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Embeds the jars in a project's {@code lib}, and those that its pom needs at run time. Each goes in whole, so that it keeps its own
 * licence and its own {@code META-INF/services}. A project that gives its own {@code Bundle-ClassPath} is left alone.
 */
public final class Libraries implements AnalyzerPlugin {
    /** The property in which Maven lists the jars of the scopes {@code compile} and {@code runtime}. */
    private static final String FROM_MAVEN = "hotcart.libraries";

    private static final String LIB = "lib";
    private static final String RESOLVED = "libraries";

    private final @Nullable List<Path> given;

    /** For Maven. */
    public Libraries() {
        this.given = null;
    }

    /** For a build that has found the jars itself: those in {@code lib}, and then the pom's. */
    public Libraries(List<Path> jars) {
        this.given = jars;
    }

    /** Last, so that the others look for components and services in the project's own classes alone. */
    @Override
    public int ordering() {
        return Integer.MAX_VALUE;
    }

    @Override
    public boolean analyzeJar(Analyzer bnd) throws Exception {
        if (bnd.getProperty(Constants.BUNDLE_CLASSPATH) != null) {
            return false;
        }
        Path project = bnd.getBase().toPath().toAbsolutePath().normalize();
        deleteEarlierCopies(bnd.getJar(), project);
        Map<String, Path> embedded = new LinkedHashMap<>();
        Set<String> packages = new HashSet<>();
        for (Path file : given == null ? foundByMaven(bnd, project) : given) {
            try (Jar jar = new Jar(file.toFile())) {
                Manifest manifest = jar.getManifest();
                if ((manifest == null || !Provided.isHotcartBundle(manifest.getMainAttributes()))
                        && !hasCopy(embedded, file)) {
                    embedded.put(placeOf(file, project, embedded.keySet()), file);
                    packages.addAll(jar.getPackages());
                }
            }
        }
        if (embedded.isEmpty()) {
            return false;
        }
        for (Map.Entry<String, Path> each : embedded.entrySet()) {
            bnd.getJar().putResource(each.getKey(), new FileResource(each.getValue()));
        }
        bnd.setProperty(Constants.BUNDLE_CLASSPATH, ".," + String.join(",", embedded.keySet()));
        setDefault(bnd, Constants.IMPORT_PACKAGE, imports(bnd, packages));
        setDefault(bnd, Constants.BUNDLEANNOTATIONS, ownClasses(bnd));
        return true;
    }

    private static List<Path> foundByMaven(Analyzer bnd, Path project) throws IOException {
        Stream<Path> resolved = Stream.of(bnd.getProperty(FROM_MAVEN, "").split(File.pathSeparator, -1))
                .filter(path -> path.endsWith(".jar"))
                .map(Path::of);
        if (!Files.isDirectory(project.resolve(LIB))) {
            return resolved.toList();
        }
        try (Stream<Path> files = Files.walk(project.resolve(LIB), FileVisitOption.FOLLOW_LINKS)) {
            Stream<Path> own =
                    files.filter(file -> file.getFileName().toString().matches("[^.#].*\\.jar"));
            return Stream.concat(own.sorted(), resolved).toList();
        }
    }

    /** Maven packs its folder of classes, which still holds what the last build embedded. */
    private static void deleteEarlierCopies(Jar content, Path project) throws IOException {
        for (String path : List.copyOf(content.getResources().keySet())) {
            if (path.matches("(" + LIB + "|" + RESOLVED + ")/.*\\.jar")
                    && content.getSource() != null
                    && Files.exists(content.getSource().toPath().resolve(path))
                    && !Files.exists(project.resolve("src/main/resources").resolve(path))) {
                content.remove(path);
                Files.delete(content.getSource().toPath().resolve(path));
            }
        }
    }

    private static boolean hasCopy(Map<String, Path> embedded, Path file) throws IOException {
        for (Path other : embedded.values()) {
            if (Files.mismatch(other, file) < 0) {
                return true;
            }
        }
        return false;
    }

    /** Two groups may each have an artifact of one name and version. */
    private static String placeOf(Path file, Path project, Set<String> taken) {
        String path = file.startsWith(project.resolve(LIB))
                ? project.relativize(file).toString().replace(File.separatorChar, '/')
                : RESOLVED + "/" + file.getFileName();
        String place = path.replaceAll("[^\\w./-]", "_");
        return taken.contains(place) ? place.replaceFirst("\\.jar$", "-" + taken.size() + ".jar") : place;
    }

    /** The compiler has vouched for what the project's own code uses. What else a library mentions, it can do without. */
    private static String imports(Analyzer bnd, Set<String> embedded) {
        Stream<String> needed = bnd.getReferred().keySet().stream()
                .filter(used -> !used.isJava())
                .filter(used -> !bnd.getContained().containsKey(used))
                .map(PackageRef::getFQN)
                .filter(name -> !name.equals(".") && !embedded.contains(name))
                .sorted();
        return Stream.concat(needed, Stream.of("*;resolution:=optional")).collect(Collectors.joining(","));
    }

    private static String ownClasses(Analyzer bnd) {
        Stream<String> names = bnd.getClassspace().keySet().stream().map(TypeRef::getFQN);
        return Stream.concat(names.filter(name -> !name.contains("$")).sorted(), Stream.of("!*"))
                .collect(Collectors.joining(","));
    }

    private static void setDefault(Analyzer bnd, String key, String value) {
        if (bnd.getProperty(key) == null) {
            bnd.setProperty(key, value);
        }
    }
}
