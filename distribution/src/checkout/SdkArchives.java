import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Puts a sources jar beside each jar of the SDK, and a Javadoc jar beside those that code is compiled against. One run of javadoc for
 * them all takes a fraction of the time that Maven's plugins would, module by module.
 */
final class SdkArchives {
    private static final Pattern MODULE = Pattern.compile("<module>(.*?)</module>");
    private static final Pattern ARTIFACT = Pattern.compile("(?s)</parent>.*?<artifactId>(.*?)</artifactId>");

    private SdkArchives() {}

    /** The arguments are the checkout, the SDK's folder, its version, a folder to work in, whether to make Javadoc, and its class path. */
    public static void main(String[] arguments) throws IOException {
        Path checkout = Path.of(arguments[0]);
        Map<String, Path> documented = new TreeMap<>();
        for (Matcher modules = MODULE.matcher(Files.readString(checkout.resolve("pom.xml"))); modules.find(); ) {
            Path module = checkout.resolve(modules.group(1));
            String artifact = ARTIFACT.matcher(Files.readString(module.resolve("pom.xml")))
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1);
            String stem = Path.of(arguments[1], artifact + "-" + arguments[2]).toString();
            Path sources = module.resolve("src/main/java");
            if (Files.exists(Path.of(stem + ".jar")) && Files.exists(sources)) {
                zip(Path.of(stem + "-sources.jar"), sources, filesUnder(sources));
                if (artifact.matches(".*-(api|testkit)")) {
                    documented.put(stem, sources);
                }
            }
        }
        if (Boolean.parseBoolean(arguments[4])) {
            document(documented, Path.of(arguments[3]), arguments[5]);
        }
    }

    private static void document(Map<String, Path> modules, Path pages, String classPath) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-quiet", "-Xdoclint:none", "-notimestamp", "-noindex", "-notree", "-nohelp", "-encoding", "UTF-8"));
        arguments.addAll(List.of("-d", pages.toString(), "-classpath", classPath));
        for (Path sources : modules.values()) {
            filesUnder(sources).forEach(file -> arguments.add(file.toString()));
        }
        StringWriter log = new StringWriter();
        PrintWriter out = new PrintWriter(log, true);
        if (ToolProvider.findFirst("javadoc").orElseThrow().run(out, out, arguments.toArray(String[]::new)) != 0) {
            throw new IOException("javadoc failed:\n" + log);
        }
        for (Map.Entry<String, Path> module : modules.entrySet()) {
            List<Path> own = filesUnder(pages).stream()
                    .filter(page -> isOf(module.getValue(), pages.relativize(page)))
                    .toList();
            zip(Path.of(module.getKey() + "-javadoc.jar"), pages, own);
        }
    }

    /** Whether a page is about one of a module's packages, or is shared by all, as the style sheet is. */
    private static boolean isOf(Path sources, Path page) {
        return !page.startsWith("dev") || Files.isDirectory(sources.resolve(page.getParent()));
    }

    private static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static void zip(Path jar, Path root, List<Path> files) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Path file : files) {
                ZipEntry entry = new ZipEntry(root.relativize(file).toString().replace(File.separatorChar, '/'));
                entry.setTimeLocal(LocalDateTime.of(2026, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                Files.copy(file, zip);
            }
        }
    }
}
