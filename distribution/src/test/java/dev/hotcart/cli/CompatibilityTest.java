package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aQute.bnd.differ.Baseline;
import aQute.bnd.differ.DiffPluginImpl;
import aQute.bnd.header.Parameters;
import aQute.bnd.osgi.Analyzer;
import aQute.bnd.osgi.Jar;
import aQute.bnd.osgi.Processor;
import dev.hotcart.api.Cartridge;
import dev.hotcart.player.Home;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Host;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Holds the exported packages to their semantic versions, against the last release. */
class CompatibilityTest {
    @TempDir
    Path folder;

    @Test
    @EnabledIfSystemProperty(named = Release.PROPERTY, matches = ".+", disabledReason = Release.ABSENT)
    void everyExportedPackageHasTheVersionThatItsChangesCallFor() throws Exception {
        Map<String, Path> present = new TreeMap<>();
        for (Path jar : Stream.concat(Stream.of(api()), TestGame.classPathBundles().stream())
                .toList()) {
            try (Jar opened = new Jar(jar.toFile())) {
                present.put(opened.getBsn(), jar);
            }
        }
        List<BundleJar> released = Home.filesIn(Release.home().resolve("sdk"), ".jar").stream()
                .filter(jar -> jar.getFileName().toString().contains("-api-"))
                .map(BundleJar::read)
                .toList();

        assertThat(released).isNotEmpty().allSatisfy(old -> {
            assertThat(present).containsKey(old.symbolicName());
            assertThat(breaches(present.get(old.symbolicName()), old.label().source()))
                    .isEmpty();
        });
    }

    @Test
    void theHostOffersTheApiInTheVersionThatItsJarDeclares() throws Exception {
        try (Jar api = new Jar(api().toFile())) {
            var offered = new Parameters(Host.EXPORTS);
            var declared = new Parameters(api.getManifest().getMainAttributes().getValue("Export-Package"));

            assertThat(declared)
                    .isNotEmpty()
                    .allSatisfy((name, attributes) ->
                            assertThat(offered.get(name).getVersion()).isEqualTo(attributes.getVersion()));
        }
    }

    @Test
    void anAdditionNeedsAMinorVersionAndARemovalAMajorOne() throws Exception {
        Path released = wind("1.0.0", "public double force;");

        assertThat(breaches(wind("1.0.0", "public double force;"), released)).isEmpty();
        assertThat(breaches(wind("1.0.1", "public double force, gusts;"), released))
                .containsExactly("addon.wind.api is 1.0.1, but its MINOR change since 1.0.0 needs 1.1.0");
        assertThat(breaches(wind("1.1.0", "public double force, gusts;"), released))
                .isEmpty();
        assertThat(breaches(wind("1.1.0", "public double gusts;"), released))
                .containsExactly("addon.wind.api is 1.1.0, but its MAJOR change since 1.0.0 needs 2.0.0");
    }

    /** To bnd, a method that is added to any other interface is a major change, which would refuse every add-on. */
    @Test
    void theInterfacesThatOnlyTheCoreImplementsCanGrowInAMinorVersion() throws Exception {
        try (Analyzer analyzer = new Analyzer(new Jar(api().toFile()))) {
            analyzer.analyze();
            var providerType = analyzer.getTypeRefFromFQN("org.osgi.annotation.versioning.ProviderType");

            assertThat(analyzer.getClassspace().values().stream()
                            .filter(type -> type.isInterface() && type.isPublic() && !type.isAnnotation())
                            .filter(type -> !type.annotations().contains(providerType))
                            .map(type -> type.getClassName().getShortName()))
                    .containsExactlyInAnyOrder(
                            "Cartridge",
                            "Link",
                            "Next",
                            "Each",
                            "EachPair",
                            "EachTriple",
                            "EachQuad",
                            "PcmSource",
                            "Personal",
                            "KindFiles");
        }
    }

    private Path wind(String version, String fields) throws IOException {
        return new TestBundle("wind")
                .version(version)
                .exporting("Wind", "public final class Wind { " + fields + " }")
                .build(Files.createTempFile(folder, "wind", ".jar"), List.of());
    }

    private static Path api() throws URISyntaxException {
        return Path.of(Cartridge.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
    }

    private static List<String> breaches(Path newer, Path older) throws Exception {
        try (Processor reporter = new Processor();
                Jar now = new Jar(newer.toFile());
                Jar then = new Jar(older.toFile())) {
            return new Baseline(reporter, new DiffPluginImpl())
                    .baseline(now, then, null).stream()
                            .filter(info -> info.mismatch || info.newerVersion == null)
                            .map(info -> info.packageName + " is " + info.newerVersion + ", but its "
                                    + info.packageDiff.getDelta() + " change since " + info.olderVersion + " needs "
                                    + info.suggestedVersion)
                            .toList();
        }
    }
}
