package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No package of any module uses, even through others, a package that uses it. */
class PackageCyclesTest {
    /** These were released with cycles among them, which only a major version could undo. */
    private static final Set<String> FROZEN =
            Set.of("dev.hotcart.api", "dev.hotcart.api.asset", "dev.hotcart.api.host", "dev.hotcart.api.level");

    @Test
    void noModuleHasOne() {
        Path checkout = Path.of("..").toAbsolutePath().normalize();
        String classPath = System.getProperty("surefire.test.class.path", System.getProperty("java.class.path"));
        List<Path> modules = Stream.of(classPath.split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> entry.startsWith(checkout) && Files.exists(entry))
                .filter(entry -> entry.endsWith("classes")
                        || entry.getFileName().toString().matches("hotcart-.*\\.jar"))
                .toList();

        Map<String, Map<String, String>> uses = usesIn(modules);
        // A bundle's jar also holds the libraries that it embeds.
        uses.keySet().removeIf(name -> !name.startsWith("dev.hotcart."));

        assertThat(uses).containsKeys("dev.hotcart.cli", "dev.hotcart.runtime.game", "dev.hotcart.arcade");
        assertThat(cycles(uses)).isEmpty();
    }

    @Test
    void oneIsReportedWithTheClassesThatMakeIt(@TempDir Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-d", folder + "/classes"));
        for (String source : List.of("a b.B", "b c.C", "c a.A", "d a.A")) {
            String name = source.substring(0, 1);
            String type = String.valueOf(Character.toUpperCase(name.charAt(0)));
            String text = "package %s; public class %s { %s next; }".formatted(name, type, source.substring(2));
            arguments.add(
                    Files.writeString(folder.resolve(type + ".java"), text).toString());
        }
        run("javac", arguments);

        assertThat(cycles(usesIn(List.of(folder.resolve("classes")))))
                .containsExactly("a.A uses b.B", "b.B uses c.C", "c.C uses a.A");
    }

    /** By package and then by the package that it uses: one pair of classes that shows it. */
    private static Map<String, Map<String, String>> usesIn(List<Path> modules) {
        List<String> arguments = new ArrayList<>(List.of("-verbose:class"));
        modules.forEach(module -> arguments.add(module.toString()));
        Map<String, Map<String, String>> uses = new TreeMap<>();
        run("jdeps", arguments)
                .lines()
                .filter(line -> line.startsWith(" ") && line.contains("->"))
                .map(line -> line.strip().split("\\s+"))
                .forEach(words -> uses.computeIfAbsent(packageOf(words[0]), name -> new TreeMap<>())
                        .putIfAbsent(packageOf(words[2]), words[0] + " uses " + words[2]));
        return uses;
    }

    private static String packageOf(String type) {
        return type.substring(0, Math.max(0, type.lastIndexOf('.')));
    }

    /** Each use that lies on a cycle. */
    private static List<String> cycles(Map<String, Map<String, String>> uses) {
        List<String> found = new ArrayList<>();
        uses.forEach((user, used) -> used.forEach((other, example) -> {
            if (!(FROZEN.contains(user) && FROZEN.contains(other))
                    && reachable(uses, other).contains(user)) {
                found.add(example);
            }
        }));
        return found;
    }

    private static Set<String> reachable(Map<String, Map<String, String>> uses, String start) {
        Set<String> seen = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            uses.getOrDefault(open.pop(), Map.of()).keySet().stream()
                    .filter(seen::add)
                    .forEach(open::push);
        }
        return seen;
    }

    private static String run(String tool, List<String> arguments) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output, true);
        int status = ToolProvider.findFirst(tool).orElseThrow().run(writer, writer, arguments.toArray(String[]::new));
        assertThat(status).as(output::toString).isZero();
        return output.toString();
    }
}
