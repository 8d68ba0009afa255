package dev.hotcart.runtime.bundle;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.runtime.ObjectMethods;
import java.util.List;

/**
 * JDK 17 remembers the field type of the last record whose {@code equals}, {@code hashCode} or {@code toString} it has
 * linked, and so keeps that type's bundle in memory. Linking another record's makes it forget.
 */
final class RecordCaches {
    private RecordCaches() {}

    private record Harmless(String text) {}

    static void forgetBundles() {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        try {
            MethodHandle getter = lookup.findVirtual(Harmless.class, "text", MethodType.methodType(String.class));
            for (String method : List.of("equals", "hashCode", "toString")) {
                ObjectMethods.bootstrap(lookup, method, MethodHandle.class, Harmless.class, "text", getter);
            }
        } catch (Throwable impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
