package dev.hotcart.cli;

import static dev.hotcart.cli.DevTest.cartridge;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.testkit.TestBundle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** What {@code build}, {@code check} and {@code publish} tell an author before players find it out. */
class BeforePublishingTest extends WithARepository {
    private static final String FIRST = """
            public enum Coin { GOLD, SILVER }
            public static final class Purse { public long total; public String owner = ""; public List<Coin> coins = new ArrayList<>(); }
            """;

    private Path purse(String version, String classes, String declaration) {
        return new TestBundle("purse")
                .version(version)
                .declaring(classes)
                .registering("registry.component(Purse.class)" + declaration + ";")
                .build(folder.resolve("purse-" + version + ".jar"), List.of());
    }

    private static Report check(Path jar, String... options) {
        try (Checker checker = new Checker(CommandLine.populateCommand(new JarOptions(), options))) {
            return checker.check(jar);
        }
    }

    @Test
    void checkSaysWhetherANewVersionOpensTheLastOnesState() {
        Path first = purse("1.0.0", FIRST, "");
        run("publish", first.toString(), "--repo", repository.toString());

        Report lossy =
                check(purse("1.1.0", FIRST.replace("long", "int").replace("owner", "holder"), ""), "--repo", url);
        assertThat(lossy.error()).isEmpty();
        assertThat(lossy.toText()).contains("against: purse 1.0.0");
        assertThat(String.join("\n", lossy.warnings()))
                .contains("purse.owner that purse 1.0.0 stored would be dropped", "might not open", "purse.total");

        String fewer = FIRST.replace(", SILVER", "");
        assertThat(check(purse("1.2.0", fewer, ""), "--against", first.toString())
                        .error())
                .hasValueSatisfying(error -> assertThat(error).contains("purse 1.0.0 would not open", "SILVER"));

        Report mended = check(purse("1.3.0", fewer, ".migration(1, old -> old.remove(\"coins\"))"), "--repo", url);
        assertThat(mended.error()).isEmpty();
        assertThat(mended.warnings()).isEmpty();
    }

    @Test
    void anErrorInAnAssetNamesItsJar() {
        Path jar = new TestBundle("noisy")
                .asset("sounds/bang.toml", "wave = = 3")
                .build(folder.resolve("some file.jar"), List.of());

        assertThat(check(jar).error())
                .hasValueSatisfying(error -> assertThat(error).contains("sounds/bang.toml", "(in " + jar + ")"));
    }

    @Test
    void aCartridgeThatIsNoComponentIsReportedAndNotBuilt() {
        String source = cartridge("shy", "Shy", "").replaceAll("@\\S*Component", "");
        Disk.write(folder.resolve("shy/src/Shy.java"), source.getBytes(UTF_8));

        assertThatThrownBy(() -> run("build", folder + "/shy"))
                .hasMessageContaining("shy.Shy implements Cartridge but has no @Component");
        assertThat(folder.resolve("shy/target/shy.jar")).doesNotExist();
    }

    @Test
    void kotlinSourcesAreLeftToMaven() {
        Disk.write(
                folder.resolve("mixed/src/main/java/A.java"),
                cartridge("a", "A", "").getBytes(UTF_8));
        Disk.write(folder.resolve("mixed/src/main/kotlin/B.kt"), "class B".getBytes(UTF_8));

        assertThatThrownBy(() -> run("build", folder + "/mixed")).hasMessageContaining("mvn package");
    }

    @Test
    void onlyWhatTellsOfTheToolMayDifferUnderOneVersion() throws IOException {
        publish("wind", "1.0.0");

        assertThat(publish("wind", "1.0.0", "Created-By: Maven", "Bundle-Name: wind"))
                .contains("already");
        assertThatThrownBy(() -> publish("wind", "1.0.0", "Hotcart-Tool: true"))
                .hasMessageContaining("the header Hotcart-Tool differs");
    }
}
