package dev.hotcart.runtime.data;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.List;

/**
 * Makes a class of the same code as another. The JIT specialises each copy by itself, for the constants that it holds and the code
 * that it calls. A copy is unloaded with its last instance.
 */
public final class ClassCopy {
    private ClassCopy() {}

    /**
     * An instance of a new copy of a top-level class.
     *
     * @param lookup of a class in the template's package
     * @param constants what the copy gets from {@link MethodHandles#classDataAt}
     */
    public static Object of(Class<?> template, MethodHandles.Lookup lookup, List<?> constants) {
        try (InputStream code = requireNonNull(template.getResourceAsStream(template.getSimpleName() + ".class"))) {
            Constructor<?> constructor = lookup.defineHiddenClassWithClassData(code.readAllBytes(), constants, true)
                    .lookupClass()
                    .getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
