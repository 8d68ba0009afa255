package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.player.Home;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.testkit.TestBundle;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The daily life of a user who has the zip: unpacked outside the checkout, read-only, in a path with spaces. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it starts the shell launchers")
class FromTheZipIT {
    @TempDir
    static Path programs;

    private static Path home;
    private static Map<Path, FileTime> unpacked;

    @TempDir
    Path folder;

    private Path work;

    @BeforeAll
    static void unpack() throws IOException {
        home = unzip(Path.of(System.getProperty("hotcart.zip")), programs.resolve("Program Files (x86)"));
        unpacked = times(home);
        unpacked.keySet().forEach(path -> path.toFile().setWritable(false, false));
    }

    /** Permissions do not bind the superuser, so this looks for itself. */
    @AfterAll
    static void nothingHasBeenWrittenToIt() throws IOException {
        unpacked.keySet().forEach(path -> path.toFile().setWritable(true));
        assertThat(times(home)).isEqualTo(unpacked);
    }

    @BeforeEach
    void makeAFolderToWorkIn() throws IOException {
        work = Files.createDirectory(folder.resolve("My projects"));
    }

    @Test
    void anAddOnGoesFromAnEmptyFolderToAnotherTeamsExportedGame() throws Exception {
        hotcart("new", "addon", "glide");
        String jar = hotcart("build", "glide").strip();
        assertThat(hotcart("run", "glide/try.script")).matches("[\\d.]+\\s");

        // Another JDK compiles to other bytes, which must not make it write the demo's own bundle again.
        String jdk = System.getProperty("hotcart.otherJdk", System.getProperty("java.home"));
        try (Developing dev =
                new Developing(launcher().with("JAVA_HOME", jdk).start("dev", "--headless", "glide"), work)) {
            dev.type("hold right 10", "wait 60");
            String place = dev.get("player.x player.y");
            Developing.replace(work.resolve("glide/src/main/java/addon/glide/GlideAddon.java"), "0.5", "0.25");
            dev.awaitLog("Swapped in glide");
            assertThat(dev.get("glide.fallSpeed player.x player.y")).isEqualTo("0.25 " + place);
            assertThat(dev.quit()).isZero();
        }

        Path library = Files.createDirectories(work.resolve("glide/lib")).resolve("feathers.jar");
        try (FileSystem zip = FileSystems.newFileSystem(library, Map.of("create", "true"))) {
            Files.writeString(zip.getPath("LICENSE"), "Free to fly");
        }
        hotcart("build", "glide");
        hotcart("publish", jar, "--repo", "our repository");
        assertThat(hotcart("new", "game", "Sky Race")).contains("hotcart dev 'Sky Race'");
        assertThat(hotcart("add", "glide", "--game", "Sky Race", "--repo", "our repository"))
                .contains("Added glide 0.1.0", "with your rights");
        hotcart("export", "Sky Race", "race.zip");
        for (String project : List.of("glide", "our repository", "Sky Race")) {
            Files.move(work.resolve(project), folder.resolve(project));
        }

        Path game = unzip(work.resolve("race.zip"), work.resolve("A player's games"));
        hotcart("new", "game", "another/Sky Race");
        assertThat(Home.profile(GameFile.read(game.resolve("game"))))
                .isEqualTo(Home.profile(GameFile.read(folder.resolve("Sky Race"))))
                .isNotEqualTo(Home.profile(GameFile.read(work.resolve("another/Sky Race"))));
        Launcher player = new Launcher(work).through(game.resolve("Sky-Race.sh"));
        String script = "hold right 30\nexpect player.x > 104\nget glide.fallSpeed Sky-Race.hintSeconds\nbundles";
        assertThat(succeed(player.script(script)))
                .startsWith("0.25 5\n")
                .contains("\narcade\t", "\nmenus\t")
                .doesNotContain("\ninspector\t");
        assertThat(game.resolve("Sky-Race.command")).isExecutable();
        assertThat(game.resolve("Sky-Race.bat")).content().startsWith("@echo off\r\n");
        assertPassesOverAnotherSystemsRuntime(game, player);
        assertHasNoTools(game);
        assertNamesEveryLibrary(game);
        assertThat(game.resolve("licenses/glide/feathers.jar/LICENSE")).hasContent("Free to fly");
        assertLogsACrash(player, GameFile.read(game.resolve("game")).id().orElseThrow());
    }

    private void assertPassesOverAnotherSystemsRuntime(Path game, Launcher player) throws Exception {
        Path java = game.resolve("runtime/bin/java");
        Disk.write(java, new byte[] {'M', 'Z', (byte) 0x90, 0, 3, 0, 0, 0});
        assertThat(java.toFile().setExecutable(true)).isTrue();

        assertThat(succeed(player.script("get tick"))).isEqualTo("0\n");
    }

    private static void assertHasNoTools(Path game) throws IOException {
        assertThat(Home.filesIn(game.resolve("game"), ""))
                .extracting(file -> file.getFileName().toString())
                .contains("game.toml", "levels", "art")
                .doesNotContain("src", "target", "pom.xml", ".mvn");
        for (Path jar : Home.filesIn(game.resolve("lib"), ".jar")) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                assertThat(zip.stream().map(ZipEntry::getName))
                        .as(jar.toString())
                        .noneMatch(name ->
                                name.matches("(aQute|picocli|org/eclipse/aether|dev/hotcart/(cli|bnd))/.*\\.class"));
            }
        }
    }

    private static void assertNamesEveryLibrary(Path game) throws IOException {
        List<String> named = Files.readAllLines(game.resolve("licenses/NOTICES.txt")).stream()
                .filter(line -> line.matches("\\S+\\* .*"))
                .map(line -> line.substring(0, line.indexOf('*')))
                .toList();
        assertThat(Home.filesIn(game.resolve("lib"), ".jar"))
                .isNotEmpty()
                .allMatch(
                        jar -> named.stream().anyMatch(jar.getFileName().toString()::startsWith), "is in the notices");
        assertThat(game.resolve("licenses"))
                .isDirectoryRecursivelyContaining("glob:**/hotcart-*/LICENSE")
                .isDirectoryRecursivelyContaining("glob:**/slf4j-*/LICENSE.txt");
    }

    private void assertLogsACrash(Launcher player, String id) throws Exception {
        Path log = work.resolve("config/hotcart/" + id + "/crash.log");
        assertThat(log).doesNotExist();
        new TestBundle("faulty")
                .registering("registry.system(\"fail\", Phase.THINK, world -> List.of().get(7));")
                .build(work.resolve("faulty.jar"), List.of());

        Launcher.Result crash = player.script("swap faulty.jar\nwait 1");

        assertThat(crash.status()).isEqualTo(1);
        assertThat(crash.err()).contains(log.toString());
        assertThat(log).content().contains("glide 0.1.0", "IndexOutOfBoundsException", "Addon.java:2");
    }

    @Test
    void aGameThatUsesAFileOutsideItsFolderIsNotExported() throws Exception {
        Path game = Files.createDirectory(work.resolve("game"));
        Files.writeString(game.resolve("game.toml"), "level = 'first.tmx'\nbundles = 'arcade'");
        String sky = "<imagelayer id='9'><image source='" + home.resolve("game/art/sky.png") + "'/></imagelayer>";
        Files.writeString(game.resolve("first.tmx"), Playing.yard(40).xml().replace("</map>", sky + "</map>"));

        Launcher.Result result = launcher().run("export", "game", "game.zip");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("first.tmx uses", "sky.png", "inside the game's folder");
        assertThat(work.resolve("game.zip")).doesNotExist();
    }

    @Test
    void anExportPlaysWithTheClassDefaultsOfItsTiledProject() throws Exception {
        Files.writeString(work.resolve("above.tiled-project"), """
                {"propertyTypes": [{"id": 1, "name": "walker", "type": "class", "members": [
                  {"name": "health", "type": "int", "value": 7}]}]}""");
        Path game = Files.createDirectory(work.resolve("game"));
        Files.writeString(game.resolve("game.toml"), "level = 'first.tmx'\nbundles = 'arcade'");
        Files.writeString(
                game.resolve("first.tmx"),
                Playing.yard(40).point("walker", 300, 100).xml());

        hotcart("export", "game", "game.zip");

        Path packed = unzip(work.resolve("game.zip"), folder.resolve("player"));
        Launcher player = new Launcher(work).through(packed.resolve("game.sh"));
        assertThat(succeed(player.script("get walker.health"))).isEqualTo("7\n");
    }

    @Test
    void theDemoGameOpensItsWindowOnTheRuntimeThatItCarries() throws Exception {
        Launcher.Result exported =
                launcher().run("export", "--runtime", home.resolve("game").toString(), "demo.zip");
        succeed(exported);
        Path game = unzip(work.resolve("demo.zip"), work.resolve("A player's games"));
        if (OS.LINUX.isCurrentOs()) {
            String linked = succeed(new Launcher(work).through(Path.of("ldd")).run(game + "/runtime/lib/liblcms.so"));
            assertThat(exported.err().contains("liblcms2.so")).isEqualTo(linked.contains("liblcms2.so"));
        }
        Launcher player = new Launcher(work)
                .through(Home.filesIn(game, ".sh").get(0))
                .with("JAVA_HOME", work.resolve("no Java here").toString());

        assertThat(game.resolve("runtime/release"))
                .content()
                .contains("java.base")
                .doesNotContain("compiler");
        succeed(player.run("run", game.resolve("game/recordings/castle.script").toString()));

        Launcher.needsWindow();
        Launcher.needs(XServer.hasTools(), "xdotool and xwd");
        Closeable display = Launcher.takeDisplay();
        Process process = player.start();
        try (display) {
            XServer.focus(GameFile.read(game.resolve("game")).name()).awaitColours(8);
        } finally {
            process.destroy();
            process.waitFor();
        }
        assertThat(work.resolve("err.txt")).content().doesNotContain("ERROR");
    }

    @Test
    void aNewAddOnPassesItsTestUnderMavenWhichMakesTheSameJarOfItsLibraries() throws Exception {
        hotcart("new", "addon", "Soft landing");
        Path project = work.resolve("Soft landing");
        for (String kind : List.of("sources", "javadoc")) {
            assertThat(project.resolve(".mvn/repository/dev/hotcart/hotcart-api"))
                    .isDirectoryRecursivelyContaining("glob:**/hotcart-api-*-" + kind + ".jar");
        }
        Path shared = useLibraries(project);
        Path repository = repositoryWithoutHotcart();
        String local = "-Dmaven.repo.local=" + repository;

        Launcher.Result built = launcher().with("HOTCART_OPTS", local).run("build", "Soft landing");
        String jar = succeed(built).strip();
        hotcart("publish", jar, "--repo", "ours");
        Files.delete(Path.of(jar));
        Launcher.Result maven = new Launcher(work)
                .through(Path.of(System.getProperty("maven.home"), "bin/mvn"))
                .with("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
                .run("-B", "-ntp", "-f", "Soft landing", local, "verify");
        // JUnit would warn about each link that it had to delete.
        Home.filesIn(repository, "").forEach(link -> link.toFile().delete());

        assertThat(succeed(maven)).contains("Tests run: 1, Failures: 0, Errors: 0, Skipped: 0");
        assertThat(hotcart("publish", jar, "--repo", "ours")).contains("already");
        Path script = project.resolve("try.script");
        Files.writeString(script, "swap " + shared.getFileName() + "\n" + Files.readString(script));
        hotcart("run", script.toString());
    }

    /** Has the add-on embed a library with one of its own, and import from a third, which it returns. */
    private Path useLibraries(Path project) throws IOException {
        MavenFolder libraries = new MavenFolder(project.resolve(".mvn/repository"), folder.resolve("scratch"));
        libraries.library("deep", "core", "return 1;");
        libraries.library("top", "core", "return deep.Value.get();", "deep:core:runtime");
        Path shared = Files.copy(libraries.bundle("tally", "tally", "return 1;"), project.resolve("tally.jar"));
        Path pom = project.resolve("pom.xml");
        String entries = MavenFolder.dependencies("top:core:compile", "tally:tally:provided");
        Files.writeString(pom, Files.readString(pom).replaceFirst("</dependencies>", entries + "$0"));
        try (Stream<Path> files = Files.walk(project.resolve("src/main/java"))) {
            Path source = files.filter(Files::isRegularFile).findFirst().orElseThrow();
            Developing.replace(source, "0.5", "0.5 * top.Value.get() * tally.Value.get()");
        }
        return shared;
    }

    /** Links to all that Maven has downloaded, so that it needs no network and neither finds nor leaves our jars. */
    private Path repositoryWithoutHotcart() throws IOException {
        Path real = Path.of(System.getProperty("maven.repository"));
        Path links = Files.createDirectory(folder.resolve("m2"));
        for (Path group : Home.filesIn(real, "")) {
            if (!group.endsWith("dev")) {
                Files.createSymbolicLink(links.resolve(group.getFileName()), group);
            }
        }
        return links;
    }

    private Launcher launcher() {
        return new Launcher(work).through(home.resolve("bin/hotcart")).with("HOTCART_OPTS", "-XX:TieredStopAtLevel=1");
    }

    private String hotcart(String... arguments) throws Exception {
        return succeed(launcher().run(arguments));
    }

    private static String succeed(Launcher.Result result) {
        assertThat(result.status()).as(result.out() + result.err()).isZero();
        return result.out();
    }

    /** Unpacks with the permissions that the zip gives, and returns the one folder that it holds. */
    static Path unzip(Path file, Path into) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("enablePosixFileAttributes", true));
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path copy = into.resolve(entry.toString().substring(1));
                Files.createDirectories(copy.getParent());
                Files.copy(entry, copy);
                Files.setPosixFilePermissions(copy, Files.getPosixFilePermissions(entry));
            }
        }
        assertThat(Home.filesIn(into, "")).hasSize(1);
        return Home.filesIn(into, "").get(0);
    }

    private static Map<Path, FileTime> times(Path root) throws IOException {
        Map<Path, FileTime> times = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.toList()) {
                times.put(path, Files.getLastModifiedTime(path));
            }
        }
        return times;
    }
}
