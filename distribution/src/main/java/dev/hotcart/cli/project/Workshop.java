package dev.hotcart.cli.project;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.data.Canonical;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Builds one project, as often as it is asked to, and keeps the compiler warm in between. Use it from one thread. */
public final class Workshop implements AutoCloseable {
    private final Project project;
    private @Nullable Javac javac;
    private @Nullable Artifacts artifacts;

    /** The digest of the pom that the artifacts were resolved for. */
    private String resolved = "";

    /** A bundle that has been built. The same inputs give the same bytes. */
    public static final class Built {
        /** Where in the project it belongs. */
        public final Path home;

        public final Duration compiling;
        public final Duration packing;
        private final byte[] bytes;

        private Built(Path home, byte[] bytes, Duration compiling, Duration packing) {
            this.home = home;
            this.bytes = bytes;
            this.compiling = compiling;
            this.packing = packing;
        }

        /** The jar, without writing it. */
        public BundleJar jar() {
            return BundleJar.of(home, bytes);
        }

        /** Writes the jar, whole or not at all, unless the file is the same already. */
        public Path writeTo(Path jar) {
            FileAsset file = new FileAsset(jar);
            if (!file.exists() || !Arrays.equals(file.bytes(), bytes)) {
                Disk.write(jar, bytes);
            }
            return jar;
        }
    }

    public Workshop(Project project) {
        this.project = project;
    }

    public Project project() {
        return project;
    }

    /**
     * Compiles and packs the project, or throws a {@link Problem} with the errors.
     *
     * @param bundles the jars whose exports it may import; of two with one name, the later counts
     */
    public Built build(List<Path> bundles) {
        long start = System.nanoTime();
        try (Packer packer = new Packer(project)) {
            ClassPath classPath = ClassPath.of(project, packer.name(), artifacts(), bundles);
            SortedMap<String, byte[]> classes = compilerFor(classPath).compile(project.sources());
            long compiled = System.nanoTime();
            Path home = project.output(packer.name());
            byte[] jar = packer.pack(classes, classPath);
            return new Built(
                    home, jar, Duration.ofNanos(compiled - start), Duration.ofNanos(System.nanoTime() - compiled));
        }
    }

    /** Builds as if one source had changed, so that the JVM has optimised the tools before anyone waits for them. */
    public Built rehearse(List<Path> bundles) {
        if (javac != null) {
            javac.forgetOne();
        }
        return build(bundles);
    }

    private Artifacts artifacts() {
        FileAsset pom = new FileAsset(project.pomFile());
        String digest = pom.exists() ? Canonical.digestOfBytes(pom.bytes()) : "";
        if (artifacts == null || !digest.equals(resolved) || !artifacts.areStillThere()) {
            artifacts = Artifacts.of(project);
            resolved = digest;
        }
        return artifacts;
    }

    private Javac compilerFor(ClassPath classPath) {
        if (javac == null || !javac.classPath().equals(classPath)) {
            close();
            javac = new Javac(classPath);
        }
        return javac;
    }

    @Override
    public void close() {
        if (javac != null) {
            javac.close();
            javac = null;
        }
    }
}
