package dev.hotcart.cli.project;

import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.EmbeddedResource;
import aQute.bnd.osgi.Jar;
import aQute.bnd.version.MavenVersion;
import aQute.lib.utf8properties.UTF8Properties;
import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.GameFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of bnd on a project: its {@code bnd.bnd}, with defaults from its pom and its folder's name. */
final class Packer implements AutoCloseable {
    private static final String SHORT_NAME = "Hotcart-Name";

    private final Project project;
    private final Builder bnd = new Builder();

    Packer(Project project) {
        this.project = project;
        Pom.read(project.pomFile()).forEach(bnd::setProperty);
        bnd.setBase(project.folder().toFile());
        if (Files.exists(project.bndFile())) {
            readInstructions();
        }
        ProjectName folder = ProjectName.of(project.folder());
        String artifact = bnd.getProperty("project.artifactId");
        if (bnd.getProperty(Constants.BUNDLE_SYMBOLICNAME) == null) {
            bnd.setProperty(Constants.BUNDLE_SYMBOLICNAME, Objects.requireNonNullElse(artifact, folder.symbolicName()));
            setDefault(SHORT_NAME, folder.shortName());
        }
        setDefault(SHORT_NAME, bnd.getBsn().replaceFirst(".*\\.", ""));
        setDefault(Constants.BUNDLE_VERSION, MavenVersion.cleanupVersion(bnd.getProperty("project.version", "0.1.0")));
        if (bnd.getProperty("project.description") != null) {
            setDefault(Constants.BUNDLE_DESCRIPTION, "${project.description}");
        }
        if (Files.exists(project.folder().resolve(GameFile.NAME))) {
            setDefault(BundleJar.GAME_HEADER, "true");
        }
        setDefault(Constants.NOEXTRAHEADERS, "true");
        setDefault(Constants.REPRODUCIBLE, "true");
        // A bundle's own ServiceLoader files are for its own class loader, and need no extender.
        setDefault(Constants.METAINF_SERVICES, "none");
    }

    /** bnd's own reader would take a byte order mark for the start of the first key. */
    private void readInstructions() {
        UTF8Properties instructions = new UTF8Properties();
        try {
            instructions.load(
                    Disk.text(new FileAsset(project.bndFile())),
                    project.bndFile().toFile(),
                    bnd);
        } catch (IOException e) {
            throw Disk.problem(project.bndFile(), "read", e);
        }
        bnd.setProperties(bnd.getBase(), instructions.replaceHere(bnd.getBase()));
    }

    private void setDefault(String key, String value) {
        if (bnd.getProperty(key) == null) {
            bnd.setProperty(key, value);
        }
    }

    /** The short name that the bundle will have. */
    String name() {
        String name = bnd.getProperty(SHORT_NAME).strip();
        if (!ProjectName.isLegal(name)) {
            throw new Problem(project.bndFile() + ": \"" + name + "\" cannot be a bundle's short name; set "
                    + SHORT_NAME + " to letters, digits, - and _");
        }
        return name;
    }

    /** The bytes of the jar. */
    byte[] pack(SortedMap<String, byte[]> classes, ClassPath classPath) {
        Jar content = new Jar(name());
        for (Path file : project.resources()) {
            put(content, Disk.relative(project.resourceFolder(), file), new FileAsset(file).bytes());
        }
        classes.forEach((path, bytes) -> put(content, path, bytes));
        if (!classPath.libraries().isEmpty() && bnd.getProperty(Constants.BUNDLE_CLASSPATH) == null) {
            embed(classPath, content, classes.keySet());
        }
        try {
            bnd.setJar(content);
            bnd.addClasspath(content);
            for (Path entry : classPath.all()) {
                bnd.addClasspath(entry.toFile());
            }
            Jar built = bnd.build();
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            if (bnd.getErrors().isEmpty()) {
                built.write(bytes);
                return bytes.toByteArray();
            }
        } catch (Exception e) {
            throw new Problem(project.folder() + ": bnd cannot pack it: " + e.getMessage(), e);
        }
        throw new Problem(new FileAsset(project.bndFile()).name() + ": " + String.join("\n", bnd.getErrors()));
    }

    /** Libraries go in whole, so that each keeps its own licence and its own {@code META-INF/services}. */
    private void embed(ClassPath classPath, Jar content, Set<String> ownClasses) {
        StringJoiner path = new StringJoiner(",").add(".");
        for (Dependency library : classPath.libraries()) {
            String name = Disk.relative(project.folder(), library.jar()).replaceAll("[^\\w./-]", "_");
            put(content, name, new FileAsset(library.jar()).bytes());
            path.add(name);
        }
        bnd.setProperty(Constants.BUNDLE_CLASSPATH, path.toString());

        // The compiler has vouched for the bundle's own code. What else a library mentions, it can do without.
        Stream<String> contracts = classPath.contracts().stream()
                .flatMap(each -> each.exported().stream().sorted());
        setDefault(
                Constants.IMPORT_PACKAGE,
                Stream.concat(contracts.map(name -> name + "*"), Stream.of("dev.hotcart.*", "*;resolution:=optional"))
                        .collect(Collectors.joining(",")));
        String own = Stream.concat(
                        ownClasses.stream()
                                .map(name -> name.replaceFirst("\\.class$", "").replace('/', '.'))
                                .filter(name -> !name.contains("$")),
                        Stream.of("!*"))
                .collect(Collectors.joining(","));
        setDefault(Constants.DSANNOTATIONS, own);
        setDefault(Constants.BUNDLEANNOTATIONS, own);
        setDefault(Constants.FIXUPMESSAGES, "\"Classes found in the wrong directory\";is:=ignore");
    }

    private static void put(Jar jar, String path, byte[] bytes) {
        jar.putResource(path, new EmbeddedResource(bytes, 0));
    }

    @Override
    public void close() {
        try {
            bnd.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
