package dev.hotcart.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.hotcart.api.Problem;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.registry.Contribution;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A new project, gathered in memory from the templates and then written in one go. */
final class Scaffold {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

    private final Path folder;
    private final Map<String, String> values = new HashMap<>();
    private final Map<String, byte[]> files = new TreeMap<>();

    /** Begins with what an add-on and a game share: a Maven and bnd project with one class and its test. */
    Scaffold(Path folder, String template, String classEnding, String description) {
        this.folder = folder;
        ProjectName name = ProjectName.of(folder);
        requireEmpty(folder);
        requireFree(folder, name.shortName());
        Sdk sdk = new Sdk();
        values.put("name", name.shortName());
        values.put("title", new String(JsonStringEncoder.getInstance().quoteAsString(name.title())));
        values.put("id", uniqueId(name));
        values.put("description", description);
        values.put("artifactId", name.artifactId());
        values.put("symbolicName", name.symbolicName());
        values.put("package", name.packageName());
        values.put("class", name.className(classEnding));
        values.put("hotcartVersion", sdk.version());
        values.put("dependencies", sdk.dependencies());

        String source = name.packageName().replace('.', '/') + "/" + name.className(classEnding);
        add("pom.xml", "pom.xml");
        add("bnd.bnd", "bnd.bnd");
        add(".gitignore", "gitignore");
        add(".mvn/maven.config", "maven.config");
        add(".mvn/maven.bnd", "maven.bnd");
        add("README.md", template + "/README.md");
        add("try.script", template + "/try.script");
        add("src/main/java/" + source + ".java", template + "/Cartridge.txt");
        add("src/test/java/" + source + "Test.java", template + "/Test.txt");
        files.putAll(sdk.repository());
    }

    /** The start of the name, for whoever looks for their saves, and 64 random bits. */
    private static String uniqueId(ProjectName name) {
        String start = name.artifactId().replaceAll("[^A-Za-z0-9]+", "-").replaceAll("^-|(?<=.{32}).*", "");
        return (start.isEmpty() ? "game" : start) + "-" + HexFormat.of().toHexDigits(new SecureRandom().nextLong());
    }

    private static void requireEmpty(Path folder) {
        if (Files.exists(folder)
                && !(Files.isDirectory(folder) && Home.filesIn(folder, "").isEmpty())) {
            throw new Problem(
                    folder + " exists already and is not an empty folder; name a new folder, or an empty one");
        }
    }

    /** Bundles, abilities and domains share one set of names, which only the running bundles know in full. */
    private static void requireFree(Path folder, String name) {
        if (name.isEmpty()) {
            throw new Problem(
                    folder + ": a project is named after its folder; give that a name with a letter or a digit in it");
        }
        try (Engine engine = GameBundle.start(GameFile.sandbox())) {
            for (Contribution bundle : engine.game().library().bundles()) {
                if (Stream.concat(Stream.of(bundle.name(), bundle.label().domain()), bundle.abilities().stream())
                        .anyMatch(name::equalsIgnoreCase)) {
                    throw new Problem(folder
                            + ": a project is named after its folder, and Hotcart has a bundle, an ability or a domain called \""
                            + name + "\" already; choose another name, such as my-" + name);
                }
            }
        }
    }

    /** Adds a text, with its placeholders filled in. */
    void add(String path, String template) {
        String text = PLACEHOLDER
                .matcher(new String(read(template), UTF_8))
                .replaceAll(found -> Matcher.quoteReplacement(requireNonNull(values.get(found.group(1)))));
        files.put(path, text.getBytes(UTF_8));
    }

    void copy(String path, String template) {
        files.put(path, read(template));
    }

    private static byte[] read(String template) {
        try (InputStream in = requireNonNull(Scaffold.class.getResourceAsStream("templates/" + template), template)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void write() {
        try (NewFiles project = new NewFiles()) {
            files.forEach((path, bytes) -> project.write(folder.resolve(path), bytes));
            project.keep();
        }
    }
}
