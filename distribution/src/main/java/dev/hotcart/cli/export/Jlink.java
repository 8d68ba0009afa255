package dev.hotcart.cli.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.bundle.BundleJar;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cuts a Java runtime down to what the host and a game's bundles use. */
final class Jlink {
    private static final List<String> HOST_MODULES = List.of(
            "java.desktop",
            "java.logging",
            "java.management",
            "java.naming",
            "java.net.http",
            "java.xml",
            "jdk.charsets",
            "jdk.crypto.ec",
            "jdk.unsupported");

    /** How a shared object names the image libraries that it is linked to. */
    private static final Pattern LINKED = Pattern.compile("lib(jpeg|lcms)\\w*\\.so\\.\\d+");

    private Jlink() {}

    static void link(Path folder, List<BundleJar> bundles) {
        Set<String> imported = bundles.stream()
                .flatMap(jar -> jar.namesIn("Import-Package").stream())
                .collect(Collectors.toSet());
        Stream<String> used = ModuleLayer.boot().modules().stream()
                .filter(module -> module.getPackages().stream().anyMatch(imported::contains))
                .map(Module::getName);
        String modules = Stream.concat(HOST_MODULES.stream(), used).distinct().collect(Collectors.joining(","));
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output, true);
        int status = ToolProvider.findFirst("jlink")
                .orElseThrow(() -> new Problem("this Java has no jlink; export with a whole JDK, or without --runtime"))
                .run(
                        writer,
                        writer,
                        "--add-modules",
                        modules,
                        "--no-header-files",
                        "--no-man-pages",
                        "--output",
                        folder.toString());
        if (status != 0) {
            throw new Problem("jlink has failed (" + output.toString().strip()
                    + "); export with another JDK, or without --runtime");
        }
        List<String> borrowed = systemLibraries(folder);
        if (!borrowed.isEmpty()) {
            System.err.println("warning: this JDK uses the system's " + String.join(" and ", borrowed)
                    + ", so every player must have them installed too; to carry them, set JAVA_HOME to a JDK that has"
                    + " its own, such as Temurin, and export again");
        }
    }

    /** The libraries that a runtime reads pictures with and does not hold. A Linux distribution's JDK has some. */
    private static List<String> systemLibraries(Path runtime) {
        Path lib = runtime.resolve("lib");
        return Stream.of("libjavajpeg.so", "liblcms.so")
                .map(name -> new FileAsset(lib.resolve(name)))
                .filter(FileAsset::exists)
                .flatMap(file ->
                        LINKED.matcher(new String(file.bytes(), ISO_8859_1)).results())
                .map(MatchResult::group)
                .distinct()
                .filter(name -> !Files.exists(lib.resolve(name)))
                .toList();
    }
}
