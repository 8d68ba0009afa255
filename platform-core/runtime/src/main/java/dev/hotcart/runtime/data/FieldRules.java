package dev.hotcart.runtime.data;

import dev.hotcart.api.Finite;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/** Finds the values that the fields of one class do not allow. While there are none, it allocates nothing. */
final class FieldRules {
    private final Supplier<Object> fresh;
    private final Runnable changed;
    private final StructCodec.Member[] nested;
    private Field[] finite;

    /** Reading annotations is slow, so a field stays here until a null in it turns out to be allowed. */
    private Field[] strict;

    /** @param changed is told when a rule is waived, which outdates any {@link #screen} */
    FieldRules(List<StructCodec.Member> members, Supplier<Object> fresh, Runnable changed) {
        this.changed = changed;
        this.fresh = fresh;
        this.nested =
                members.stream().filter(member -> member.codec().hasFields()).toArray(StructCodec.Member[]::new);
        this.finite = members.stream()
                .filter(member ->
                        member.primitive() != null && member.primitive().isDecimal())
                .map(StructCodec.Member::field)
                .filter(field -> field.isAnnotationPresent(Finite.class))
                .toArray(Field[]::new);
        this.strict = members.stream()
                .filter(member -> member.primitive() == null)
                .map(StructCodec.Member::field)
                .toArray(Field[]::new);
    }

    boolean isEmpty() {
        return finite.length + strict.length + nested.length == 0;
    }

    boolean hasFinite() {
        return finite.length > 0;
    }

    MethodHandle screen() throws ReflectiveOperationException {
        return FieldScreen.of(finite, strict, nested);
    }

    @Nullable
    Flaw flaw(Object owner) {
        try {
            Flaw flaw = ownFlaw(owner);
            for (int i = 0; flaw == null && i < nested.length; i++) {
                Object value = nested[i].field().get(owner);
                flaw = value == null ? null : nested[i].codec().flaw(value);
                flaw = flaw == null ? null : flaw.inside(nested[i].name());
            }
            return flaw;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private @Nullable Flaw ownFlaw(Object owner) throws IllegalAccessException {

        for (Field field : finite) {
            if (!Double.isFinite(field.getDouble(owner))) {
                return new Flaw(field.getName(), String.valueOf(field.getDouble(owner)), () -> waive(field));
            }
        }
        for (Field field : strict) {
            if (FieldScreen.holdsNull(field.get(owner)) && !allowsNull(field)) {
                return new Flaw(field.getName(), "null", () -> waive(field));
            }
        }
        return null;
    }

    private boolean allowsNull(Field field) throws IllegalAccessException {
        boolean allowed = !isNullMarked(field.getDeclaringClass())
                || field.getAnnotatedType().toString().contains(Nullable.class.getName())
                || field.get(fresh.get()) == null;
        if (allowed) {
            waive(field);
        }
        return allowed;
    }

    private static boolean isNullMarked(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return type.isAnnotationPresent(NullMarked.class)
                || (outer == null ? type.getPackage().isAnnotationPresent(NullMarked.class) : isNullMarked(outer));
    }

    private void waive(Field field) {

        finite = Stream.of(finite).filter(other -> !other.equals(field)).toArray(Field[]::new);
        strict = Stream.of(strict).filter(other -> !other.equals(field)).toArray(Field[]::new);
        changed.run();
    }
}
