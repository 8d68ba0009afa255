package dev.hotcart.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.Jar;
import dev.hotcart.api.Cartridge;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.osgi.service.component.annotations.Component;
import org.slf4j.Logger;

/**
 * A small add-on, written inside a test and built with javac and bnd into a real jar. Its cartridge is the class {@code
 * Addon} in the package {@code addon.NAME}, and sees the API and every exported package without imports.
 */
public final class TestBundle {
    private static final List<String> IMPORTS = List.of(
            "dev.hotcart.api.*",
            "dev.hotcart.api.asset.*",
            "dev.hotcart.api.host.*",
            "dev.hotcart.api.level.*",
            "java.util.*",
            "dev.hotcart.api.level.Properties",
            "org.osgi.service.component.annotations.Component",
            "org.osgi.service.component.annotations.Deactivate");

    private final String name;
    private final Map<String, String> headers = new TreeMap<>();
    private final Map<String, String> sources = new TreeMap<>();
    private final Map<String, String> assets = new TreeMap<>();
    private final List<Path> libraries = new ArrayList<>();
    private String registration = "";
    private String members = "";

    public TestBundle(String name) {
        this.name = name;
        headers.put("Bundle-SymbolicName", "addon." + name);
        headers.put("Bundle-Version", "1.0.0");
    }

    public String name() {
        return name;
    }

    /** Adds statements to {@code register(Registry registry)}. The first of them is on line 2 of {@code Addon.java}. */
    public TestBundle registering(String statements) {
        registration += statements;
        return this;
    }

    /** Adds members, such as nested data classes, to the cartridge. */
    public TestBundle declaring(String declarations) {
        members += declarations + "\n";
        return this;
    }

    /** Adds a public type to the exported package {@code addon.NAME.api}, which has the bundle's version. */
    public TestBundle exporting(String typeName, String declaration) {
        sources.put(typeName, declaration);
        return this;
    }

    public TestBundle version(String version) {
        return header("Bundle-Version", version);
    }

    /** Sets a manifest header or a bnd instruction. */
    public TestBundle header(String header, String value) {
        headers.put(header, value);
        return this;
    }

    /** Adds a text file under {@code assets/}. */
    public TestBundle asset(String path, String text) {
        assets.put(path, text);
        return this;
    }

    /** Compiles against another bundle's jar, in preference to any that is installed. */
    public TestBundle against(Path jar) {
        libraries.add(jar);
        return this;
    }

    /** Builds the jar against the API and some bundles, and returns it. */
    public Path build(Path jar, List<Path> bundles) {
        List<Path> exporters = Stream.concat(libraries.stream(), bundles.stream())
                .filter(Files::exists)
                .toList();
        Stream<Path> host = Stream.of(Cartridge.class, Component.class, Logger.class, NullMarked.class)
                .map(TestBundle::homeOf);
        List<Path> classPath = Stream.concat(exporters.stream(), host).toList();
        Path work = Scratch.folder();
        try {
            compile(work, classPath, imports(exporters));
            assets.forEach((path, text) -> Disk.write(work.resolve("classes/assets/" + path), text.getBytes(UTF_8)));
            pack(work.resolve("classes"), classPath, jar);
            return jar;
        } finally {
            Scratch.delete(work);
        }
    }

    private String packageName() {
        return "addon." + name.replace('-', '_');
    }

    private static Path homeOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    private void compile(Path work, List<Path> classPath, String imports) {
        List<String> arguments = new ArrayList<>(List.of(
                "--release",
                "17",
                "-g",
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                work.resolve("classes").toString(),
                "-cp",
                classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator))));
        Map<String, String> files = new TreeMap<>();
        sources.forEach((type, declaration) -> files.put(
                "api/" + type + ".java", "package " + packageName() + ".api; " + imports + "\n" + declaration));
        files.put(
                "Addon.java",
                "package " + packageName() + "; " + imports
                        + "@Component public class Addon implements Cartridge { @Override public void register(Registry registry) {\n"
                        + registration + "\n}\n" + members + "}\n");
        files.forEach((file, text) -> {
            Disk.write(work.resolve(file), text.getBytes(UTF_8));
            arguments.add(work.resolve(file).toString());
        });
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output, true);
        if (ToolProvider.findFirst("javac").orElseThrow().run(writer, writer, arguments.toArray(String[]::new)) != 0) {
            throw new AssertionError("The test bundle " + name + " does not compile:\n" + output);
        }
    }

    private String imports(List<Path> bundles) {
        Stream<String> own = sources.isEmpty() ? Stream.empty() : Stream.of(packageName() + ".api");
        Stream<String> exported = bundles.stream().flatMap(jar -> BundleJar.read(jar).exports().stream());
        return Stream.concat(IMPORTS.stream(), Stream.concat(own, exported).map(each -> each + ".*"))
                .distinct()
                .map(each -> "import " + each + "; ")
                .collect(Collectors.joining());
    }

    private void pack(Path classes, List<Path> classPath, Path jar) {
        try (Builder builder = new Builder()) {
            builder.setProperty("-includeresource", "\"" + classes.toString().replace('\\', '/') + "\"");
            builder.setProperty("-noextraheaders", "true");
            if (!sources.isEmpty()) {
                builder.setProperty(
                        "-exportcontents",
                        packageName() + ".api;-noimport:=true;version=" + headers.get("Bundle-Version"));
            }
            headers.forEach(builder::setProperty);
            for (Path entry : classPath) {
                builder.addClasspath(entry.toFile());
            }
            Jar built = builder.build();
            if (!builder.getErrors().isEmpty()) {
                throw new IllegalStateException(String.join("\n", builder.getErrors()));
            }
            built.write(jar.toFile());
        } catch (Exception e) {
            throw new AssertionError("bnd cannot build the test bundle " + name + ": " + e.getMessage(), e);
        }
    }
}
