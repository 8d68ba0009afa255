package dev.hotcart.cli.project;

import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.EmbeddedResource;
import aQute.bnd.osgi.Jar;
import aQute.bnd.version.MavenVersion;
import aQute.lib.utf8properties.UTF8Properties;
import dev.hotcart.api.Problem;
import dev.hotcart.bnd.Libraries;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.GameFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;

/** One run of bnd on a project: its {@code bnd.bnd}, with defaults from its pom and its folder's name. */
final class Packer implements AutoCloseable {
    private static final String SHORT_NAME = "Hotcart-Name";
    private static final Map<String, String> FROM_POM = Map.of(
            Constants.BUNDLE_NAME, "project.name",
            Constants.BUNDLE_DESCRIPTION, "project.description",
            Constants.BUNDLE_VENDOR, "project.organization.name");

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
        FROM_POM.forEach((header, key) -> {
            if (bnd.getProperty(key) != null) {
                setDefault(header, "${" + key + "}");
            }
        });
        if (Files.exists(project.folder().resolve(GameFile.NAME))) {
            setDefault(BundleJar.GAME_HEADER, "true");
        }
        setDefault(Constants.NOEXTRAHEADERS, "true");
        setDefault(Constants.REPRODUCIBLE, "true");
        // A bundle's own ServiceLoader files are for its own class loader, and need no extender.
        setDefault(Constants.METAINF_SERVICES, "none");
        // A library may have classes for several releases of Java.
        setDefault(Constants.FIXUPMESSAGES + ".libraries", "\"Classes found in the wrong directory\";is:=ignore");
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
        bnd.addBasicPlugin(new Libraries(
                classPath.libraries().stream().map(Dependency::jar).toList()));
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
