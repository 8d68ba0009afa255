package dev.hotcart.player.repository;

import dev.hotcart.runtime.game.ModPolicy;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses a proxy by Java's own settings or, if they name none, by {@code https_proxy}, {@code http_proxy} and {@code no_proxy}. */
final class Proxies extends ProxySelector {
    private static final int USUAL_PORT = 80;

    private final Map<String, String> environment;
    private final @Nullable ProxySelector ofJava;

    Proxies(Map<String, String> environment, @Nullable ProxySelector ofJava) {
        this.environment = environment;
        this.ofJava = ofJava;
    }

    @Override
    public List<Proxy> select(URI address) {
        List<Proxy> chosen = ofJava == null ? List.of(Proxy.NO_PROXY) : ofJava.select(address);
        String named = variable(address.getScheme() + "_proxy");
        if (named.isEmpty() || !chosen.equals(List.of(Proxy.NO_PROXY)) || isExempt(address)) {
            return chosen;
        }
        URI proxy = URI.create(named.contains("://") ? named : "http://" + named);
        int port = proxy.getPort() < 0 ? USUAL_PORT : proxy.getPort();
        return List.of(new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.getHost(), port)));
    }

    private boolean isExempt(URI address) {
        String host = "." + address.getHost().toLowerCase(Locale.ROOT);
        return ModPolicy.isLoopback(address)
                || Stream.of(variable("no_proxy").toLowerCase(Locale.ROOT).split("[,\\s]+"))
                        .anyMatch(name -> name.equals("*") || host.endsWith("." + name.replaceFirst("^\\*?\\.", "")));
    }

    private String variable(String name) {
        return environment
                .getOrDefault(
                        name.toLowerCase(Locale.ROOT), environment.getOrDefault(name.toUpperCase(Locale.ROOT), ""))
                .strip();
    }

    @Override
    public void connectFailed(URI address, SocketAddress proxy, IOException failure) {
        // The download reports it.
    }
}
