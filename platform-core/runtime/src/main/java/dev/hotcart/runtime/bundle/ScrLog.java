package dev.hotcart.runtime.bundle;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.service.log.FormatterLogger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Gives SCR the OSGi log service that it looks for, backed by SLF4J. Without one it prints to standard output. */
final class ScrLog implements BundleActivator {
    private static final Logger LOG = LoggerFactory.getLogger("org.apache.felix.scr");

    @Override
    public void start(BundleContext context) {
        FormatterLogger logger = proxy(FormatterLogger.class, (self, method, arguments) -> log(method, arguments));
        var type = org.osgi.service.log.LoggerFactory.class;
        context.registerService(type, proxy(type, (self, method, arguments) -> logger), null);
    }

    @Override
    public void stop(BundleContext context) {
        // The framework withdraws the service.
    }

    /** OSGi's logger has five overloads for each of six levels, and all take a message first. */
    private static @Nullable Object log(Method method, @Nullable Object @Nullable [] arguments) {
        Level level = switch (method.getName()) {
            case "error", "isErrorEnabled" -> Level.ERROR;
            case "warn", "isWarnEnabled" -> Level.WARN;
            case "debug", "isDebugEnabled" -> Level.DEBUG;
            case "trace", "isTraceEnabled" -> Level.TRACE;
            default -> Level.INFO;
        };
        if (arguments == null) {
            return method.getReturnType() == boolean.class ? (Object) LOG.isEnabledForLevel(level) : LOG.getName();
        }
        Throwable cause = arguments[arguments.length - 1] instanceof Throwable thrown ? thrown : null;
        LOG.atLevel(level).setCause(cause).log(String.valueOf(arguments[0]));
        return null;
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        Object identity = new Object();
        InvocationHandler whole = (self, method, arguments) -> switch (method.getName()) {
            case "equals" -> self == arguments[0];
            case "hashCode", "toString" -> method.invoke(identity);
            default -> handler.invoke(self, method, arguments);
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, whole));
    }
}
