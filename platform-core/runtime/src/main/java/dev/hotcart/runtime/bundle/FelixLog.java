package dev.hotcart.runtime.bundle;

import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Sends Felix's own log to SLF4J. */
final class FelixLog extends org.apache.felix.framework.Logger {
    private static final org.slf4j.Logger LOG = LoggerFactory.getLogger("org.apache.felix.framework");

    @Override
    protected void doLog(int level, String message, @Nullable Throwable thrown) {
        Level ours = switch (level) {
            case LOG_ERROR -> Level.ERROR;
            case LOG_WARNING -> Level.WARN;
            case LOG_INFO -> Level.INFO;
            default -> Level.DEBUG;
        };
        LOG.atLevel(ours).setCause(thrown).log(message);
    }
}
