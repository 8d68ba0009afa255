package dev.hotcart.runtime.data;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Fields;
import dev.hotcart.api.Finite;
import dev.hotcart.api.Named;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.names.Qualified;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One version of a declared data class, with the rules that bring older values to it. */
public final class DataType {
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N}_-]*");

    private final Schema schema;
    private final Codec codec;
    private final @Nullable Class<?> type;
    private final List<Consumer<Fields>> migrations;
    private final List<String> formerNames;

    private DataType(Schema schema, Codec codec, @Nullable Class<?> type, List<Consumer<Fields>> migrations) {
        this.schema = schema;
        this.codec = codec;
        this.type = type;
        this.migrations = migrations;
        this.formerNames = type == null ? List.of() : formerNamesOf(type, schema.name());
    }

    /**
     * Describes a class, or refuses it with the name of the field that cannot be stored.
     *
     * @param migrations the first takes version 1 to 2, and so on
     */
    public static DataType of(Class<?> type, Schema.Role role, boolean kept, List<Consumer<Fields>> migrations) {
        Codec codec = Codecs.of(type);
        Schema schema = new Schema(nameOf(type), role, migrations.size() + 1, kept, codec.shape());
        return new DataType(schema, codec, type, List.copyOf(migrations));
    }

    /** The same data under the name of a bundle, or under its bare name if that is empty. */
    public DataType ownedBy(String bundle) {
        String name = qualify(bundle, Qualified.bare(name()));
        return new DataType(schema.named(name), codec, type, migrations);
    }

    private static String qualify(String bundle, String name) {
        return bundle.isEmpty() ? name : Qualified.of(bundle, name);
    }

    /** The type that holds data, in its plain form, while its bundle is away. */
    public static DataType dormant(Schema stored) {
        Schema schema = new Schema(stored.name(), stored.role(), stored.version(), stored.kept(), Shape.dormant());
        return new DataType(schema, new Leaves.OfImmutable(Shape.dormant(), Map.class, Map.of()), null, List.of());
    }

    public static String nameOf(Class<?> type) {
        Named named = type.getAnnotation(Named.class);
        String name = named == null ? smallFirstLetter(type.getSimpleName()) : named.value();
        if (!NAME.matcher(name).matches()) {
            throw new Problem(
                    "\"" + name + "\" cannot name data; give " + type.getName() + " a @Named of letters and digits");
        }
        return name;
    }

    private static String smallFirstLetter(String name) {
        return name.isEmpty() ? name : name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1);
    }

    public Schema schema() {
        return schema;
    }

    public String name() {
        return schema.name();
    }

    /** The class, unless the data is dormant. */
    public @Nullable Class<?> type() {
        return type;
    }

    public boolean isDormant() {
        return type == null;
    }

    /** Whether the core keeps it for itself. */
    public boolean isOfCore() {
        return type != null && type.getClassLoader() == DataType.class.getClassLoader();
    }

    public List<String> formerNames() {
        return formerNames;
    }

    /** A former name is of the same bundle, unless it is qualified. */
    private static List<String> formerNamesOf(Class<?> type, String name) {
        return Codecs.formerNames(type).stream()
                .map(former -> qualify(
                        Qualified.qualifier(Qualified.isQualified(former) ? former : name),
                        smallFirstLetter(Qualified.bare(former))))
                .toList();
    }

    /** A value with every field at its default. */
    public Object create() {
        return requireNonNull(codec.zero());
    }

    /**
     * How sure it is that this class wrote a stored value whose owner is not known: 0 if nothing suggests it, and more for each
     * field that both have.
     */
    public int likeness(Object plain, int version) {
        Set<?> stored = ((Map<?, ?>) plain).keySet();
        long shared = members().stream()
                .filter(member -> stored.contains(member.name())
                        || member.formerNames().stream().anyMatch(stored::contains))
                .count();
        boolean same = shared == stored.size() && shared == members().size();
        boolean possible = version < schema.version() || stored.isEmpty();
        return 2 * (int) shared + (same || possible ? 1 : 0);
    }

    /** Ask for it each time, since a busy class gets a quicker one. */
    public Rows rows() {
        return codec.rows();
    }

    public void write(Object value, Tape tape) {
        rows().writeRow(value, tape);
    }

    /** Whether values that were written with this schema can be read by {@link #rows} without migrating. */
    public boolean readsDirectly(Schema stored) {
        return stored.version() == schema.version() && stored.shape().equals(schema.shape());
    }

    public Object plain(Object value) {
        Tape tape = new Tape();
        write(value, tape);
        return schema.shape().readRow(tape.reader());
    }

    /** A value that shares nothing mutable with this one. */
    public Object copy(Object value) {
        Tape tape = new Tape();
        write(value, tape);
        return rows().readRow(tape.reader());
    }

    /** Whether it has a field that is marked {@link Finite}. */
    public boolean hasFinite() {
        return codec instanceof StructCodec struct && struct.hasFinite();
    }

    /** Whether any value could have a {@link #flaw}. */
    public boolean hasRules() {
        return !(codec instanceof StructCodec struct) || struct.hasRules();
    }

    /** The first field of a value that holds what it may not, or null. */
    public @Nullable Flaw flaw(Object value) {
        return codec.flaw(value);
    }

    /** Visits each object in a value that could be changed. The visitor gets its path, and says whether to go into it. */
    public void visitMutable(Object value, String path, BiPredicate<Object, String> visitor) {
        codec.visitMutable(value, path, visitor);
    }

    /**
     * Brings a plain value of some version to this one, or throws a {@link Problem} that names the field.
     *
     * @param dropped is told each removed field, as {@code data.field}
     */
    public Object migrate(Object plain, int version, Consumer<String> dropped) {
        if (version > schema.version()) {
            throw new Problem(name() + " is stored as version " + version + ", but this code knows only version "
                    + schema.version() + "; use the newer bundle");
        }
        try {
            Object migrated = plain;
            for (int from = version; from < schema.version(); from++) {
                migrated = StoredFields.rewrite(migrated, migrations.get(from - 1), name(), from);
            }
            return requireNonNull(codec.bind(migrated, field -> dropped.accept(name() + "." + field)));
        } catch (Misfit misfit) {
            throw new Problem(
                    misfit.about(name()) + "; keep the old type, mark a rename with @Formerly, or add migration("
                            + schema.version() + ", ...) to its declaration");
        }
    }

    /** Makes a value from an edited plain one of this version. */
    public Object bind(Object plain) {
        try {
            return requireNonNull(codec.bind(plain, field -> {}));
        } catch (Misfit misfit) {
            throw new Problem(misfit.about(name()));
        }
    }

    /**
     * Takes a value back from a newer version that is being rolled back. It never fails: each field that this version
     * cannot take from the present goes back to what it held at the swap, or to its default.
     */
    public Object recover(Object plain, DataType newer, @Nullable Object plainAtSwap) {
        Map<?, ?> present = newer.schema.version() == schema.version() ? (Map<?, ?>) plain : Map.of();
        Map<?, ?> past = plainAtSwap instanceof Map<?, ?> fields ? fields : Map.of();
        Map<String, @Nullable Object> merged = new TreeMap<>();
        for (StructCodec.Member member : members()) {
            String name = member.name();
            String newerName = present.containsKey(name) ? name : newer.renamed(name);
            Object value = overlay(present.get(newerName), past.get(name));
            if (present.containsKey(newerName) && fits(member.codec(), value)) {
                merged.put(name, value);
            } else if (past.containsKey(name) && fits(member.codec(), past.get(name))) {
                merged.put(name, past.get(name));
            }
        }
        return bind(merged);
    }

    private List<StructCodec.Member> members() {
        return codec instanceof StructCodec struct ? struct.members() : List.of();
    }

    private String renamed(String formerName) {
        return members().stream()
                .filter(member -> member.formerNames().contains(formerName))
                .map(StructCodec.Member::name)
                .findFirst()
                .orElse(formerName);
    }

    /** The present value, with the nested fields that only the past one has. */
    private static @Nullable Object overlay(@Nullable Object present, @Nullable Object past) {
        if (!(present instanceof Map<?, ?> above && past instanceof Map<?, ?> below)) {
            return present;
        }
        Map<Object, @Nullable Object> merged = new TreeMap<>(below);
        above.forEach((name, value) -> merged.put(name, overlay(value, below.get(name))));
        return merged;
    }

    private static boolean fits(Codec codec, @Nullable Object plain) {
        try {
            codec.bind(plain, field -> {});
            return true;
        } catch (Misfit misfit) {
            return false;
        }
    }
}
