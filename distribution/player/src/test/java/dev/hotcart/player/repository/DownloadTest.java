package dev.hotcart.player.repository;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.hotcart.api.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPOutputStream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fetches from real servers on loopback. */
class DownloadTest {
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    private static final byte[] INDEX = """
            <repository><resource>
              <capability namespace="osgi.identity"><attribute name="osgi.identity" value="addon.wind"/>
                <attribute name="version" type="Version" value="1.2.0"/></capability>
              <capability namespace="osgi.content"><attribute name="osgi.content" value="00"/>
                <attribute name="url" value="wind.jar"/></capability>
            </resource></repository>""".getBytes(UTF_8);

    private final List<String> asked = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private URI root;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(ANY_PORT, 0);
        server.start();
        root = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void send(HttpExchange exchange, byte[] body) throws IOException {
        asked.add(exchange.getRequestURI().toString());
        try (exchange) {
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private void redirect(String path, int status, String to) {
        server.createContext(path, exchange -> {
            try (exchange) {
                exchange.getResponseHeaders().add("Location", to);
                exchange.sendResponseHeaders(status, -1);
            }
        });
    }

    @Test
    void aGzippedIndexIsFoundThroughRedirectsAndKeepsItsAddress() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(INDEX);
        }
        redirect("/old/", 308, "/between");
        redirect("/between", 302, "new/index.xml.gz");
        redirect("/loop", 307, "/loop");
        server.createContext("/new/index.xml.gz", exchange -> send(exchange, packed.toByteArray()));
        Location location = Location.of(root + "old/index.xml.gz", Path.of(""));

        assertThat(Index.read(location)).singleElement().satisfies(offer -> {
            assertThat(offer.url()).isEqualTo(root.resolve("old/wind.jar"));
            assertThat(offer.hasCode()).as("an index that does not say").isTrue();
        });
        assertThat(Location.of(location.from(Path.of("")), Path.of(""))).isEqualTo(location);
        assertThatThrownBy(() -> Download.of(root.resolve("loop"), bytes -> {}))
                .hasMessageContaining("more than 10 times");
    }

    @Test
    void aRedirectMayLeadToHttpsButNotBack(@TempDir Path folder) throws Exception {
        SSLContext usual = SSLContext.getDefault();
        SSLContext own = selfSigned(folder.resolve("keys.p12"));
        HttpsServer secure = HttpsServer.create(ANY_PORT, 0);
        secure.setHttpsConfigurator(new HttpsConfigurator(own));
        secure.createContext("/", exchange -> send(exchange, INDEX));
        secure.start();
        URI address = URI.create("https://127.0.0.1:" + secure.getAddress().getPort() + "/index.xml");
        redirect("/", 301, address.toString());
        try {
            assertThatThrownBy(() -> Download.of(root, bytes -> {}))
                    .as("an unknown certificate")
                    .isInstanceOf(Problem.class);
            SSLContext.setDefault(own);
            assertThat(Download.of(root, bytes -> {})).isEqualTo(INDEX);
        } finally {
            SSLContext.setDefault(usual);
            secure.stop(0);
        }
        assertThatThrownBy(() -> Download.redirected(address, root.toString())).hasMessageContaining("not https");
        assertThatThrownBy(() -> Download.redirected(root, "http://mods.example/"))
                .hasMessageContaining("not https");
    }

    private static SSLContext selfSigned(Path file) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin/keytool").toString(), "-keystore", file.toString()));
        command.addAll(
                List.of("-genkeypair -keyalg EC -storepass unused -dname CN=test -ext san=ip:127.0.0.1".split(" ")));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
        KeyStore store = KeyStore.getInstance(file.toFile(), "unused".toCharArray());
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(store, "unused".toCharArray());
        TrustManagerFactory trusted = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trusted.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), trusted.getTrustManagers(), null);
        return context;
    }

    @Test
    void javasProxyIsUsed() {
        server.createContext("/", exchange -> send(exchange, INDEX));
        ProxySelector usual = ProxySelector.getDefault();
        ProxySelector.setDefault(ProxySelector.of(server.getAddress()));
        try {
            assertThat(Download.of(root.resolve("index.xml"), bytes -> {})).isEqualTo(INDEX);
        } finally {
            ProxySelector.setDefault(usual);
        }
        assertThat(asked).as("a proxy is asked for the whole address").containsExactly(root + "index.xml");
    }

    @Test
    void theEnvironmentChoosesAProxyForAllButLoopbackAndWhatItExempts() {
        Proxies proxies =
                new Proxies(Map.of("HTTPS_PROXY", "gate.example:3128", "no_proxy", "a.example, .near.example"), null);

        assertThat(proxies.select(URI.create("https://extra.example/")))
                .containsExactly(new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved("gate.example", 3128)));
        for (String direct : List.of(
                "https://mods.near.example/", "https://a.example/", "https://localhost/", "http://extra.example/")) {
            assertThat(proxies.select(URI.create(direct))).containsExactly(Proxy.NO_PROXY);
        }
    }

    @Test
    void aFileThatIsTooLargeIsRefusedBeforeItArrives() {
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, Download.LARGEST + 1L);
            exchange.getResponseBody().write(INDEX);
            exchange.getResponseBody().flush();
        });

        assertThatThrownBy(() -> Download.of(root, bytes -> {})).hasMessageContaining("larger than 64 MB");
    }
}
