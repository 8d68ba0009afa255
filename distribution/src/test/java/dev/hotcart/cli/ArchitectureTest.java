package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.Cartridge;
import dev.hotcart.desktop.Window;
import dev.hotcart.level.TiledMap;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** The rules of who may depend on whom, checked on the built classes. */
class ArchitectureTest {
    private static final List<BundleJar> BUNDLES =
            TestGame.classPathBundles().stream().map(BundleJar::read).toList();
    private static final String PLATFORM =
            "(java|javax|org\\.xml|org\\.slf4j|org\\.jspecify|org\\.osgi\\.service\\.component\\.annotations|dev\\.hotcart\\.api)(\\..*)?";

    /** The packages that some classes use, apart from their own. */
    private static Set<String> used(Path classes) {
        StringWriter output = new StringWriter();
        ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(
                        new PrintWriter(output),
                        new PrintWriter(output),
                        "-verbose:package",
                        "-filter:archive",
                        classes.toString());
        Set<String> packages = output.toString()
                .lines()
                .filter(line -> line.startsWith(" ") && line.contains("->"))
                .map(line -> line.strip().split("\\s+")[2])
                .collect(Collectors.toSet());
        assertThat(packages).contains("java.lang");
        return packages;
    }

    private static Set<String> used(Class<?> module) throws URISyntaxException {
        return used(Path.of(
                module.getProtectionDomain().getCodeSource().getLocation().toURI()));
    }

    private static boolean isContract(BundleJar jar) {
        return jar.name().endsWith("-api");
    }

    private static Set<String> exportsOf(Predicate<BundleJar> which) {
        return BUNDLES.stream()
                .filter(which)
                .flatMap(jar -> jar.exports().stream())
                .collect(Collectors.toSet());
    }

    @Test
    void anImplementationExportsNothingAndUsesOnlyTheApiAndContracts() {
        Set<String> contracts = exportsOf(ArchitectureTest::isContract);

        assertThat(BUNDLES).filteredOn(jar -> !isContract(jar)).isNotEmpty().allSatisfy(jar -> {
            assertThat(jar.exports()).as(jar.name()).isEmpty();
            assertThat(used(jar.label().source()))
                    .as(jar.name())
                    .allMatch(name -> name.matches(PLATFORM) || contracts.contains(name));
        });
    }

    /** A game's start makes the shipped cartridges itself. */
    @Test
    void nothingThatShipsNeedsMoreOfScrThanItsConstructor() throws IOException {
        for (BundleJar jar : BUNDLES) {
            try (FileSystem files = FileSystems.newFileSystem(jar.label().source())) {
                for (String description :
                        jar.label().isShipped() ? jar.namesIn("Service-Component") : Set.<String>of()) {
                    assertThat(files.getPath(description))
                            .content()
                            .contains("Cartridge")
                            .doesNotContain("activate", "<reference", "init=");
                }
            }
        }
    }

    @Test
    void aContractUsesNoOtherDomainsThanBasics() {
        Set<String> basics = exportsOf(jar -> jar.name().equals("basics-api"));

        assertThat(BUNDLES)
                .filteredOn(ArchitectureTest::isContract)
                .isNotEmpty()
                .allSatisfy(jar -> assertThat(used(jar.label().source()))
                        .as(jar.name())
                        .allMatch(name -> name.matches(PLATFORM) || basics.contains(name)));
    }

    @Test
    void noBundlesAssetHidesAnothers() throws IOException {
        List<String> assets = new ArrayList<>();
        for (BundleJar bundle : BUNDLES) {
            try (ZipFile jar = new ZipFile(bundle.label().source().toFile())) {
                jar.stream()
                        .map(ZipEntry::getName)
                        .filter(name -> name.matches("assets/.*[^/]"))
                        .forEach(assets::add);
            }
        }
        assertThat(assets).isNotEmpty().doesNotHaveDuplicates();
    }

    @Test
    void theApiNeedsOnlyTheJdkAndSlf4j() throws URISyntaxException {
        assertThat(used(Cartridge.class)).allMatch(name -> name.matches("(java|org\\.slf4j|org\\.jspecify)(\\..*)?"));
    }

    @Test
    void theCoreKnowsNoGameplayAndNoGraphics() throws URISyntaxException {
        for (Class<?> module : List.of(Engine.class, TiledMap.class)) {
            assertThat(used(module))
                    .noneMatch(
                            name -> name.matches("dev\\.hotcart\\.(?!api|level|runtime).*|com\\.jme3.*|org\\.lwjgl.*"));
        }
    }

    @Test
    void onlyTheDesktopModuleSeesJMonkeyEngine() throws URISyntaxException {
        assertThat(used(Window.class)).contains("com.jme3.renderer");
        for (Class<?> module : List.of(Home.class, Main.class)) {
            assertThat(used(module)).noneMatch(name -> name.matches("com\\.jme3.*|org\\.lwjgl.*"));
        }
    }
}
