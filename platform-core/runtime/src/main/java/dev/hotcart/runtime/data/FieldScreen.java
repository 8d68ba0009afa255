package dev.hotcart.runtime.data;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the method handle with which {@link CompiledRows} tells whether {@link FieldRules} need look at a value at all. */
final class FieldScreen {
    private static final MethodType TEST = MethodType.methodType(boolean.class, Object.class);

    private FieldScreen() {}

    static MethodHandle of(Field[] finite, Field[] strict, StructCodec.Member[] nested)
            throws ReflectiveOperationException {
        List<MethodHandle> tests = new ArrayList<>();
        for (Field field : finite) {
            tests.add(test(field, check("isNotFinite", double.class)));
        }
        for (Field field : strict) {
            tests.add(test(
                    field, check(List.class.isAssignableFrom(field.getType()) ? "holdsNull" : "isNull", Object.class)));
        }
        for (StructCodec.Member member : nested) {
            tests.add(test(
                    member.field(), check("hasFlaw", Codec.class, Object.class).bindTo(member.codec())));
        }
        return any(tests);
    }

    private static MethodHandle check(String name, Class<?>... parameters) throws ReflectiveOperationException {
        return MethodHandles.lookup()
                .findStatic(FieldScreen.class, name, MethodType.methodType(boolean.class, parameters));
    }

    private static MethodHandle test(Field field, MethodHandle check) throws IllegalAccessException {
        MethodType getter = TEST.changeReturnType(check.type().parameterType(0));
        return MethodHandles.filterReturnValue(
                MethodHandles.lookup().unreflectGetter(field).asType(getter), check);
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

    static boolean hasFlaw(Codec codec, @Nullable Object value) {
        return value != null && codec.flaw(value) != null;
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
