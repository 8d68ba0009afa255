package dev.hotcart.cli.repository;

import static java.nio.charset.StandardCharsets.UTF_8;

import aQute.bnd.osgi.repository.XMLResourceGenerator;
import aQute.bnd.osgi.repository.XMLResourceParser;
import aQute.bnd.osgi.resource.CapabilityBuilder;
import aQute.bnd.osgi.resource.ResourceBuilder;
import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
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
import java.util.Objects;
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

    private static final String OWN_NAME = "Hotcart add-ons";

    /** What publishing must keep of the index that a folder has: its name, and the jars that it lists. */
    record Existing(String name, List<Path> jars) {}

    private record Parsed(String name, List<Resource> resources) {}

    private Index() {}

    /** Refuses a file that could not be made again from the folder's jars. A damaged index of Hotcart's own can. */
    static Existing existing(Location folder) {
        FileAsset file = new FileAsset(Path.of(folder.index()));
        byte[] xml = file.exists() ? file.bytes() : new byte[0];
        String advice = "; publish to another folder, or move that file away";
        Parsed parsed;
        try {
            parsed = parse(folder, xml);
        } catch (Problem problem) {
            String text = new String(xml, UTF_8);
            if (text.isBlank() || text.contains(OWN_NAME)) {
                return new Existing(OWN_NAME, List.of());
            }
            throw new Problem(file + " is not an index that Hotcart can add to" + advice, problem);
        }
        List<Path> jars = new ArrayList<>();
        for (Resource resource : parsed.resources()) {
            URI url = URI.create(required(resource, CONTENT, "url"));
            if (!folder.holds(url)) {
                throw new Problem(file + " lists " + url + ", outside its folder, and would lose it" + advice);
            }
            jars.add(Path.of(url));
        }
        return new Existing(parsed.name(), jars);
    }

    static List<Offer> read(Location source) {
        if (source.isFolder() && !Files.exists(Path.of(source.index()))) {
            throw new Problem(source + " is not a repository, as it has no " + Location.INDEX
                    + "; name a folder that \"hotcart publish\" has written to");
        }
        List<Offer> offers = new ArrayList<>();
        for (Resource resource :
                parse(source, source.fetch(source.index(), bytes -> {})).resources()) {
            try {
                offers.add(offer(source, resource));
            } catch (Problem | IllegalArgumentException e) {
                LOG.warn("{}: an entry is left out: {}", source.index(), printable(String.valueOf(e.getMessage())));
            }
        }
        offers.sort(Offer.ORDER);
        return offers;
    }

    private static Parsed parse(Location source, byte[] xml) {
        try (XMLResourceParser parser = new XMLResourceParser(new ByteArrayInputStream(xml), "", source.index())) {
            // A referral would be fetched from wherever it points.
            parser.setDepth(0);
            List<Resource> resources = parser.parse();
            if (resources == null) {
                throw new IOException(
                        parser.getErrors().get(0).replaceFirst("^Too deep.*", "it refers to another index"));
            }
            return new Parsed(Objects.requireNonNullElse(parser.name(), OWN_NAME), resources);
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
    static void write(Path folder, String name, List<BundleJar> jars) {
        XMLResourceGenerator index = new XMLResourceGenerator().name(name).indent(2);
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
