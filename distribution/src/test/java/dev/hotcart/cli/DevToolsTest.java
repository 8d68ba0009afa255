package dev.hotcart.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.testkit.TestLevel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways of starting {@code dev} that need a game of their own. */
class DevToolsTest {
    private static final int ERROR_RED = 0xFF8080;

    @TempDir
    Path folder;

    @BeforeEach
    void makeAGame() {
        write("game/game.toml", "name = 'Workbench'\nlevel = 'first.tmx'\nbundles = 'arcade'");
        write(
                "game/first.tmx",
                new TestLevel(20, 12)
                        .solid(0, 160, 320, 32)
                        .point("player", 40, 160)
                        .xml());
    }

    private Path write(String name, String text) {
        Disk.write(folder.resolve(name), text.getBytes(UTF_8));
        return folder.resolve(name);
    }

    @Test
    void aShippedBundlesSourcesAreWatchedInACheckoutAndADebuggerSeesTheNewClass() throws Exception {
        Path module = folder.resolve("checkout/bundle-physics/arcade");
        ExamplesTest.copy(Path.of("../bundle-physics/arcade"), module);
        Files.copy(Path.of("../pom.xml"), folder.resolve("checkout/pom.xml"));
        Launcher launcher = new Launcher(folder).with("JAVA_TOOL_OPTIONS", "-Dhotcart.checkout=checkout");

        try (Developing dev =
                new Developing(launcher.start("dev", "--headless", "--debug", "--debug-port", "0", "game"), folder)) {
            Path feel = module.resolve("src/main/java/dev/hotcart/arcade/Feel.java");
            Files.writeString(feel, Files.readString(feel).replaceFirst("(\"runSpeed\",\\s+)[\\d.]+", "$1 3.25"));
            dev.awaitLog("Swapped in arcade");
            assertThat(dev.get("arcade.runSpeed")).isEqualTo("3.25");

            VirtualMachine debugged = attach(dev.printed().get(0).replaceAll("\\D", ""));
            for (var type : debugged.classesByName("dev.hotcart.arcade.Feel")) {
                assertThat(type.allLineLocations()).isNotEmpty();
            }
            assertThat(debugged.classesByName("dev.hotcart.arcade.Feel")).isNotEmpty();
            debugged.dispose();
            assertThat(dev.quit()).isZero();
        }
    }

    @Test
    void aCompileErrorAtTheStartIsPrintedBeforeAnyCommandIsTaken() throws Exception {
        write("addon/src/Addon.java", DevTest.cartridge("addon", "Addon", "oops"));

        try (Developing dev =
                new Developing(new Launcher(folder).start("dev", "--headless", "game", "addon"), folder)) {
            assertThat(dev.quit()).isZero();
        }

        assertThat(folder.resolve("err.txt"))
                .content()
                .containsSubsequence("Addon.java:5: error", "Watching for saves");
    }

    private static VirtualMachine attach(String port) throws Exception {
        AttachingConnector connector = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(each -> each.name().endsWith("SocketAttach"))
                .findFirst()
                .orElseThrow();
        var arguments = connector.defaultArguments();
        arguments.get("hostname").setValue("127.0.0.1");
        arguments.get("port").setValue(port);
        return connector.attach(arguments);
    }

    @Test
    @NeedsWindow
    void aCompileErrorStaysOverTheGameUntilItIsMended() throws Exception {
        Launcher.needs(XServer.hasTools(), "xdotool and xwd");
        Path source = write("addon/src/Addon.java", DevTest.cartridge("addon", "Addon", "oops"));

        try (Developing dev = new Developing(new Launcher(folder).start("dev", "game", "addon"), folder)) {
            XServer window = XServer.focus("Workbench");
            window.await(ERROR_RED, pixel -> true);

            Developing.replace(source, "oops", "");
            dev.awaitLog("Swapped in addon");
            dev.get("tick");
            dev.get("tick");
            assertThat(window.area(ERROR_RED)).isZero();
            assertThat(dev.quit()).isZero();
        }
    }

    @Test
    void withNoWindowItEndsWhenPipedCommandsDoAndFailsIfOneHas() throws Exception {
        Launcher launcher = new Launcher(folder);
        Process process = launcher.start("dev", "--headless", "game");
        process.getOutputStream().write("expect player.x == 41\nget player.x\n".getBytes(UTF_8));

        Launcher.Result result = launcher.finish(process);
        assertThat(result.out()).isEqualToIgnoringNewLines("40");
        assertThat(result.err()).contains("<stdin>:1: expected player.x == 41");
        assertThat(result.status()).isEqualTo(1);
    }
}
