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
 * @param compileOnly plain jars that the pom calls provided, such as those of annotations
 */
record ClassPath(List<Dependency> contracts, List<Dependency> libraries, List<Dependency> compileOnly) {
    /** Where two bundles have one name the later counts, and the project's own come first. */
    static ClassPath of(Project project, String ownName, Artifacts artifacts, List<Path> bundles) {
        List<Dependency> own = Stream.concat(project.jars().stream(), artifacts.embedded().stream())
                .map(Dependency::of)
                .toList();
        List<Dependency> provided =
                artifacts.provided().stream().map(Dependency::of).toList();
        List<Dependency> libraries =
                own.stream().filter(each -> !each.ofHotcart()).toList();
        Map<String, Dependency> byName = new TreeMap<>();
        Stream.of(
                        own.stream().filter(Dependency::ofHotcart),
                        provided.stream(),
                        bundles.stream().map(Dependency::of))
                .flatMap(each -> each)
                .filter(each -> !each.exported().isEmpty() && !each.bundle().equals(ownName))
                .filter(each ->
                        libraries.stream().noneMatch(library -> library.bundle().equals(each.bundle())))
                .forEach(each -> byName.put(each.bundle(), each));
        return new ClassPath(
                List.copyOf(byName.values()),
                libraries,
                provided.stream().filter(each -> !each.isBundle()).toList());
    }

    /** The API and what it needs. They never change while Hotcart runs. */
    static List<Path> host() {
        return Stream.of(Cartridge.class, Logger.class, Nullable.class, Component.class, Export.class)
                .map(type -> Path.of(URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString())))
                .toList();
    }

    List<Dependency> dependencies() {
        return Stream.of(contracts, libraries, compileOnly)
                .flatMap(List::stream)
                .toList();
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
