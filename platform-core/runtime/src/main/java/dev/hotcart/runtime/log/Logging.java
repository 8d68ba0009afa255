package dev.hotcart.runtime.log;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.spi.FilterReply;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;
import org.slf4j.bridge.SLF4JBridgeHandler;

/** Sets up Logback in code, which starts faster than XML. Logback finds it as a service. */
public final class Logging extends ContextAwareBase implements Configurator {
    private static final String ROOT = org.slf4j.Logger.ROOT_LOGGER_NAME;

    private static final ThreadLocal<Boolean> QUIET = ThreadLocal.withInitial(() -> false);

    /** Stops a listener. */
    public interface Subscription extends AutoCloseable {
        @Override
        void close();
    }

    @Override
    public ExecutionStatus configure(LoggerContext context) {
        listen(
                context,
                line -> System.err.println(line.format(context.getLogger(ROOT).isDebugEnabled())));
        setLevels(context, false);
        context.addTurboFilter(new TurboFilter() {
            @Override
            public FilterReply decide(
                    Marker marker,
                    ch.qos.logback.classic.Logger logger,
                    Level level,
                    String format,
                    Object[] arguments,
                    Throwable thrown) {
                return QUIET.get() ? FilterReply.DENY : FilterReply.NEUTRAL;
            }
        });
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        SLF4JBridgeHandler.install();
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    /** Adds detail, the libraries' own chatter, and stack traces. */
    public static void verbose(boolean verbose) {
        setLevels(context(), verbose);
    }

    /** Does some work without logging what it says, as for a replay of what has been said already. */
    public static <T> T quietly(Supplier<T> work) {
        boolean before = QUIET.get();
        QUIET.set(true);
        try {
            return work.get();
        } finally {
            QUIET.set(before);
        }
    }

    /** Logs something that is said only once, even in the middle of work that is done {@link #quietly}. */
    public static void aloud(Runnable saying) {
        boolean before = QUIET.get();
        QUIET.set(false);
        try {
            saying.run();
        } finally {
            QUIET.set(before);
        }
    }

    public static void quietly(Runnable work) {
        quietly(() -> {
            work.run();
            return true;
        });
    }

    /** Hands every line to a listener as well, on the thread that logged it. */
    public static Subscription listen(Consumer<LogLine> listener) {
        return listen(context(), listener);
    }

    private static LoggerContext context() {
        return (LoggerContext) LoggerFactory.getILoggerFactory();
    }

    private static void setLevels(LoggerContext context, boolean verbose) {
        context.getLogger(ROOT).setLevel(verbose ? Level.DEBUG : Level.INFO);
        context.getLogger("com.jme3").setLevel(verbose ? Level.INFO : Level.WARN);
        context.getLogger("aQute").setLevel(Level.WARN);
        // Its detail would show the passwords of Maven repositories.
        context.getLogger("org.apache.http").setLevel(Level.WARN);
        context.getLogger("org.eclipse.aether").setLevel(verbose ? Level.INFO : Level.WARN);
        // A damaged font gets one clear message of our own.
        context.getLogger("org.apache.fontbox").setLevel(verbose ? Level.INFO : Level.OFF);
        // Their errors are about bundles that are being refused, which gets one clear message of our own.
        context.getLogger("org.apache.felix").setLevel(verbose ? Level.INFO : Level.OFF);
    }

    private static Subscription listen(LoggerContext context, Consumer<LogLine> listener) {
        AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                listener.accept(LogLine.of(event));
            }
        };
        appender.setContext(context);
        appender.start();
        context.getLogger(ROOT).addAppender(appender);
        return () -> context.getLogger(ROOT).detachAppender(appender);
    }
}
