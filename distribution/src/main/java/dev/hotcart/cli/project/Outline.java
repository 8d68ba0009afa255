package dev.hotcart.cli.project;

import aQute.bnd.classfile.ClassFile;
import aQute.bnd.classfile.ElementInfo;
import aQute.bnd.classfile.MemberInfo;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** All that other sources can be compiled against in some classes: their declarations and constants, less the private. */
record Outline(List<String> declarations) {
    private static final Set<String> BODIES = Set.of("Code", "BootstrapMethods");

    static Outline of(Map<String, byte[]> classes) {
        List<String> declarations = new ArrayList<>();
        for (byte[] bytes : classes.values()) {
            ClassFile type = parse(bytes);
            declarations.add(describe(type, type.this_class + " " + type.super_class + List.of(type.interfaces)));
            Stream.<MemberInfo>concat(Stream.of(type.fields), Stream.of(type.methods))
                    .filter(member -> !Modifier.isPrivate(member.access))
                    .forEach(member -> declarations.add(describe(member, member.name + member.descriptor)));
        }
        return new Outline(declarations);
    }

    private static String describe(ElementInfo element, String name) {
        return element.access + " " + name
                + Stream.of(element.attributes)
                        .filter(attribute -> !BODIES.contains(attribute.name()))
                        .toList();
    }

    private static ClassFile parse(byte[] bytes) {
        try {
            return ClassFile.parseClassFile(new DataInputStream(new ByteArrayInputStream(bytes)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
