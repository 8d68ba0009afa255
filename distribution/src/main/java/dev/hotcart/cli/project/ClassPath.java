package dev.hotcart.cli.project;

import dev.hotcart.api.Cartridge;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.bundle.Export;
import org.osgi.service.component.annotations.Component;
import org.slf4j.Logger;

/**
 * What a project may use.
 *
 * @param contracts the bundles that export something, whose packages it imports
 * @param libraries the jars that go inside it
 */
record ClassPath(List<Dependency> contracts, List<Dependency> libraries) {
    /** Where two bundles have one name the later counts, and those in the project's {@code lib} come first. */
    static ClassPath of(Project project, String ownName, List<Path> bundles) {
        List<Dependency> own = project.jars().stream().map(Dependency::of).toList();
        Map<String, Dependency> byName = new TreeMap<>();
        Stream.concat(own.stream(), bundles.stream().map(Dependency::of))
                .filter(each -> !each.exported().isEmpty() && !each.bundle().equals(ownName))
                .forEach(each -> byName.put(each.bundle(), each));
        return new ClassPath(
                List.copyOf(byName.values()),
                own.stream().filter(each -> !each.isBundle()).toList());
    }

    /** The API and what it needs. They never change while Hotcart runs. */
    static List<Path> host() {
        return Stream.of(Cartridge.class, Logger.class, Nullable.class, Component.class, Export.class)
                .map(type -> Path.of(URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString())))
                .toList();
    }

    List<Dependency> dependencies() {
        return Stream.concat(contracts.stream(), libraries.stream()).toList();
    }

    List<Path> all() {
        return Stream.concat(host().stream(), dependencies().stream().map(Dependency::jar))
                .toList();
    }

    /** Whether a package is on the class path only because it shares a jar with an exported one. */
    boolean hides(String packageName) {
        return contracts.stream().anyMatch(each -> each.hidden().contains(packageName));
    }
}
