package dev.hotcart.player.repository;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.ModNeed;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import javax.xml.stream.XMLStreamException;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A repository's index. Beside what OSGi defines, a capability in {@link ModNeed#NAMESPACE} gives each bundle's short name and
 * what a player is shown. Without it the name is the end of the symbolic name, as in a jar, and the bundle is taken to have code.
 */
public final class Index {
    private static final Logger LOG = LoggerFactory.getLogger(Index.class);

    private static final String IDENTITY = "osgi.identity";
    private static final String CONTENT = "osgi.content";
    private static final int LONGEST_TEXT = 1000;

    private final Location source;
    private final IndexXml xml;

    private Index(Location source, IndexXml xml) {
        this.source = source;
        this.xml = xml;
    }

    /** The attributes of a jar's capability in {@link ModNeed#NAMESPACE}. */
    public static Map<String, Object> describe(BundleJar jar) {
        Map<String, Object> attributes = new TreeMap<>();
        attributes.put(ModNeed.NAMESPACE, jar.name());
        attributes.put("version", Version.parseVersion(jar.label().version()));
        attributes.put("title", jar.title());
        attributes.put("author", jar.header(Constants.BUNDLE_VENDOR).orElse(""));
        attributes.put("code", String.valueOf(jar.hasCode()));
        return attributes;
    }

    /** Fetches what a repository offers, by name and then the newest first. */
    public static List<Offer> read(Location source) {
        if (source.isFolder() && !Files.exists(Path.of(source.index()))) {
            throw new Problem(source + " is not a repository, as it has no " + source.indexName()
                    + "; name a folder that \"hotcart publish\" has written to");
        }
        return parse(source, source.fetch(source.index(), bytes -> {})).offers();
    }

    /** Reads an index that may be gzipped. */
    public static Index parse(Location source, byte[] content) {
        try {
            return new Index(source, IndexXml.parse(unpacked(content)));
        } catch (XMLStreamException | IOException e) {
            throw new Problem(
                    source.index() + " is not an OSGi repository index that Hotcart reads ("
                            + printable(String.valueOf(e.getMessage()))
                            + "); check the address, or publish to it again",
                    e);
        }
    }

    private static byte[] unpacked(byte[] content) throws IOException {
        if (content.length < 2 || ((content[0] & 0xFF) | (content[1] & 0xFF) << 8) != GZIPInputStream.GZIP_MAGIC) {
            return content;
        }
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(content))) {
            byte[] plain = in.readNBytes(Download.LARGEST + 1);
            if (plain.length > Download.LARGEST) {
                throw new IOException("it unpacks to more than " + (Download.LARGEST >> 20) + " MB");
            }
            return plain;
        }
    }

    /** The repository's own name, or an empty string. */
    public String name() {
        return xml.name();
    }

    /** Where each of its entries is. */
    public List<URI> urls() {
        return xml.entries().stream().map(this::url).toList();
    }

    private URI url(IndexXml.Entry entry) {
        String written = entry.required(CONTENT, "url");
        try {
            return source.index().resolve(new URI(written.replace(" ", "%20")));
        } catch (URISyntaxException e) {
            throw new Problem("\"" + printable(written) + "\" is not a valid URL", e);
        }
    }

    private List<Offer> offers() {
        List<Offer> offers = new ArrayList<>();
        for (IndexXml.Entry entry : xml.entries()) {
            try {
                offers.add(offer(entry));
            } catch (Problem | IllegalArgumentException e) {
                LOG.warn("{}: an entry is left out: {}", source.index(), printable(String.valueOf(e.getMessage())));
            }
        }
        offers.sort(Offer.ORDER);
        return offers;
    }

    private Offer offer(IndexXml.Entry entry) {
        String symbolicName = entry.required(IDENTITY, IDENTITY);
        String name =
                entry.attribute(ModNeed.NAMESPACE, ModNeed.NAMESPACE).orElse(symbolicName.replaceFirst(".*\\.", ""));
        if (!BundleJar.isShortName(name)) {
            throw new Problem("\"" + name + "\" cannot be a bundle's name");
        }
        Version version = Version.parseVersion(entry.required(IDENTITY, "version"));
        return new Offer(
                Candidate.of(name, version, entry.capabilities(), entry.requirements()),
                symbolicName,
                printable(entry.attribute(ModNeed.NAMESPACE, "title").orElse(name)),
                printable(entry.attribute(ModNeed.NAMESPACE, "author").orElse("")),
                printable(entry.attribute(IDENTITY, "description").orElse("")),
                !entry.attribute(ModNeed.NAMESPACE, "code").equals(Optional.of("false")),
                source,
                url(entry),
                entry.required(CONTENT, CONTENT).toLowerCase(Locale.ROOT),
                Long.parseLong(entry.attribute(CONTENT, "size").orElse("0")));
    }

    /** A stranger's text must not move the terminal's cursor, add a column or a line, or go on for ever. */
    public static String printable(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_TEXT))
                .replaceAll("[\\p{Cc}\\s]+", " ")
                .strip();
    }
}
