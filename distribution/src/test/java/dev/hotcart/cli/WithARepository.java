package dev.hotcart.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.data.Canonical;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** A game, and a repository in a folder that a real web server on loopback also serves. */
abstract class WithARepository {
    @TempDir
    Path folder;

    Path repository;
    Path game;
    HttpServer server;
    String url;
    final List<String> requests = new CopyOnWriteArrayList<>();

    /** How many bytes of each jar the server sends before it hangs up, or -1 for all. */
    volatile int cutAfter = -1;

    @BeforeEach
    void serve() throws IOException {
        System.setProperty("hotcart.bundles", Launcher.bundles().toString());
        repository = folder.resolve("our add-ons");
        game = newGame("my game");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/addons/", this::answer);
        server.start();
        url = "http://127.0.0.1:" + server.getAddress().getPort() + "/addons";
    }

    private void answer(HttpExchange exchange) throws IOException {
        String name = exchange.getRequestURI().getPath().substring("/addons/".length());
        requests.add(name);
        try (exchange) {
            if (!Files.isRegularFile(repository.resolve(name))) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            byte[] bytes = Files.readAllBytes(repository.resolve(name));
            exchange.sendResponseHeaders(200, bytes.length);
            exchange.getResponseBody()
                    .write(bytes, 0, cutAfter >= 0 && name.endsWith(".jar") ? cutAfter : bytes.length);
        }
    }

    @AfterEach
    void stop() {
        server.stop(0);
        System.clearProperty("hotcart.bundles");
    }

    void assertRefused(String message, String... names) throws IOException {
        Map<Path, String> before = contents(folder);
        assertThatThrownBy(() -> add(names)).isInstanceOf(Problem.class).hasMessageContaining(message);
        assertThat(contents(folder)).isEqualTo(before);
    }

    static Map<Path, String> contents(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.collect(Collectors.toMap(
                    file -> file,
                    file -> Files.isDirectory(file) ? "" : Canonical.checksum(new FileAsset(file).bytes())));
        }
    }

    Path newGame(String name) {
        Disk.write(folder.resolve(name).resolve("game.toml"), "bundles = ['physics']".getBytes(UTF_8));
        return folder.resolve(name);
    }

    static String needsWeather(String range) {
        return "Import-Package: java.util,javax.imageio,dev.hotcart.api,dev.hotcart.basics.api.actor,weather.api;version=\""
                + range + "\"";
    }

    void publishWeather() throws IOException {
        publish("weather", "1.0.0", "Export-Package: weather.api;version=1.0.0");
        publish("weather", "2.0.0", "Export-Package: weather.api;version=2.0.0");
    }

    /** Publishes a contract that is only a manifest. */
    String publish(String name, String version, String... headers) throws IOException {
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.putValue("Manifest-Version", "1.0");
        main.putValue("Bundle-SymbolicName", "addon." + name);
        main.putValue("Bundle-ManifestVersion", "2");
        main.putValue("Bundle-Version", version);
        main.putValue("Export-Package", name + ".nothing");
        Stream.of(headers).map(header -> header.split(": ", 2)).forEach(header -> main.putValue(header[0], header[1]));
        Path jar = folder.resolve("built.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            ZipEntry entry = new ZipEntry(JarFile.MANIFEST_NAME);
            entry.setTime(0);
            zip.putNextEntry(entry);
            manifest.write(zip);
        }
        return run("publish", jar.toString(), "--repo", repository.toString());
    }

    String add(String... names) {
        return run(Stream.concat(Stream.of("add", "--game", game.toString(), "--repo", url), Stream.of(names))
                .toArray(String[]::new));
    }

    static String run(String... arguments) {
        CommandLine.ParseResult parsed = new CommandLine(Main.class)
                .addSubcommand(Commands.neededFor(arguments).get(0))
                .parseArgs(arguments);
        PrintStream usual = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            ((Runnable) parsed.subcommand().commandSpec().userObject()).run();
        } finally {
            System.setOut(usual);
        }
        return printed.toString(UTF_8);
    }
}
