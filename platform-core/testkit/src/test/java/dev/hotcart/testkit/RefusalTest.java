package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each bad jar leaves the old version running, and the game as if nothing had been tried. */
class RefusalTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void roll() {
        game.swap(Addons.ball());
        game.level(Addons.oneBall());
        game.run("hold go 5");
    }

    private static TestBundle faster() {
        return Addons.ball("ball.x += 100;").version("2.0.0");
    }

    private String refuse(TestBundle bundle) {
        return refuse(game.build(bundle));
    }

    private String refuse(Path jar) {
        String state = game.run("hash", "bundles", "schedule");
        int logged = game.log().size();

        String message = game.failure("swap " + jar.getFileName());

        assertThat(game.run("hash", "bundles", "schedule")).isEqualTo(state);
        assertThat(game.run("hold go 1", "get ball.x", "rewind 1")).isEqualTo("6");
        assertThat(game.log()).hasSize(logged);
        assertThat(message).startsWith("swap refused: ").doesNotContain("(&", "osgi.wiring", ">=", "\n");
        return message;
    }

    @Test
    void aMissingFile() {
        assertThat(refuse(Path.of("absent.jar"))).contains("absent.jar");
    }

    @Test
    void anEmptyFile() {
        assertThat(refuse(game.write("empty.jar", ""))).contains("empty.jar", "is empty");
    }

    @Test
    void aFileThatIsNotAJar() {
        assertThat(refuse(game.write("text.jar", "hello"))).contains("not a jar");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.5, 0.995})
    void aTruncatedJar(double share) throws IOException {
        assertThat(refuse(Jars.cutTo(game.build(faster()), share))).contains("truncated");
    }

    @Test
    void aJarThatIsNotABundle() throws IOException {
        assertThat(refuse(Jars.rewrite(game.build(faster()), "MANIFEST.MF", manifest -> null)))
                .contains("not a bundle");
    }

    @Test
    void aBundleWhoseComponentIsMissing() throws IOException {
        assertThat(refuse(Jars.rewrite(game.build(faster()), ".xml", xml -> null)))
                .contains("has no cartridge", "@Component");
    }

    @Test
    void aCorruptClassEvenOneThatIsNotUsedYet() throws IOException {
        Path jar = game.build(faster().declaring("static class Later { int twice(int n) { return 2 * n; } }"));

        assertThat(refuse(Jars.rewrite(jar, "Later.class", bytes -> Arrays.copyOf(bytes, bytes.length - 20))))
                .contains("corrupt class", "Later");
    }

    @Test
    void aClassThatDoesNotVerify() throws IOException {
        Path jar = game.build(faster().declaring("static class Later { int number() { return 99; } }"));
        Jars.rewrite(jar, "Later.class", bytes -> {
            // bipush 99, ireturn becomes bipush 99, areturn.
            String code = HexFormat.of().formatHex(bytes);
            return HexFormat.of().parseHex(code.replace("1063ac", "1063b0"));
        });

        assertThat(refuse(jar)).contains("corrupt class", "Later");
    }

    @Test
    void aClassFileThatIsTooNew() throws IOException {
        Path jar = Jars.rewrite(
                game.build(faster()),
                "Addon.class",
                bytes -> ByteBuffer.wrap(bytes).putChar(6, (char) 143).array());

        assertThat(refuse(jar))
                .contains("needs Java 99", "this is Java " + Runtime.version().feature(), "--release 17");
    }

    @Test
    void aManifestThatAsksForANewerJava() throws IOException {
        assertThat(refuse(Jars.replaceInManifest(game.build(faster()), "(version=17)", "(version=99)")))
                .contains("rolling 2.0.0 needs Java 99");
    }

    @Test
    void aMissingDependency() {
        assertThat(refuse(faster().header("Import-Package", "org.example.wind;version=\"[1.2,2)\",*")))
                .contains(
                        "rolling 2.0.0 needs the package org.example.wind from version 1.2.0 and below 2.0.0",
                        "nothing that is installed provides it",
                        "install");
    }

    @Test
    void aDependencyOfTheWrongVersion() {
        TestBundle weather = new TestBundle("weather").exporting("Wind", "public final class Wind {}");
        game.swap(weather);
        Path newer = game.build(weather.version("3.1.0"));

        assertThat(refuse(faster().against(newer).registering("new Wind();")))
                .contains(
                        "needs the package addon.weather.api from version 3.1.0",
                        "weather 1.0.0 provides version 1.0.0");
    }

    @Test
    void anImportOfTheRuntime() {
        assertThat(refuse(faster().header("Import-Package", "dev.hotcart.runtime,*")))
                .contains("needs the package dev.hotcart.runtime");
    }

    @Test
    void aVersionThatWouldHaveToWait() {
        assertThat(refuse(faster().registering("registry.require(\"gravity\");")))
                .contains("rolling 2.0.0 needs gravity");
    }

    @Test
    void aConstructorThatThrows() {
        assertThat(refuse(faster().declaring("public Addon() { throw new IllegalStateException(\"no\"); }")))
                .contains("constructor", "IllegalStateException: no at Addon.java:");
    }

    @Test
    void aStaticInitialiserThatThrows() {
        assertThat(refuse(faster().declaring("static int broken = Integer.parseInt(\"x\");")))
                .contains("NumberFormatException");
    }

    @Test
    void aRegistrationThatThrows() {
        assertThat(refuse(faster().registering("throw new StackOverflowError();")))
                .contains("did not register", "StackOverflowError at Addon.java:11");
    }

    @Test
    void aMigrationThatThrows() {
        game.swap(Addons.box("public int n;"));

        assertThat(refuse(Addons.box("public int n;")
                        .registering("box.migration(1, old -> { throw new ArithmeticException(\"no\"); });")))
                .contains("migration of boxes:box from version 1", "ArithmeticException");
    }

    @Test
    void aTraitThatThrowsOnAPresentEntity() {
        TestBundle paint = new TestBundle("paint")
                .declaring("public static final class Coat {}")
                .registering("""
                registry.component(Coat.class);
                registry.trait("ball", Coat.class, (world, ball) -> { world.spawn(); throw new IllegalStateException("wet"); });
                """);

        assertThat(refuse(paint)).contains("paint 1.0.0 threw", "wet at Addon.java:3");
    }

    @Test
    void anOrderingCycle() {
        TestBundle loop = new TestBundle("loop").registering("""
                registry.system("a", Phase.MOVE, world -> {}).after("roll");
                registry.system("b", Phase.MOVE, world -> {}).after("a").before("rolling");
                """);

        assertThat(refuse(loop))
                .contains("phase move has a cycle: loop.a after rolling.roll after loop.b after loop.a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            registry.component(Ball.class); registry.component(Ball.class);  | has the data "ball" twice
            registry.kind("A", (w, s) -> {}); registry.kind("a", (w, s) -> {}); | has the kind "a" twice
            registry.alias("x", (w, e) -> 1); registry.alias("x", (w, e) -> 2); | has the alias "x" twice
            registry.command("basics:swim", (view, call) -> {});   | cannot be a name
            registry.kind("basics:ladder", (world, spawn) -> {});  | cannot be a name
            @Named("basics:ladder") record R() {} registry.component(R.class); | cannot name data
            registry.system("s", Phase.MOVE, Ball.class, (w, e, b) -> {}); | add registry.component(Ball.class)
            """)
    void aClashingOrUndeclaredName(String statement, String expected) {
        assertThat(refuse(new TestBundle("other")
                        .declaring("public static final class Ball {}")
                        .registering(statement)))
                .contains(expected);
    }

    @Test
    void aStrangerWithTheSameShortName() {
        assertThat(refuse(faster().header("Bundle-SymbolicName", "org.example.rolling")))
                .contains("org.example.rolling", "clashes with addon.rolling");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public Set<String> prices;                      | Box.prices cannot be stored
            public Runnable callback;                                | Box.callback cannot be stored
            public List<List<Thread>> workers;                       | Box.workers cannot be stored
            public Box next;                                         | Box.next cannot be stored
            public static class Open {} public Open inner;           | make Open final
            public Box(int size) {}                                  | no constructor without arguments
            public Box() { throw new IllegalStateException("no"); }  | constructor of addon.boxes.Addon$Box threw
            """)
    void dataThatCannotBeStored(String fields, String expected) {
        assertThat(refuse(Addons.box(fields))).contains(expected);
    }
}
