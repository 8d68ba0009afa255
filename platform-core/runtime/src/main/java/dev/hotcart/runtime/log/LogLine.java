package dev.hotcart.runtime.log;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleReference;
import org.slf4j.event.Level;

/**
 * One entry of the log.
 *
 * @param source a bundle's short name, or {@code hotcart}, {@code felix} or {@code jme}
 * @param trace a stack trace, or an empty string
 */
public record LogLine(Level level, String source, String message, String trace) {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    static LogLine of(ILoggingEvent event) {
        String trace = event.getThrowableProxy() == null ? "" : ThrowableProxyUtil.asString(event.getThrowableProxy());
        return new LogLine(
                Level.valueOf(event.getLevel().toString()),
                source(event.getLoggerName()),
                event.getFormattedMessage(),
                trace);
    }

    /** The innermost bundle on the stack is the one that speaks, whatever it has called its logger. */
    private static String source(String logger) {
        if (logger.startsWith("org.apache.felix")) {
            return "felix";
        }
        if (logger.startsWith("com.jme3")) {
            return "jme";
        }
        return STACK.walk(
                        frames -> frames.map(frame -> frame.getDeclaringClass().getClassLoader())
                                .filter(BundleReference.class::isInstance)
                                .findFirst())
                .map(loader -> nameOf(((BundleReference) loader).getBundle()))
                .orElse("hotcart");
    }

    /** The container installs each version at the location {@code NAME#NUMBER}. */
    private static String nameOf(Bundle bundle) {
        return bundle.getLocation().replaceFirst("#\\d+$", "");
    }

    String format(boolean withTrace) {
        return withTrace && !trace.isEmpty() ? this + "\n" + trace.stripTrailing() : toString();
    }

    @Override
    public String toString() {
        return level + " [" + source + "] " + message;
    }
}
