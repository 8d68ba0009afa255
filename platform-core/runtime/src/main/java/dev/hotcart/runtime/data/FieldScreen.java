package dev.hotcart.runtime.data;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells, through one method handle, whether {@link FieldRules} need look at an object's own fields at all. */
final class FieldScreen {
    private static final MethodType TEST = MethodType.methodType(boolean.class, Object.class);

    private final MethodHandle suspect;

    FieldScreen(Field[] finite, Field[] strict) {
        try {
            List<MethodHandle> tests = new ArrayList<>();
            for (Field field : finite) {
                tests.add(test(field, "isNotFinite", double.class));
            }
            for (Field field : strict) {
                tests.add(test(
                        field, List.class.isAssignableFrom(field.getType()) ? "holdsNull" : "isNull", Object.class));
            }
            this.suspect = any(tests);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    boolean isSuspect(Object owner) {
        try {
            return (boolean) suspect.invokeExact(owner);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable checked) {
            throw new IllegalStateException(checked);
        }
    }

    private static MethodHandle test(Field field, String name, Class<?> wide) throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        return MethodHandles.filterReturnValue(
                lookup.unreflectGetter(field).asType(TEST.changeReturnType(wide)),
                lookup.findStatic(FieldScreen.class, name, TEST.changeParameterType(0, wide)));
    }

    private static MethodHandle any(List<MethodHandle> tests) throws ReflectiveOperationException {
        if (tests.size() < 2) {
            return tests.isEmpty() ? MethodHandles.empty(TEST) : tests.get(0);
        }
        int half = tests.size() / 2;
        MethodHandle or = MethodHandles.lookup()
                .findStatic(
                        Boolean.class, "logicalOr", MethodType.methodType(boolean.class, boolean.class, boolean.class));
        return MethodHandles.permuteArguments(
                MethodHandles.filterArguments(
                        or, 0, any(tests.subList(0, half)), any(tests.subList(half, tests.size()))),
                TEST,
                0,
                0);
    }

    static boolean isNotFinite(double number) {
        return !Double.isFinite(number);
    }

    static boolean isNull(@Nullable Object value) {
        return value == null;
    }

    static boolean holdsNull(@Nullable Object value) {
        if (value instanceof List<?> list) {
            for (int i = 0; i < list.size(); i++) {
                if (list.get(i) == null) {
                    return true;
                }
            }
        }
        return value == null;
    }
}
