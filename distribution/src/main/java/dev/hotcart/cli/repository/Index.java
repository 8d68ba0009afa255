package dev.hotcart.cli.repository;

import aQute.bnd.osgi.repository.XMLResourceGenerator;
import aQute.bnd.osgi.repository.XMLResourceParser;
import aQute.bnd.osgi.resource.CapabilityBuilder;
import aQute.bnd.osgi.resource.ResourceBuilder;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.data.Canonical;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.framework.Version;
import org.osgi.resource.Resource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads and writes a repository's index. */
final class Index {
    private static final Logger LOG = LoggerFactory.getLogger(Index.class);

    /** The capability that carries a short name. Without it the name is the end of the symbolic name, as in a jar. */
    private static final String SHORT_NAME = "hotcart.bundle";

    private static final String IDENTITY = "osgi.identity";
    private static final String CONTENT = "osgi.content";

    private Index() {}

    static List<Offer> read(Location source) {
        if (source.isFolder() && !Files.exists(Path.of(source.index()))) {
            throw new Problem(source + " is not a repository, as it has no " + Location.INDEX
                    + "; name a folder that \"hotcart publish\" has written to");
        }
        List<Offer> offers = new ArrayList<>();
        for (Resource resource : parse(source, source.fetch(source.index(), bytes -> {}))) {
            try {
                offers.add(offer(source, resource));
            } catch (Problem | IllegalArgumentException e) {
                LOG.warn("{}: an entry is left out: {}", source.index(), printable(String.valueOf(e.getMessage())));
            }
        }
        offers.sort(Offer.ORDER);
        return offers;
    }

    private static List<Resource> parse(Location source, byte[] xml) {
        try (XMLResourceParser parser = new XMLResourceParser(new ByteArrayInputStream(xml), "", source.index())) {
            // A referral would be fetched from wherever it points.
            parser.setDepth(0);
            List<Resource> resources = parser.parse();
            if (resources == null) {
                throw new IOException(
                        parser.getErrors().get(0).replaceFirst("^Too deep.*", "it refers to another index"));
            }
            return resources;
        } catch (Exception e) {
            throw new Problem(
                    source.index() + " is not an OSGi repository index that Hotcart reads ("
                            + printable(String.valueOf(e.getMessage()))
                            + "); check the address, or publish to it again",
                    e);
        }
    }

    private static Offer offer(Location source, Resource resource) {
        String symbolicName = required(resource, IDENTITY, IDENTITY);
        String name = attribute(resource, SHORT_NAME, SHORT_NAME).orElse(symbolicName.replaceFirst(".*\\.", ""));
        if (!BundleJar.isShortName(name)) {
            throw new Problem("\"" + name + "\" cannot be a bundle's name");
        }
        return new Offer(
                new Candidate(name, Version.parseVersion(required(resource, IDENTITY, "version")), resource),
                symbolicName,
                printable(attribute(resource, IDENTITY, "description").orElse("")),
                source,
                URI.create(required(resource, CONTENT, "url")),
                required(resource, CONTENT, CONTENT).toLowerCase(Locale.ROOT),
                Long.parseLong(attribute(resource, CONTENT, "size").orElse("0")));
    }

    private static String required(Resource resource, String namespace, String name) {
        return attribute(resource, namespace, name)
                .orElseThrow(() -> new Problem("its " + namespace + " capability gives no " + name));
    }

    private static Optional<String> attribute(Resource resource, String namespace, String name) {
        return resource.getCapabilities(namespace).stream()
                .flatMap(capability ->
                        Stream.ofNullable(capability.getAttributes().get(name)))
                .map(Object::toString)
                .findFirst();
    }

    /** A stranger's text must not move the terminal's cursor, or add a column or a line. */
    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\s]+", " ").strip();
    }

    /** Writes the index of jars that lie below a folder. */
    static void write(Path folder, List<BundleJar> jars) {
        XMLResourceGenerator index =
                new XMLResourceGenerator().name("Hotcart add-ons").indent(2);
        index.increment(jars.stream()
                .mapToLong(jar -> jar.label().source().toFile().lastModified())
                .max()
                .orElse(0));
        for (BundleJar jar : jars) {
            ResourceBuilder builder = Candidate.describe(jar);
            builder.addCapability(new CapabilityBuilder(SHORT_NAME).addAttribute(SHORT_NAME, jar.name()));
            byte[] bytes = jar.bytes();
            URI url = folder.toUri().relativize(jar.label().source().toUri());
            builder.addContentCapability(url, Canonical.checksum(bytes), bytes.length, null);
            index.resource(builder.build());
        }
        Path file = folder.resolve(Location.INDEX);
        ByteArrayOutputStream xml = new ByteArrayOutputStream();
        try {
            index.save(xml);
        } catch (IOException e) {
            throw Disk.problem(file, "written", e);
        }
        Disk.write(file, xml.toByteArray());
    }
}
