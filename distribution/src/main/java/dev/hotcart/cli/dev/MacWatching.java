package dev.hotcart.cli.dev;

import io.methvin.watcher.hashing.FileHasher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import io.methvin.watchservice.MacOSXListeningWatchService;
import org.jspecify.annotations.Nullable;

/** The watcher's own settings for macOS, less the half second for which it would have the system hold events back. */
record MacWatching(@Override FileTreeVisitor fileTreeVisitor) implements MacOSXListeningWatchService.Config {
    private static final double LATENCY_SECONDS = 0.005;

    @Override
    public double latency() {
        return LATENCY_SECONDS;
    }

    @Override
    public @Nullable FileHasher fileHasher() {
        return null;
    }
}
