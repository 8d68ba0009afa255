package dev.hotcart.runtime.data;

import dev.hotcart.api.Problem;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The codec of a class or a record, field by field. */
final class StructCodec implements Codec {
    private static final Logger LOG = LoggerFactory.getLogger(StructCodec.class);

    /** Stands for a field that a stored value does not have. */
    private static final Object ABSENT = new Object();

    /** By this many values, {@link CompiledRows} would have paid for itself. Few classes get there. */
    private static final int MANY = 50_000;

    private final Constructor<?> constructor;
    private final boolean isRecord;
    private final Member[] members;
    private final Set<String> knownNames = new HashSet<>();
    private final Shape shape;
    private final FieldRules rules;
    private final Rows byReflection = new ByReflection();
    private Rows rows = byReflection;
    private int reflected;

    /** Compiling takes milliseconds, which the game's thread cannot spare. */
    private @Nullable CompletableFuture<Rows> compiling;

    /**
     * One stored field.
     *
     * @param primitive the field's type, if it can be read without boxing
     * @param parameter its place in a record's constructor
     */
    record Member(
            Field field,
            List<String> formerNames,
            Codec codec,
            @Nullable Primitive primitive,
            int parameter) {
        String name() {
            return field.getName();
        }
    }

    StructCodec(Constructor<?> constructor, List<Member> members) {
        this.constructor = constructor;
        this.isRecord = constructor.getDeclaringClass().isRecord();
        this.members =
                members.stream().sorted(Comparator.comparing(Member::name)).toArray(Member[]::new);
        this.shape = new Shape.Struct(
                Stream.of(this.members).map(Member::name).toList(),
                Stream.of(this.members).map(member -> member.codec.shape()).toList());
        this.rules = new FieldRules(members(), this::zero, this::forgetCompiled);
        for (Member member : members) {
            knownNames.add(member.name());
            knownNames.addAll(member.formerNames);
        }
    }

    @Override
    public Shape shape() {
        return shape;
    }

    List<Member> members() {
        return List.of(members);
    }

    @Override
    public Rows rows() {
        return rows;
    }

    Rows compile() {
        try {
            return (Rows) ClassCopy.of(
                    CompiledRows.class,
                    MethodHandles.lookup(),
                    List.of(FieldWriter.of(members()), FieldReader.of(constructor, members()), rules.screen()));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private void forgetCompiled() {
        rows = byReflection;
        reflected = 0;
        compiling = null;
    }

    private void countRow() {
        CompletableFuture<Rows> compiled = compiling;
        if (compiled != null) {
            rows = compiled.getNow(byReflection);
        } else if (++reflected >= MANY) {
            compiling = CompletableFuture.supplyAsync(this::compile).exceptionally(failure -> {
                LOG.debug("{} stays with reflection", constructor.getName(), failure);
                return byReflection;
            });
        }
    }

    @Override
    public void write(@Nullable Object value, Tape tape) {
        tape.putWord(value == null ? 0 : 1);
        if (value != null) {
            rows.writeRow(value, tape);
        }
    }

    @Override
    public @Nullable Object read(Tape.Reader reader) {
        return reader.word() == 0 ? null : rows.readRow(reader);
    }

    @Override
    public @Nullable Object bind(@Nullable Object plain, Consumer<String> dropped) {
        if (plain == null) {
            return null;
        }
        if (!(plain instanceof Map<?, ?> stored)) {
            throw Misfit.of(plain, constructor.getDeclaringClass().getSimpleName());
        }
        stored.keySet().stream()
                .map(String::valueOf)
                .filter(name -> !knownNames.contains(name))
                .forEach(dropped);
        @Nullable Object[] values = new Object[members.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = bindMember(members[i], stored, dropped);
        }
        return make(values);
    }

    private static @Nullable Object bindMember(Member member, Map<?, ?> stored, Consumer<String> dropped) {
        String name = member.name();
        for (int i = 0; !stored.containsKey(name); i++) {
            if (i == member.formerNames.size()) {
                return ABSENT;
            }
            name = member.formerNames.get(i);
        }
        try {
            return member.codec.bind(stored.get(name), nested -> dropped.accept(member.name() + "." + nested));
        } catch (Misfit misfit) {
            throw misfit.inside(member.name());
        }
    }

    @Override
    public boolean hasFields() {
        return true;
    }

    boolean hasRules() {
        return !rules.isEmpty();
    }

    boolean hasFinite() {
        return rules.hasFinite();
    }

    @Override
    public @Nullable Flaw flaw(Object value) {
        return rows.isSuspect(value) ? rules.flaw(value) : null;
    }

    @Override
    public void visitMutable(Object value, String path, BiPredicate<Object, String> visitor) {
        if (!isRecord && !visitor.test(value, path)) {
            return;
        }
        try {
            for (Member member : members) {
                Object inner = member.primitive == null ? member.field.get(value) : null;
                if (inner != null) {
                    member.codec.visitMutable(inner, path + "." + member.name(), visitor);
                }
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public Object zero() {
        Object[] values = new Object[members.length];
        Arrays.fill(values, ABSENT);
        return make(values);
    }

    private Object make(@Nullable Object[] values) {
        try {
            return isRecord ? makeRecord(values) : makeObject(values);
        } catch (ReflectiveOperationException e) {
            throw constructorThrew(constructor.getName(), Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    static Problem constructorThrew(String type, Throwable cause) {
        return new Problem("the constructor of " + type + " threw " + cause, cause);
    }

    private Object makeRecord(@Nullable Object[] values) throws ReflectiveOperationException {
        @Nullable Object[] arguments = new Object[members.length];
        for (int i = 0; i < members.length; i++) {
            arguments[members[i].parameter] = values[i] == ABSENT ? members[i].codec.zero() : values[i];
        }
        return constructor.newInstance(arguments);
    }

    private Object makeObject(@Nullable Object[] values) throws ReflectiveOperationException {
        Object object = constructor.newInstance();
        for (int i = 0; i < members.length; i++) {
            if (values[i] != ABSENT) {
                members[i].field.set(object, values[i]);
            }
        }
        return object;
    }

    private final class ByReflection implements Rows {
        @Override
        public void writeRow(Object value, Tape tape) {
            countRow();
            try {
                for (Member member : members) {
                    Primitive primitive = member.primitive;
                    if (primitive != null) {
                        tape.putWord(primitive.word(member.field, value));
                    } else {
                        member.codec.write(member.field.get(value), tape);
                    }
                }
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }

        @Override
        public Object readRow(Tape.Reader reader) {
            countRow();
            @Nullable Object[] values = new Object[members.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = members[i].codec.read(reader);
            }
            return make(values);
        }

        @Override
        public boolean isSuspect(Object value) {
            countRow();
            return rules.flaw(value) != null;
        }
    }
}
