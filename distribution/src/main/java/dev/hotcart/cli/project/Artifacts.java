package dev.hotcart.cli.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The jars that a pom asks for, with all that they need, less those that come with Hotcart.
 *
 * @param embedded those of the scopes {@code compile} and {@code runtime}
 * @param provided those that are only compiled against
 */
record Artifacts(List<Path> embedded, List<Path> provided) {
    /** Maven's resolver is not even loaded for a pom that asks for none. */
    static Artifacts of(Project project) {
        return Pom.mayHaveDependencies(project.pomFile())
                ? MavenResolution.of(project.pomFile())
                : new Artifacts(List.of(), List.of());
    }

    boolean areStillThere() {
        return Stream.concat(embedded.stream(), provided.stream()).allMatch(Files::exists);
    }
}
