package dev.hotcart.cli.project;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.bundle.BundleJar;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.osgi.framework.Constants;

/** Finds out, when a bundle is built, that no game would run its code. */
final class Cartridges {
    private Cartridges() {}

    /** Refuses a jar that every game would, and returns a warning about one that would run without its cartridge. */
    static Optional<String> check(BundleJar jar) {
        if (!jar.namesIn("Service-Component").isEmpty()
                || !jar.namesIn(Constants.BUNDLE_ACTIVATOR).isEmpty()) {
            return Optional.empty();
        }
        Optional<String> unmarked = jar.classFiles().stream()
                .map(ClassReader::new)
                .filter(type -> (type.getAccess() & Opcodes.ACC_ABSTRACT) == 0
                        && List.of(type.getInterfaces()).contains(Type.getInternalName(Cartridge.class)))
                .map(type -> type.getClassName().replace('/', '.')
                        + " implements Cartridge but has no @Component, so it would never run; mark it with"
                        + " org.osgi.service.component.annotations.Component")
                .findFirst();
        if (jar.label().exports() || !jar.assets().files().isEmpty()) {
            return unmarked;
        }
        throw new Problem(
                unmarked.orElse(
                        jar.name()
                                + " has no cartridge, export or asset; it needs one public class, marked @Component, that implements Cartridge"));
    }
}
