package dev.hotcart.cli.project;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.World;
import dev.hotcart.runtime.bundle.BundleJar;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Reads a bundle's class files for what would make a rewind give another world. It looks at the methods that are handed the world,
 * and at what they call, so a clock in a draw is nobody's business. What class files cannot show is left to the audit.
 */
public final class Impurities {
    private static final String WORLD = Type.getDescriptor(World.class);
    private static final String CARTRIDGE = Type.getInternalName(Cartridge.class);
    private static final String IN_THE_WORLD = "keep it in a component or a singleton";

    /** The calls that answer differently each time, with what to use instead. */
    private static final Map<Pattern, String> CALLS = new LinkedHashMap<>();

    static {
        CALLS.put(
                Pattern.compile(
                        "java/lang/(Strict)?Math\\.random|java/util/(concurrent/ThreadLocal|Splittable)?Random\\.(next|current).*|java/util/UUID\\.randomUUID"),
                "use world.random()");
        CALLS.put(
                Pattern.compile("java/lang/System\\.(nanoTime|currentTimeMillis)|java/time/\\w+\\.now"),
                "use world.tick()");
        CALLS.put(Pattern.compile("java/lang/System\\.identityHashCode"), "use the entity");
    }

    /** The key of a set or map whose order may come from hash codes. */
    private static final Pattern KEY = Pattern.compile("Ljava/util/(?:Hash|IdentityHash)?(?:Set|Map)<L([^;<]+)");

    private final Map<String, Method> methods = new LinkedHashMap<>();
    private final Set<String> cartridges = new HashSet<>();
    private final Set<String> hashedByIdentity = new HashSet<>();

    /** Something that a method does, which matters if the test holds once every class has been read. */
    private record Suspicion(String warning, BooleanSupplier test) {}

    private Impurities() {}

    /** One sentence for each, beginning with its file and line. */
    public static List<String> in(BundleJar jar) {
        Impurities all = new Impurities();
        jar.classFiles().forEach(bytes -> new ClassReader(bytes).accept(all.new Reader(), ClassReader.SKIP_FRAMES));
        return all.worldCode().stream()
                .flatMap(method -> method.suspicions.stream())
                .filter(suspicion -> suspicion.test().getAsBoolean())
                .map(Suspicion::warning)
                .distinct()
                .sorted()
                .toList();
    }

    private Set<Method> worldCode() {
        Set<Method> reached = new HashSet<>();
        Deque<Method> waiting = new ArrayDeque<>(
                methods.values().stream().filter(method -> method.takesTheWorld).toList());
        while (!waiting.isEmpty()) {
            Method method = waiting.remove();
            if (reached.add(method)) {
                method.calls.stream()
                        .filter(methods::containsKey)
                        .map(methods::get)
                        .forEach(waiting::add);
            }
        }
        return reached;
    }

    private static String simple(String internalName) {
        return internalName.replaceFirst(".*[/$]", "");
    }

    private static String keyOf(@Nullable String signature) {
        Matcher key = KEY.matcher(signature == null ? "" : signature);
        return key.lookingAt() ? key.group(1) : "";
    }

    private final class Reader extends ClassVisitor {
        private String name = "";
        private String source = "";

        Reader() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visit(
                int version,
                int access,
                String type,
                @Nullable String signature,
                @Nullable String parent,
                String[] interfaces) {
            name = type;
            source = simple(type);
            if (List.of(interfaces).contains(CARTRIDGE)) {
                cartridges.add(type);
            }
            if ((access & Opcodes.ACC_INTERFACE) == 0
                    && ("java/lang/Object".equals(parent) || "java/lang/Enum".equals(parent))) {
                hashedByIdentity.add(type);
            }
        }

        @Override
        public void visitSource(@Nullable String file, @Nullable String debug) {
            source = file == null ? source : file;
        }

        @Override
        public MethodVisitor visitMethod(
                int access,
                String method,
                String descriptor,
                @Nullable String signature,
                String @Nullable [] exceptions) {
            if (method.equals("hashCode")) {
                hashedByIdentity.remove(name);
            }
            Method read = new Method(
                    source, descriptor.substring(0, descriptor.indexOf(')')).contains(WORLD));
            methods.put(name + "." + method + descriptor, read);
            return read;
        }
    }

    private final class Method extends MethodVisitor {
        private final String source;
        private final boolean takesTheWorld;
        private final Set<String> calls = new HashSet<>();
        private final List<Suspicion> suspicions = new ArrayList<>();
        private int line;

        /** Where it makes a collection that is ordered by hash codes, or 0. */
        private int hashingLine;

        private boolean iterates;

        Method(String source, boolean takesTheWorld) {
            super(Opcodes.ASM9);
            this.source = source;
            this.takesTheWorld = takesTheWorld;
        }

        private void suspect(int at, String deed, String advice, BooleanSupplier test) {
            suspicions.add(new Suspicion(
                    source + ":" + at + ": " + deed + ", which a rewind does not repeat; " + advice, test));
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            line = number;
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String field, String descriptor) {
            String shown = simple(owner) + "." + field;
            if (opcode == Opcodes.PUTSTATIC) {
                suspect(line, "writes the static field " + shown, IN_THE_WORLD, () -> true);
            } else if (opcode == Opcodes.PUTFIELD) {
                suspect(line, "writes the cartridge's field " + shown, IN_THE_WORLD, () -> cartridges.contains(owner));
            }
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String method, String descriptor, boolean isInterface) {
            calls.add(owner + "." + method + descriptor);
            CALLS.forEach((call, advice) -> {
                if (call.matcher(owner + "." + method).matches()) {
                    suspect(line, "calls " + simple(owner) + "." + method, advice, () -> true);
                }
            });
            if (method.equals("<init>") && owner.matches("java/util/(HashSet|(Identity)?HashMap)")) {
                hashingLine = line;
            }
            iterates |= owner.matches("java/util/\\w*(Set|Map|Collection)")
                    && method.matches("iterator|forEach|stream|toArray");
        }

        @Override
        public void visitInvokeDynamicInsn(String method, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
                if (argument instanceof Handle target) {
                    visitMethodInsn(Opcodes.INVOKESTATIC, target.getOwner(), target.getName(), target.getDesc(), false);
                }
            }
        }

        @Override
        public void visitLocalVariable(
                String variable, String descriptor, @Nullable String signature, Label start, Label end, int index) {
            String key = keyOf(signature);
            if (hashingLine > 0 && iterates) {
                suspect(
                        hashingLine,
                        "goes through " + simple(key) + " objects in the order of their hash codes",
                        "use a list or a LinkedHashSet",
                        () -> hashedByIdentity.contains(key));
            }
        }
    }
}
