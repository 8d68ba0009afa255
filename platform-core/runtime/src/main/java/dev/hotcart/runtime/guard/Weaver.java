package dev.hotcart.runtime.guard;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.osgi.framework.hooks.weaving.WeavingHook;
import org.osgi.framework.hooks.weaving.WovenClass;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts the {@link Tripwire} into classes as Felix loads them. */
public final class Weaver implements WeavingHook {
    private static final Logger LOG = LoggerFactory.getLogger(Weaver.class);
    private static final String TRIPWIRE = Tripwire.class.getName().replace('.', '/');

    private final Set<Long> exempt = ConcurrentHashMap.newKeySet();
    private final Set<String> woven = ConcurrentHashMap.newKeySet();

    /** Leaves a bundle's classes as they are. */
    public void exempt(long bundleId) {
        exempt.add(bundleId);
    }

    boolean hasWoven(StackTraceElement frame) {
        return woven.contains(frame.getClassName());
    }

    @Override
    public void weave(WovenClass type) {
        if (exempt.contains(type.getBundleWiring().getBundle().getBundleId())) {
            return;
        }
        try {
            ClassReader reader = new ClassReader(type.getBytes());
            ClassWriter writer = new ClassWriter(reader, 0);
            reader.accept(
                    new ClassVisitor(Opcodes.ASM9, writer) {
                        @Override
                        public MethodVisitor visitMethod(
                                int access, String name, String descriptor, String signature, String[] exceptions) {
                            return new Wiring(super.visitMethod(access, name, descriptor, signature, exceptions));
                        }
                    },
                    0);
            type.setBytes(writer.toByteArray());
            woven.add(type.getClassName());
        } catch (RuntimeException e) {
            // Felix would never call a hook again that has thrown. If the class is corrupt, the JVM says so next.
            LOG.debug("{} cannot be guarded against endless loops", type.getClassName(), e);
        }
    }

    /** The call that it adds leaves the operand stack alone, so the method's frames stay right. */
    private static final class Wiring extends MethodVisitor {
        private final Set<Label> passed = new HashSet<>();

        Wiring(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        private void check() {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, TRIPWIRE, "check", "()V", false);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            check();
        }

        @Override
        public void visitLabel(Label label) {
            passed.add(label);
            super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (passed.contains(target)) {
                check();
            }
            super.visitJumpInsn(opcode, target);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            String exit = exit(owner, name);
            if (exit == null) {
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            } else {
                super.visitMethodInsn(Opcodes.INVOKESTATIC, TRIPWIRE, "exit", exit, false);
            }
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            super.visitInvokeDynamicInsn(
                    name,
                    descriptor,
                    bootstrap,
                    Stream.of(arguments).map(Wiring::withoutExit).toArray());
        }

        private static Object withoutExit(Object argument) {
            String exit = argument instanceof Handle method ? exit(method.getOwner(), method.getName()) : null;
            return exit == null ? argument : new Handle(Opcodes.H_INVOKESTATIC, TRIPWIRE, "exit", exit, false);
        }

        /** The descriptor of what stands in for a method, if it is one that ends the process. */
        private static @Nullable String exit(String owner, String name) {
            return switch (owner + "." + name) {
                case "java/lang/System.exit" -> "(I)V";
                case "java/lang/Runtime.exit", "java/lang/Runtime.halt" -> "(Ljava/lang/Runtime;I)V";
                default -> null;
            };
        }
    }
}
