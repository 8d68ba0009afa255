package dev.hotcart.cli;

import static dev.hotcart.cli.DevTest.cartridge;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Libraries that a project embeds or shares, from its pom and from the command line. */
class LibrariesTest extends WithARepository {
    @RegisterExtension
    final TestGame playing = new TestGame();

    private Path write(String name, String text) {
        Disk.write(folder.resolve(name), text.getBytes(UTF_8));
        return folder.resolve(name);
    }

    private void project(String name, String value) {
        write(
                name + "/src/main/java/Main.java",
                cartridge(name, "Main", "registry.tunable(\"n\", " + value + ", 0, 99, \"\");"));
    }

    /** A user whose settings send every request to this test's server. */
    private Launcher user() {
        write("home/.m2/settings.xml", """
                <settings><mirrors><mirror><id>ours</id><mirrorOf>*</mirrorOf><url>%s</url></mirror></mirrors></settings>
                """.formatted(url));
        return new Launcher(folder)
                .with(
                        "JAVA_TOOL_OPTIONS",
                        "-Duser.home=" + folder.resolve("home") + " -Xlog:class+load:file=classes.txt");
    }

    @Test
    void aPomsDependenciesAreEmbeddedWithTheirOwnOrImported() throws Exception {
        MavenFolder maven = new MavenFolder(repository, folder.resolve("scratch"));
        maven.library("deep", "core", "return 4;");
        maven.library("top", "core", "return 10 * deep.Value.get();", "deep:core:compile", "gone:gone:test");
        Path shared = maven.bundle("tally", "tally", "return ++count;");
        write("pom.xml", """
                <project><modelVersion>4.0.0</modelVersion><groupId>us</groupId><artifactId>all</artifactId><version>2.0</version>
                <packaging>pom</packaging><dependencies>%s</dependencies></project>
                """.formatted(MavenFolder.dependencies("top:core:compile")));
        Path pom = write("user/pom.xml", """
                <project><modelVersion>4.0.0</modelVersion>
                <parent><groupId>us</groupId><artifactId>all</artifactId><version>2.0</version></parent>
                <artifactId>user</artifactId><dependencies>%s</dependencies></project>
                """.formatted(MavenFolder.dependencies(
                "tally:tally:provided", "gone:gone:test", "org.slf4j:slf4j-api:compile")));
        project("user", "top.Value.get() + tally.Value.get()");

        Launcher.Result built = user().run("build", "user");

        assertThat(built.status()).as(built.err()).isZero();
        Path jar = Path.of(built.out().strip());
        assertThat(BundleJar.read(jar).namesIn("Bundle-ClassPath")).hasSize(3);
        assertThat(requests).noneMatch(path -> path.contains("gone") || path.contains("slf4j"));
        playing.swap(shared);
        playing.swap(jar);
        assertThat(playing.run("get user.n")).isEqualTo("41");

        Developing.replace(pom, "<scope>test</scope>", "");
        Launcher.Result refused = user().run("build", "user");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("pom.xml", "gone:gone:jar:1.0").doesNotContain("Exception");
    }

    @Test
    void aPomThatAsksForNoLibraryLoadsNoResolver() throws Exception {
        write(
                "alone/pom.xml",
                "<project><artifactId>alone</artifactId><dependencies>%s</dependencies></project>"
                        .formatted(MavenFolder.dependencies("dev.hotcart:hotcart-api:provided", "junit:junit:test")));
        project("alone", "1");

        assertThat(user().run("build", "alone").status()).isZero();

        assertThat(requests).isEmpty();
        assertThat(Files.readString(folder.resolve("classes.txt")))
                .contains("dev.hotcart.cli.project.Artifacts")
                .doesNotContain("org.eclipse.aether", "maveniverse");
    }

    @Test
    void twoAddOnsShareAPlainOsgiLibraryThatAddBringsAlong() throws IOException {
        MavenFolder maven = new MavenFolder(folder.resolve("maven"), folder.resolve("scratch"));
        Path library = maven.bundle("tally", "tally", "return ++count;");
        project("first", "tally.Value.get()");
        project("second", "tally.Value.get()");

        String first =
                run("build", "--with", library.toString(), folder + "/first").strip();
        run("publish", library.toString(), "--repo", repository.toString());
        run("publish", first, "--repo", repository.toString());
        assertThat(add("first")).contains("Added tally 1.0.0");
        String second =
                run("build", "--game", game.toString(), folder + "/second").strip();

        playing.swap(library);
        playing.swap(Path.of(first));
        playing.swap(Path.of(second));
        assertThat(playing.run("get first.n second.n")).isEqualTo("1 2");
        Path plain = maven.library("plain", "plain", "return 1;");
        assertThatThrownBy(() -> run("build", "--with", plain.toString(), folder + "/first"))
                .hasMessageContaining("is a plain jar and no bundle");
    }
}
