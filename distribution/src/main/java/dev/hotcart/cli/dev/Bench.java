package dev.hotcart.cli.dev;

import dev.hotcart.cli.project.Project;
import dev.hotcart.cli.project.Workshop;
import dev.hotcart.runtime.bundle.BundleJar;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A project that is being worked on, with its latest good build. */
final class Bench implements AutoCloseable {
    private final Workshop workshop;
    private final @Nullable Path elsewhere;
    private @Nullable BundleJar jar;

    /** The digest of the files that were built elsewhere, until they are edited. Our build of them would differ. */
    private @Nullable String original;

    /** An add-on, or a game's own bundle. Its jar goes where {@code build} puts it. */
    Bench(Project project) {
        this.workshop = new Workshop(project);
        this.elsewhere = null;
    }

    /** The sources of a bundle that is built already. Its jars go to the folder, if one is given, and leave Maven's alone. */
    Bench(Project project, BundleJar running, @Nullable Path folder) {
        this.workshop = new Workshop(project);
        this.elsewhere = folder;
        this.jar = running;
        this.original = project.digest();
    }

    Project project() {
        return workshop.project();
    }

    Optional<BundleJar> jar() {
        return Optional.ofNullable(jar);
    }

    boolean isWorthBuilding() {
        return project().hasContent()
                && (original == null || !original.equals(project().digest()));
    }

    BundleJar build(List<Path> bundles, Stages stages) {
        original = null;
        Workshop.Built built = workshop.build(bundles);
        stages.end("compile", built.packing);
        jar = BundleJar.read(
                built.writeTo(elsewhere == null ? built.home : elsewhere.resolve(built.home.getFileName())));
        stages.end("pack");
        return jar;
    }

    void rehearse(List<Path> bundles) {
        workshop.rehearse(bundles);
    }

    @Override
    public void close() {
        workshop.close();
    }

    @Override
    public String toString() {
        return project().folder().toString();
    }
}
