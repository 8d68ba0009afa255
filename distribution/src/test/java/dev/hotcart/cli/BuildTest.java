package dev.hotcart.cli;

import static dev.hotcart.cli.DevTest.cartridge;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.cli.project.Project;
import dev.hotcart.cli.project.Workshop;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private Workshop workshop() {
        return new Workshop(Project.at(game.folder().resolve("thing")));
    }

    private Path build(Workshop workshop, String jar) {
        return workshop.build(TestGame.classPathBundles()).writeTo(game.folder().resolve(jar));
    }

    private Path build(String jar) {
        try (Workshop workshop = workshop()) {
            return build(workshop, jar);
        }
    }

    @Test
    void aWarmBuildGivesTheBytesOfAColdOneWhateverHasChanged() throws IOException {
        game.write(
                "thing/src/Thing.java",
                cartridge("thing", "Thing", "registry.tunable(Part.name(1), Part.N, 0, 9, \"\");"));
        Path part = game.write("thing/src/Part.java", """
                package thing;
                class Part {
                    private static final int BASE = 1;
                    static final int N = BASE;
                    static String name(long i) { return "a"; }
                }
                """);
        String[][] edits = {
            {"\"a\"", "\"b\""},
            {"BASE = 1", "BASE = 2"},
            {"static String", "static String name(int i) { return \"c\"; } static String"},
            {"return \"b\";", "return new Object() {}.toString();"},
            {"new Object() {}.toString()", "\"d\""}
        };

        try (Workshop warm = workshop()) {
            build(warm, "warm.jar");
            for (String[] edit : edits) {
                Developing.replace(part, edit[0], edit[1]);
                assertThat(build(warm, "warm.jar")).as(edit[1]).hasSameBinaryContentAs(build("cold.jar"));
            }
            Developing.replace(part, "name(long i)", "name(long i) throws Exception");
            Developing.replace(part, "name(int i)", "name(int i) throws Exception");
            assertThatThrownBy(() -> build(warm, "warm.jar")).hasMessageContaining("Thing.java:5: error");
        }
    }

    @Test
    void aSourceSavedOnWindowsGivesTheSameJar() throws IOException {
        String source = cartridge("thing", "Thing", "registry.tunable(\"n\", 1, 0, 9, \"\u00e9t\u00e9\");");
        game.write("thing/src/Thing.java", source);
        game.write("thing/bnd.bnd", "Bundle-SymbolicName: my.thing\nBundle-Description: \u00e9t\u00e9\n");
        Path clean = build("clean.jar");
        game.write("thing/src/Thing.java", "\uFEFF" + source.replace("\n", "\r\n"));
        game.write("thing/bnd.bnd", "\uFEFFBundle-SymbolicName: my.thing\r\nBundle-Description: \u00e9t\u00e9\r\n");

        assertThat(build("windows.jar")).hasSameBinaryContentAs(clean);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dev.hotcart.runtime.Engine",
                "dev.hotcart.arcade.Arcade",
                "dev.hotcart.physics.contract.PhysicsContract"
            })
    void whatIsNotExportedDoesNotCompile(String type) {
        game.write("thing/src/Thing.java", cartridge("thing", "Thing", type + " x;"));

        assertThatThrownBy(() -> build("thing.jar"))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("Thing.java:5: error")
                .hasMessageContaining("may import only Hotcart's API and the contracts");
    }

    @Test
    void anEmbeddedLibraryFindsItsServicesWhileRegisteringAndInATick() throws IOException {
        Path greeter = game.write("library/Greeter.java", """
                package library;
                public interface Greeter {
                    int count();
                    static int find() { return java.util.ServiceLoader.load(Greeter.class).findFirst().get().count(); }
                    class Plain implements Greeter { public int count() { return 7; } }
                }
                """);
        game.write("classes/META-INF/services/library.Greeter", "library.Greeter$Plain");
        Path library =
                Files.createDirectories(game.folder().resolve("thing/lib")).resolve("a library.jar");
        tool("javac", "--release", "17", "-d", game.folder() + "/classes", greeter.toString());
        tool("jar", "cf", library.toString(), "-C", game.folder() + "/classes", ".");
        game.write("thing/src/Thing.java", cartridge("thing", "Thing", """
                registry.tunable("n", library.Greeter.find(), 0, 9, "");
                registry.system("place", dev.hotcart.api.Phase.SETTLE, dev.hotcart.basics.api.actor.Body.class,
                        (world, entity, body) -> body.x = 10 * library.Greeter.find());
                """));

        game.swap(build("thing.jar"));
        game.level(new TestLevel(20, 12).point("player", 40, 40));

        assertThat(game.run("wait 1", "get thing.n player.x")).isEqualTo("7 70");
    }

    @Test
    void aGamesOwnJarRanksAsTheGameWhoeverHasBuiltIt() throws IOException {
        game.write("thing/src/Thing.java", cartridge("thing", "Thing", ""));
        Path likeMavens = build("thing/target/thing.jar");
        assertThat(BundleJar.read(likeMavens).label().rank()).isEqualTo(Rank.ADD_ON);

        Path settings = game.write("thing/game.toml", "bundles = 'target/thing.jar'");
        assertThat(BundleJar.read(likeMavens).label().rank()).isEqualTo(Rank.GAME);

        GameBundle.refresh(GameFile.read(settings), TestGame::classPathBundles);
        Path exported = Files.copy(likeMavens, game.folder().resolve("exported.jar"));
        assertThat(BundleJar.read(exported).label().rank()).isEqualTo(Rank.GAME);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWarmCompilerHoldsNoJarOpenThatSomeoneMayReplace() throws IOException {
        Path weather = new TestBundle("weather")
                .exporting("Wind", "public final class Wind {}")
                .build(
                        Files.createDirectories(game.folder().resolve("thing/lib"))
                                .resolve("weather.jar"),
                        List.of());
        game.write("thing/src/Thing.java", cartridge("thing", "Thing", "new addon.weather.api.Wind();"));

        try (Workshop warm = workshop()) {
            build(warm, "thing.jar");

            List<String> open = new ArrayList<>();
            for (File descriptor : new File("/proc/self/fd").listFiles()) {
                open.add(descriptor.getCanonicalPath());
            }
            assertThat(open)
                    .anyMatch(name -> name.contains("slf4j"))
                    .doesNotContain(weather.toRealPath().toString());
        }
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
