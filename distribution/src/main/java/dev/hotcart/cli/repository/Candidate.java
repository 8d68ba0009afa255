package dev.hotcart.cli.repository;

import aQute.bnd.header.Parameters;
import aQute.bnd.osgi.resource.RequirementBuilder;
import aQute.bnd.osgi.resource.ResourceBuilder;
import aQute.bnd.osgi.resource.ResourceUtils;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Host;
import dev.hotcart.runtime.bundle.Need;
import java.util.List;
import java.util.stream.Stream;
import org.osgi.framework.Version;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.resource.Capability;
import org.osgi.resource.Resource;

/** One version of a bundle, as the resolver sees it: what it needs and what it provides. */
record Candidate(String name, Version version, Resource resource) {
    private static final List<String> WIRED =
            List.of(BundleRevision.PACKAGE_NAMESPACE, BundleRevision.BUNDLE_NAMESPACE);

    static Candidate of(BundleJar jar) {
        return new Candidate(
                jar.name(),
                Version.parseVersion(jar.label().version()),
                describe(jar).build());
    }

    static ResourceBuilder describe(BundleJar jar) {
        ResourceBuilder builder = new ResourceBuilder();
        builder.addManifest(jar.manifest());
        return builder;
    }

    /** The API and the JDK. */
    static Candidate host() {
        ResourceBuilder builder = new ResourceBuilder();
        builder.addExportPackages(new Parameters(Host.EXPORTS));
        ModuleLayer.boot()
                .modules()
                .forEach(module -> module.getPackages().stream()
                        .filter(module::isExported)
                        .forEach(name -> builder.addExportPackages(new Parameters(name))));
        return new Candidate("Hotcart", Version.emptyVersion, builder.build());
    }

    /** The same bundle if it will be built again, and so takes whichever version it finds of what it needs. */
    Candidate rebuilt() {
        ResourceBuilder builder = new ResourceBuilder();
        builder.addCapabilities(resource.getCapabilities(null));
        for (Need need : needs()) {
            String namespace = need.requirement().getNamespace();
            builder.addRequirement(new RequirementBuilder(namespace).filter("(" + namespace + "=" + need.name() + ")"));
        }
        return new Candidate(name, version, builder.build());
    }

    /** The packages and bundles that it cannot do without. */
    List<Need> needs() {
        return WIRED.stream()
                .flatMap(namespace -> resource.getRequirements(namespace).stream())
                .map(Need::new)
                .filter(Need::isBinding)
                .toList();
    }

    boolean meets(Need need) {
        return namesakes(need).anyMatch(capability -> ResourceUtils.matches(need.requirement(), capability));
    }

    /** What it has of the name that is needed, in any version. */
    Stream<Capability> namesakes(Need need) {
        return resource.getCapabilities(need.requirement().getNamespace()).stream()
                .filter(need.namesakes());
    }

    @Override
    public String toString() {
        return version.equals(Version.emptyVersion) ? name : name + " " + version;
    }
}
