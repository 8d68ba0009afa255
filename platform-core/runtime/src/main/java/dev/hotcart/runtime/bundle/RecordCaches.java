package dev.hotcart.runtime.bundle;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Proxy;
import java.lang.runtime.ObjectMethods;
import java.util.List;

/**
 * The JDK remembers the types in the last record whose {@code equals}, {@code hashCode} or {@code toString} it has
 * linked, and so keeps their bundle in memory. Linking those methods for another type makes it forget.
 */
final class RecordCaches {
    /** It has a loader of its own, because JDK 25 remembers types from the class path apart from a bundle's. */
    private static final Class<?> HARMLESS = Proxy.newProxyInstance(
                    new ClassLoader() {}, new Class<?>[0], (proxy, method, arguments) -> null)
            .getClass();

    private RecordCaches() {}

    static void forgetBundles() {
        MethodHandle getter = MethodHandles.identity(HARMLESS);
        try {
            for (String method : List.of("equals", "hashCode", "toString")) {
                ObjectMethods.bootstrap(MethodHandles.lookup(), method, MethodHandle.class, HARMLESS, "self", getter);
            }
        } catch (Throwable impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
