package dev.hotcart.runtime.data;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.stream.IntStream;

/** The reverse of {@link FieldWriter}: its handle makes a value from a tape, and boxes nothing. */
final class FieldReader {
    private static final MethodType READER = MethodType.methodType(Object.class, Tape.Reader.class);
    private static final MethodType SETTER = MethodType.methodType(void.class, Object.class, Tape.Reader.class);

    private FieldReader() {}

    static MethodHandle of(Constructor<?> constructor, List<StructCodec.Member> members)
            throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodHandle bare = lookup.unreflectConstructor(constructor);
        MethodHandle refuse = lookup.findStatic(
                FieldReader.class, "refuse", MethodType.methodType(Object.class, String.class, Throwable.class));
        // The JDK's shared handles remember the last type that they were adapted to, which must not name a bundle's
        // class.
        MethodHandle construct = MethodHandles.catchException(
                bare.asType(bare.type().erase()), Throwable.class, refuse.bindTo(constructor.getName()));
        return constructor.getDeclaringClass().isRecord() ? ofRecord(construct, members) : ofClass(construct, members);
    }

    static Object refuse(String type, Throwable thrown) {
        if (thrown instanceof OutOfMemoryError passing) {
            throw passing;
        }
        throw StructCodec.constructorThrew(type, thrown);
    }

    /** The arguments are put in the tape's order, since filters run from left to right. */
    private static MethodHandle ofRecord(MethodHandle construct, List<StructCodec.Member> members)
            throws ReflectiveOperationException {
        int[] places = new int[members.size()];
        IntStream.range(0, places.length).forEach(i -> places[members.get(i).parameter()] = i);
        List<Class<?>> types =
                members.stream().<Class<?>>map(FieldReader::erased).toList();
        MethodHandle sorted =
                MethodHandles.permuteArguments(construct, MethodType.methodType(Object.class, types), places);
        MethodHandle[] readers = new MethodHandle[places.length];
        for (int i = 0; i < readers.length; i++) {
            readers[i] = readerOf(members.get(i));
        }
        return MethodHandles.permuteArguments(
                MethodHandles.filterArguments(sorted, 0, readers), READER, new int[places.length]);
    }

    private static MethodHandle ofClass(MethodHandle construct, List<StructCodec.Member> members)
            throws ReflectiveOperationException {
        MethodHandle result = MethodHandles.dropArguments(MethodHandles.identity(Object.class), 1, Tape.Reader.class);
        return MethodHandles.foldArguments(MethodHandles.foldArguments(result, inTurn(members)), construct);
    }

    private static MethodHandle inTurn(List<StructCodec.Member> members) throws ReflectiveOperationException {
        if (members.size() < 2) {
            return members.isEmpty() ? MethodHandles.empty(SETTER) : setterOf(members.get(0));
        }
        int half = members.size() / 2;
        return MethodHandles.foldArguments(
                inTurn(members.subList(half, members.size())), inTurn(members.subList(0, half)));
    }

    private static Class<?> erased(StructCodec.Member member) {
        return member.primitive() == null ? Object.class : member.field().getType();
    }

    private static MethodHandle setterOf(StructCodec.Member member) throws ReflectiveOperationException {
        MethodHandle setter = MethodHandles.lookup().unreflectSetter(member.field());
        return MethodHandles.filterArguments(setter.asType(setter.type().erase()), 1, readerOf(member));
    }

    private static MethodHandle readerOf(StructCodec.Member member) throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        Primitive primitive = member.primitive();
        MethodHandle read;
        if (primitive == null) {
            read = lookup.findVirtual(Codec.class, "read", READER).bindTo(member.codec());
        } else if (primitive.isDecimal()) {
            read = lookup.findVirtual(Tape.Reader.class, "decimal", MethodType.methodType(double.class));
        } else {
            read = lookup.findVirtual(Tape.Reader.class, "word", MethodType.methodType(long.class));
        }
        return MethodHandles.explicitCastArguments(read, READER.changeReturnType(erased(member)));
    }
}
