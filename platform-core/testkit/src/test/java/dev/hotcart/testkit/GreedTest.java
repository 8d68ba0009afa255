package dev.hotcart.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** A bundle that takes memory without end is stopped. Each case runs in a JVM of its own, with a small heap. */
class GreedTest {
    private static final Map<String, String> GREED = Map.of(
            "a list", "registry.system(\"s\", Phase.THINK, w -> w.singleton(Hoard.class).log.add(new long[20_000]));",
            "a burst",
                    "registry.system(\"s\", Phase.THINK, w -> { while (w.tick() == 100) w.singleton(Hoard.class).log.add(new long[20_000]); });",
            "a text",
                    "registry.system(\"s\", Phase.THINK, w -> w.singleton(Hoard.class).text += w.singleton(Hoard.class).text);",
            "spawning",
                    "registry.system(\"s\", Phase.THINK, w -> { for (int i = 0; i < 2000; i++) w.spawn(\"ball\", 0, 0); });",
            "a spawning loop",
                    "registry.system(\"s\", Phase.THINK, w -> { while (w.tick() == 100) w.spawn(\"ball\", 0, 0); });",
            "a static list",
                    "registry.system(\"s\", Phase.THINK, w -> { for (int i = 0; i < 100; i++) LEAK.add(new long[5000]); });",
            "the view",
                    "registry.view(\"v\", view -> { for (int i = 0; i < 100; i++) view.singleton(Shown.class).log.add(new long[5000]); });");

    @Test
    void theGamePlaysOnAndCanBeSaved() throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx192m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        GreedTest.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), UTF_8);

        assertThat(child.waitFor()).as(output).isZero();
        assertThat(output.lines().filter(line -> line.startsWith("= ")))
                .hasSize(GREED.size())
                .allSatisfy(line -> assertThat(line)
                        .containsPattern("greedy 1.0.0 .*(suspended|ejected)")
                        .endsWith(" 200 200 active"));
    }

    public static void main(String[] arguments) {
        new TreeMap<>(GREED).forEach((name, statement) -> {
            try (TestGame game = TestGame.of().audit(false)) {
                game.swap(Addons.ball());
                game.swap(new TestBundle("greedy")
                        .registering(
                                "registry.singleton(Hoard.class, Scope.WORLD); registry.singleton(Shown.class, Scope.VIEW);"
                                        + statement)
                        .declaring("""
                        public static final class Hoard { public List<long[]> log = new ArrayList<>(); public String text = "ab"; }
                        public static final class Shown { public List<long[]> log = new ArrayList<>(); }
                        static final List<long[]> LEAK = new ArrayList<>();
                        """));
                game.level(Addons.oneBall().named("first"));
                String report = game.failure("hold go 200");
                System.out.println("= " + name + ": " + report + " "
                        + game.run("save s.save", "load s.save", "get tick first.x") + " " + game.status("rolling"));
            }
        });
    }
}
