package dev.hotcart.runtime.data;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;

/** Makes the method handle with which {@link CompiledRows} writes all the fields of a class. */
final class FieldWriter {
    private static final MethodType WRITER = MethodType.methodType(void.class, Object.class, Tape.class);

    private FieldWriter() {}

    /** By halves, since a chain as deep as the class is wide would not be inlined. */
    static MethodHandle of(List<StructCodec.Member> members) throws ReflectiveOperationException {
        if (members.size() < 2) {
            return members.isEmpty() ? MethodHandles.empty(WRITER) : writerOf(members.get(0));
        }
        int half = members.size() / 2;
        return MethodHandles.foldArguments(of(members.subList(half, members.size())), of(members.subList(0, half)));
    }

    private static MethodHandle writerOf(StructCodec.Member member) throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        Primitive primitive = member.primitive();
        MethodHandle put;
        if (primitive == null) {
            put = lookup.findVirtual(Codec.class, "write", WRITER).bindTo(member.codec());
        } else {
            Class<?> wide = primitive.isDecimal() ? double.class : long.class;
            put = lookup.findStatic(FieldWriter.class, "put", WRITER.changeParameterType(0, wide));
        }
        // This cast also makes a boolean 0 or 1.
        MethodHandle get = MethodHandles.explicitCastArguments(
                lookup.unreflectGetter(member.field()),
                MethodType.methodType(put.type().parameterType(0), Object.class));
        return MethodHandles.filterArguments(put, 0, get);
    }

    static void put(long whole, Tape tape) {
        tape.putWord(whole);
    }

    static void put(double decimal, Tape tape) {
        tape.putWord(Double.doubleToRawLongBits(decimal));
    }
}
