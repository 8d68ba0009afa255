package dev.hotcart.player.repository;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Host;
import dev.hotcart.runtime.bundle.ModNeed;
import dev.hotcart.runtime.bundle.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.felix.framework.util.StringMap;
import org.apache.felix.framework.util.manifestparser.ManifestParser;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.Filter;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.Version;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.resource.Capability;
import org.osgi.resource.Requirement;

/**
 * One version of a bundle, as the resolver sees it.
 *
 * @param needs the packages and bundles that it cannot do without
 */
public record Candidate(String name, Version version, List<Capability> capabilities, List<Need> needs) {
    private static final List<String> WIRED =
            List.of(BundleRevision.PACKAGE_NAMESPACE, BundleRevision.BUNDLE_NAMESPACE, ModNeed.NAMESPACE);

    /** A filter that cannot be read is a {@link Problem}. Whatever the clauses say, it provides its own short name and no other. */
    static Candidate of(
            String name, Version version, List<? extends Capability> provided, List<? extends Requirement> required) {
        List<Capability> capabilities = new ArrayList<>(provided);
        capabilities.removeIf(capability -> capability.getNamespace().equals(ModNeed.NAMESPACE));
        capabilities.add(Clause.providing(ModNeed.NAMESPACE, name, version));
        List<Need> needs = required.stream()
                .filter(requirement -> WIRED.contains(requirement.getNamespace()))
                .map(Need::new)
                .filter(Need::isBinding)
                .toList();
        needs.forEach(Candidate::filterOf);
        return new Candidate(name, version, List.copyOf(capabilities), needs);
    }

    public static Candidate of(BundleJar jar) {
        ManifestParser manifest = parse(jar.label().toString(), jar.manifest().getMainAttributes());
        List<Requirement> required = new ArrayList<>(manifest.getRequirements());
        jar.needs().forEach(need -> required.add(Clause.requiring(ModNeed.NAMESPACE, need.filter())));
        return of(jar.name(), Version.parseVersion(jar.label().version()), manifest.getCapabilities(), required);
    }

    private static ManifestParser parse(String bundle, Map<?, ?> headers) {
        StringMap named = new StringMap();
        headers.forEach((name, value) -> named.put(name.toString(), value));
        named.putIfAbsent(Constants.BUNDLE_MANIFESTVERSION, "2");
        try {
            return new ManifestParser(new org.apache.felix.framework.Logger(), Map.of(), null, named);
        } catch (BundleException | IllegalArgumentException e) {
            throw new Problem(bundle + " is not a valid bundle (" + e.getMessage() + "); build it again with bnd", e);
        }
    }

    /** The API and the JDK. */
    public static Candidate host() {
        Map<String, String> headers =
                Map.of(Constants.BUNDLE_SYMBOLICNAME, "hotcart", Constants.EXPORT_PACKAGE, Host.EXPORTS);
        Stream<Clause> ofTheJdk = ModuleLayer.boot().modules().stream()
                .flatMap(module -> module.getPackages().stream().filter(module::isExported))
                .map(name -> Clause.providing(BundleRevision.PACKAGE_NAMESPACE, name, Version.emptyVersion));
        List<Capability> provided = Stream.<Capability>concat(
                        parse("Hotcart", headers).getCapabilities().stream(), ofTheJdk)
                .toList();
        return new Candidate("Hotcart", Version.emptyVersion, provided, List.of());
    }

    /** The same bundle if it will be built again, and so takes whichever version it finds of what it needs. */
    public Candidate rebuilt() {
        List<Need> inAnyVersion = needs.stream()
                .map(need -> {
                    String namespace = need.requirement().getNamespace();
                    return new Need(Clause.requiring(namespace, "(" + namespace + "=" + need.name() + ")"));
                })
                .toList();
        return new Candidate(name, version, capabilities, inAnyVersion);
    }

    boolean meets(Need need) {
        return namesakes(need).anyMatch(capability -> filterOf(need).matches(capability.getAttributes()));
    }

    private static Filter filterOf(Need need) {
        try {
            return FrameworkUtil.createFilter(need.requirement().getDirectives().getOrDefault("filter", ""));
        } catch (InvalidSyntaxException e) {
            throw new Problem("a requirement's filter cannot be read: " + e.getMessage(), e);
        }
    }

    /** What it has of the name that is needed, in any version. */
    Stream<Capability> namesakes(Need need) {
        return capabilities.stream()
                .filter(capability ->
                        capability.getNamespace().equals(need.requirement().getNamespace()))
                .filter(need.namesakes());
    }

    @Override
    public String toString() {
        return version.equals(Version.emptyVersion) ? name : name + " " + version;
    }
}
