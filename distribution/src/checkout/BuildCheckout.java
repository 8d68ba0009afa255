import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Builds the checkout in the current folder, if it is stale. Both of its launchers run this file from source. */
final class BuildCheckout {
    private static final Path WORK = Path.of("distribution/target/quick").toAbsolutePath();
    private static final Path HOME = WORK.resolve("hotcart");
    private static final Path BUILT = HOME.resolve("built");
    private static final int MOST_ERRORS = 20;

    private BuildCheckout() {}

    public static void main(String[] arguments) throws InterruptedException {
        try {
            if (isStale()) {
                Files.createDirectories(WORK);
                // Two commands that start together share one build. The system frees the lock of one that is killed.
                try (FileChannel lock = FileChannel.open(WORK.resolve("build.lock"), CREATE, WRITE)) {
                    lock.lock();
                    if (isStale()) {
                        build();
                    }
                }
            }
        } catch (IOException e) {
            fail("cannot write to " + WORK + ": " + e);
        }
    }

    private static boolean isStale() throws IOException {
        return !Files.exists(BUILT) || hasSourceNewerThan(Files.getLastModifiedTime(BUILT), Path.of("."));
    }

    private static boolean hasSourceNewerThan(FileTime built, Path path) throws IOException {
        String name = path.toString().replace(File.separatorChar, '/');
        if (name.matches("(?s).*/(target|\\.git)") || !Files.exists(path)) {
            return false;
        }
        if (name.matches("(?s).*/(src/main/.*|pom\\.xml|bnd\\.bnd)")
                && Files.getLastModifiedTime(path).compareTo(built) > 0) {
            return true;
        }
        String[] children = Files.isSymbolicLink(path) ? null : path.toFile().list();
        for (String child : children == null ? new String[0] : children) {
            if (hasSourceNewerThan(built, path.resolve(child))) {
                return true;
            }
        }
        return false;
    }

    private static void build() throws IOException, InterruptedException {
        Path started = Files.writeString(WORK.resolve("started"), "Sources that are newer than this are not built.\n");
        if (Files.exists(HOME)) {
            Files.deleteIfExists(BUILT);
            try (Stream<Path> files = Files.walk(HOME)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        Process maven = startMaven();
        System.err.println("Building Hotcart...");
        Path logFile = WORK.resolve("build.log");
        List<String> errors = new ArrayList<>();
        try (BufferedReader output = maven.inputReader(ISO_8859_1);
                Writer log = Files.newBufferedWriter(logFile, ISO_8859_1)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                log.write(line + System.lineSeparator());
                if (line.contains(" Building hotcart-")) {
                    System.err.println("  " + line.replaceFirst(".*? Building ", ""));
                } else if (line.contains("ERROR") && errors.size() < MOST_ERRORS) {
                    errors.add(line + System.lineSeparator());
                }
            }
        }
        if (maven.waitFor() != 0) {
            System.err.write(String.join("", errors).getBytes(ISO_8859_1));
            fail("the build failed; the whole log is in " + logFile);
        }
        Files.move(started, BUILT, StandardCopyOption.REPLACE_EXISTING);
    }

    private static Process startMaven() {
        String program = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
        try {
            return new ProcessBuilder(program, "-B", "-Dquick", "-Dmaven.test.skip=true", "-pl", "distribution", "-am", "package")
                    .redirectInput(ProcessBuilder.Redirect.INHERIT)
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            throw fail("Maven is needed to build; install it, so that mvn is on the PATH");
        }
    }

    private static Error fail(String message) {
        System.err.println("hotcart: " + message);
        System.exit(1);
        return new AssertionError();
    }
}
