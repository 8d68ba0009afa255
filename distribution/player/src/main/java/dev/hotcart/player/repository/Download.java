package dev.hotcart.player.repository;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.game.ModPolicy;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** Fetches one file from a web server, whole, through redirects and proxies. Interrupting the thread stops it. */
final class Download {
    /** The most that an index or a jar may weigh, in bytes. */
    static final int LARGEST = 64 << 20;

    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final int MOST_REDIRECTS = 10;
    private static final int OK = 200;
    private static final long POLL_MILLIS = 50;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(PATIENCE)
            .proxy(new Proxies(System.getenv(), ProxySelector.getDefault()))
            .build();
    private final ByteArrayOutputStream content = new ByteArrayOutputStream();
    private final LongConsumer progress;
    private volatile long promised = -1;

    private Download(LongConsumer progress) {
        this.progress = progress;
    }

    /** @param progress is told how many bytes have come so far */
    static byte[] of(URI file, LongConsumer progress) {
        try {
            return new Download(progress).follow(file);
        } catch (IOException | IllegalArgumentException e) {
            throw new Problem(
                    file + " cannot be downloaded: " + e.getMessage() + "; check the address, and try again", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Problem("the download of " + file + " was stopped", e);
        }
    }

    private byte[] follow(URI file) throws IOException, InterruptedException {
        URI address = file;
        for (int hops = 0; hops <= MOST_REDIRECTS; hops++) {
            content.reset();
            HttpResponse<Void> response = send(address);
            if (response.statusCode() == OK) {
                progress.accept(content.size());
                return content.toByteArray();
            }
            Optional<String> location = response.headers().firstValue("Location");
            if (!REDIRECTS.contains(response.statusCode()) || location.isEmpty()) {
                throw new IOException("the server answered with the status " + response.statusCode());
            }
            address = redirected(address, location.get());
        }
        throw new IOException("it is redirected more than " + MOST_REDIRECTS + " times");
    }

    /** Where a redirect leads. It may not lead from a secure address to one that is less so. */
    static URI redirected(URI from, String location) throws IOException {
        URI to = from.resolve(location.replace(" ", "%20"));
        boolean leavesHttps = "https".equalsIgnoreCase(from.getScheme()) && !"https".equalsIgnoreCase(to.getScheme());
        if (leavesHttps || (ModPolicy.isSecure(from) && !ModPolicy.isSecure(to))) {
            throw new IOException("it is redirected to " + to + ", which is not https");
        }
        return to;
    }

    /** The client has no limit for a body's size or for its pauses, so this watches for both. */
    private HttpResponse<Void> send(URI address) throws IOException, InterruptedException {
        CompletableFuture<HttpResponse<Void>> response =
                client.sendAsync(HttpRequest.newBuilder(address).build(), this::receive);
        try {
            int seen = 0;
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            while (true) {
                Optional<HttpResponse<Void>> whole = await(response);
                if (Math.max(promised, content.size()) > LARGEST) {
                    throw new Problem(address + " is larger than " + (LARGEST >> 20) + " MB, the limit for a download");
                }
                if (whole.isPresent()) {
                    return whole.get();
                }
                if (content.size() > seen) {
                    seen = content.size();
                    deadline = System.nanoTime() + PATIENCE.toNanos();
                    progress.accept(seen);
                } else if (System.nanoTime() - deadline > 0) {
                    throw new IOException("the server has sent nothing for " + PATIENCE.toSeconds() + " seconds");
                }
            }
        } finally {
            response.cancel(true);
        }
    }

    private HttpResponse.BodySubscriber<Void> receive(HttpResponse.ResponseInfo head) {
        if (head.statusCode() != OK) {
            return HttpResponse.BodySubscribers.discarding();
        }
        promised = head.headers().firstValueAsLong("Content-Length").orElse(-1);
        return HttpResponse.BodySubscribers.ofByteArrayConsumer(
                bytes -> bytes.filter(more -> content.size() <= LARGEST).ifPresent(content::writeBytes));
    }

    private Optional<HttpResponse<Void>> await(CompletableFuture<HttpResponse<Void>> response)
            throws IOException, InterruptedException {
        try {
            return Optional.of(response.get(POLL_MILLIS, TimeUnit.MILLISECONDS));
        } catch (TimeoutException notYet) {
            return Optional.empty();
        } catch (ExecutionException e) {
            throw new IOException(cause(e), e);
        }
    }

    /** Many of the client's failures have no message. */
    private String cause(ExecutionException failure) {
        List<Throwable> causes = Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .skip(1)
                .toList();
        if (causes.stream().anyMatch(UnresolvedAddressException.class::isInstance)) {
            return "the host is unknown";
        }
        if (causes.stream().anyMatch(ConnectException.class::isInstance)) {
            return "the server does not answer";
        }
        return content.size() < promised
                ? "it broke off after " + content.size() + " of " + promised + " bytes"
                : causes.stream()
                        .flatMap(each -> Stream.ofNullable(each.getMessage()))
                        .findFirst()
                        .orElse("the connection has failed");
    }
}
