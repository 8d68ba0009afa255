package dev.hotcart.runtime.data;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Formerly;
import dev.hotcart.api.Problem;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Builds the codec of a data class by reflection, and refuses the fields that cannot be stored. */
final class Codecs {
    private static final String ALLOWED =
            "use primitives, strings, enums, entities, and arrays, lists, maps or nested final classes of those";

    private static final Set<Type> MAPS = Set.of(Map.class, SortedMap.class, NavigableMap.class, TreeMap.class);

    /** The classes being built, outermost first. Meeting one again means that the type contains itself. */
    private final Deque<Class<?>> enclosing = new ArrayDeque<>();

    private Codecs() {}

    static StructCodec of(Class<?> type) {
        return new Codecs().struct(type, type.getSimpleName());
    }

    static List<String> formerNames(AnnotatedElement element) {
        Formerly formerly = element.getAnnotation(Formerly.class);
        return formerly == null ? List.of() : List.of(formerly.value());
    }

    private Codec codec(Type type, String path) {
        if (type instanceof ParameterizedType list
                && (list.getRawType() == List.class || list.getRawType() == ArrayList.class)) {
            return new SequenceCodec(codec(list.getActualTypeArguments()[0], path), null);
        }
        if (type instanceof ParameterizedType map && MAPS.contains(map.getRawType())) {
            return map(map.getActualTypeArguments()[0], map.getActualTypeArguments()[1], path);
        }
        if (!(type instanceof Class<?> raw)) {
            throw refuse(path, "is a " + type.getTypeName(), ALLOWED);
        }
        Primitive primitive = Primitive.of(raw).orElse(null);
        if (primitive != null) {
            return raw.isPrimitive() ? new Leaves.OfPrimitive(primitive) : Leaves.OfImmutable.of(raw, primitive.box(0));
        }
        if (raw == String.class || raw == Entity.class) {
            return Leaves.OfImmutable.of(raw, raw == String.class ? "" : Entity.NONE);
        }
        if (raw.isEnum()) {
            return new Leaves.OfEnum(raw);
        }
        if (raw.isArray()) {
            return new SequenceCodec(codec(raw.getComponentType(), path), raw.getComponentType());
        }
        return struct(raw, path);
    }

    private Codec map(Type keys, Type items, String path) {
        Optional<Codec> codec = keys instanceof Class<?> raw
                ? MapCodec.of(raw, codec(raw, path), codec(items, path))
                : Optional.empty();
        return codec.orElseThrow(() -> refuse(
                path, "has keys of " + keys.getTypeName(), "use strings, whole numbers, enums or entities as keys"));
    }

    private StructCodec struct(Class<?> type, String path) {
        if (isJdk(type) || Modifier.isAbstract(type.getModifiers())) {
            throw refuse(path, "is a " + type.getTypeName(), ALLOWED);
        }
        if (enclosing.contains(type)) {
            throw refuse(path, "nests " + type.getSimpleName() + " inside itself", "link entities instead");
        }
        if (!enclosing.isEmpty() && !Modifier.isFinal(type.getModifiers())) {
            throw refuse(
                    path,
                    "could hold a subclass, whose fields would be lost",
                    "make " + type.getSimpleName() + " final");
        }
        enclosing.push(type);
        List<String> parameters = type.isRecord()
                ? Stream.of(type.getRecordComponents())
                        .map(RecordComponent::getName)
                        .toList()
                : List.of();
        Constructor<?> constructor = constructor(type, path);
        Map<String, StructCodec.Member> members = new HashMap<>();
        for (Field field : storedFields(type, path)) {
            String fieldPath = path + "." + field.getName();
            Codec codec = codec(field.getGenericType(), fieldPath);
            Primitive primitive = codec instanceof Leaves.OfPrimitive leaf ? leaf.primitive() : null;
            field.setAccessible(true);
            var member = new StructCodec.Member(
                    field, formerNames(field), codec, primitive, parameters.indexOf(field.getName()));
            if (members.put(field.getName(), member) != null) {
                throw refuse(fieldPath, "hides an inherited field", "rename one of them");
            }
        }
        enclosing.pop();
        return new StructCodec(constructor, List.copyOf(members.values()));
    }

    private static List<Field> storedFields(Class<?> type, String path) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; owner != Object.class && owner != Record.class; owner = owner.getSuperclass()) {
            if (isJdk(owner)) {
                throw refuse(path, "extends " + owner.getName(), ALLOWED);
            }
            Stream.of(owner.getDeclaredFields())
                    .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                    .forEach(fields::add);
        }
        return fields;
    }

    private static Constructor<?> constructor(Class<?> type, String path) {
        Class<?>[] parameters = type.isRecord()
                ? Stream.of(type.getRecordComponents())
                        .map(RecordComponent::getType)
                        .toArray(Class<?>[]::new)
                : new Class<?>[0];
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(parameters);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            throw refuse(path, "has no constructor without arguments", "add one, and make a nested class static");
        }
    }

    private static boolean isJdk(Class<?> type) {
        return type.getModule().isNamed();
    }

    private static Problem refuse(String path, String cause, String fix) {
        return new Problem(path + " cannot be stored: it " + cause + "; " + fix);
    }
}
