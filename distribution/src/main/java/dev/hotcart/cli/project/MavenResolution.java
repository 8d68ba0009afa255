package dev.hotcart.cli.project;

import dev.hotcart.api.Problem;
import dev.hotcart.bnd.Provided;
import eu.maveniverse.maven.mima.context.Context;
import eu.maveniverse.maven.mima.context.ContextOverrides;
import eu.maveniverse.maven.mima.runtime.standalonestatic.StandaloneStaticRuntime;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.repository.WorkspaceReader;
import org.eclipse.aether.repository.WorkspaceRepository;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactDescriptorResult;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.transfer.AbstractTransferListener;
import org.eclipse.aether.transfer.TransferEvent;
import org.eclipse.aether.util.artifact.JavaScopes;
import org.eclipse.aether.util.repository.SimpleArtifactDescriptorPolicy;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Resolves a pom's dependencies as Maven does, with the mirrors, proxies, passwords and local repository of the user's settings. */
final class MavenResolution {
    private static final Logger LOG = LoggerFactory.getLogger(MavenResolution.class);

    /** What the resolver knows the project as, since its own coordinates may be inherited. */
    private static final Artifact PROJECT = new DefaultArtifact("hotcart:project:pom:0");

    private static final List<Exclusion> PROVIDED = Provided.ARTIFACTS.stream()
            .map(name -> name.split(":", -1))
            .map(parts -> new Exclusion(parts[0], parts[1], "*", "*"))
            .toList();

    private MavenResolution() {}

    static Artifacts of(Path pom) {
        try (Context maven = start(pom)) {
            DependencyRequest request = new DependencyRequest(wanted(maven, read(maven, pom)), null);
            List<Path> embedded = new ArrayList<>();
            List<Path> provided = new ArrayList<>();
            for (ArtifactResult result : maven.repositorySystem()
                    .resolveDependencies(maven.repositorySystemSession(), request)
                    .getArtifactResults()) {
                String scope =
                        result.getRequest().getDependencyNode().getDependency().getScope();
                boolean embeds = scope.equals(JavaScopes.COMPILE) || scope.equals(JavaScopes.RUNTIME);
                if (result.getArtifact().getExtension().equals("jar")) {
                    (embeds ? embedded : provided)
                            .add(result.getArtifact().getFile().toPath());
                }
            }
            return new Artifacts(embedded, provided);
        } catch (RepositoryException e) {
            throw new Problem(
                    pom + ": its dependencies cannot be resolved: " + causeOf(e)
                            + "; check their names and versions, the network, and your Maven settings",
                    e);
        }
    }

    private static Context start(Path pom) {
        try {
            return new StandaloneStaticRuntime()
                    .create(ContextOverrides.create()
                            .withUserSettings(true)
                            .withBasedirOverride(pom.getParent())
                            .userProperties(Map.of("aether.offline.protocols", "file"))
                            .transferListener(new Downloads())
                            .build());
        } catch (IllegalStateException | IllegalArgumentException e) {
            throw new Problem("your Maven settings cannot be read: " + causeOf(e), e);
        }
    }

    /** The pom with its parents, imports, profiles and properties worked in. */
    private static ArtifactDescriptorResult read(Context maven, Path pom) throws RepositoryException {
        DefaultRepositorySystemSession session = new DefaultRepositorySystemSession(maven.repositorySystemSession())
                .setWorkspaceReader(new Workspace(pom))
                .setArtifactDescriptorPolicy(new SimpleArtifactDescriptorPolicy(false, false));
        return maven.repositorySystem()
                .readArtifactDescriptor(
                        session, new ArtifactDescriptorRequest(PROJECT, maven.remoteRepositories(), ""));
    }

    private static CollectRequest wanted(Context maven, ArtifactDescriptorResult pom) {
        List<Dependency> dependencies = pom.getDependencies().stream()
                .filter(each -> !each.getScope().equals(JavaScopes.TEST))
                .filter(each -> !Provided.isArtifact(
                        each.getArtifact().getGroupId(), each.getArtifact().getArtifactId()))
                .map(each -> each.setExclusions(Stream.concat(each.getExclusions().stream(), PROVIDED.stream())
                        .toList()))
                .toList();
        // The settings' repositories come first. The pom's end with Maven's default one, unless they redefine it.
        Stream<RemoteRepository> ofSettings = maven.remoteRepositories().stream()
                .filter(each -> !each.getUrl().equals(ContextOverrides.CENTRAL.getUrl()));
        List<RemoteRepository> repositories = maven.repositorySystem()
                .newResolutionRepositories(
                        maven.repositorySystemSession(),
                        Stream.concat(ofSettings, pom.getRepositories().stream())
                                .toList());
        return new CollectRequest(dependencies, pom.getManagedDependencies(), repositories).setRootArtifact(PROJECT);
    }

    /** The outermost message names the artifact, and the innermost says what went wrong with it. */
    private static String causeOf(Throwable thrown) {
        String outer = String.valueOf(thrown.getMessage());
        String inner = outer;
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            inner = cause.getMessage() == null ? inner : cause.getMessage();
        }
        String both = outer.contains(inner) ? outer : outer + ": " + inner;
        return both.replace(PROJECT.toString(), "the pom").strip().replaceAll("\\s+", " ");
    }

    private record Workspace(Path pom) implements WorkspaceReader {
        @Override
        public WorkspaceRepository getRepository() {
            return new WorkspaceRepository("project", pom);
        }

        @Override
        public @Nullable File findArtifact(Artifact artifact) {
            return artifact.toString().equals(PROJECT.toString()) ? pom.toFile() : null;
        }

        @Override
        public List<String> findVersions(Artifact artifact) {
            return List.of();
        }
    }

    private static final class Downloads extends AbstractTransferListener {
        @Override
        public void transferStarted(TransferEvent event) {
            String name = event.getResource().getResourceName();
            if (name.endsWith(".jar")) {
                LOG.info("Fetching {}", name.substring(name.lastIndexOf('/') + 1));
            }
        }
    }
}
