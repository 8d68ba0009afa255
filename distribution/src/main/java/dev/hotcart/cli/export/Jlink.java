package dev.hotcart.cli.export;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.bundle.BundleJar;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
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
            "java.xml",
            "jdk.charsets",
            "jdk.unsupported");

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
    }
}
