package dev.hotcart.player.repository;

import dev.hotcart.api.Problem;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.osgi.framework.Version;

/**
 * The content of an OSGi repository index. Reading one fetches nothing.
 *
 * @param name the repository's, or an empty string
 */
record IndexXml(String name, List<Entry> entries) {
    /** One resource. */
    record Entry(List<Clause> capabilities, List<Clause> requirements) {
        Optional<String> attribute(String namespace, String key) {
            return capabilities.stream()
                    .filter(capability -> capability.namespace().equals(namespace))
                    .flatMap(capability ->
                            Stream.ofNullable(capability.attributes().get(key)))
                    .map(Object::toString)
                    .findFirst();
        }

        String required(String namespace, String key) {
            return attribute(namespace, key)
                    .orElseThrow(() -> new Problem("its " + namespace + " capability gives no " + key));
        }
    }

    static IndexXml parse(byte[] content) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(content));
        xml.nextTag();
        xml.require(XMLStreamConstants.START_ELEMENT, null, "repository");
        IndexXml index = new IndexXml(attribute(xml, "name"), new ArrayList<>());
        Entry entry = new Entry(new ArrayList<>(), new ArrayList<>());
        Clause clause = clause(xml);
        while (xml.hasNext()) {
            if (xml.next() != XMLStreamConstants.START_ELEMENT) {
                continue;
            }
            switch (xml.getLocalName()) {
                case "referral" -> throw new XMLStreamException("it refers to another index");
                case "resource" -> {
                    entry = new Entry(new ArrayList<>(), new ArrayList<>());
                    index.entries.add(entry);
                }
                case "capability", "requirement" -> {
                    clause = clause(xml);
                    (xml.getLocalName().equals("capability") ? entry.capabilities : entry.requirements).add(clause);
                }
                case "attribute" ->
                    clause.attributes()
                            .put(attribute(xml, "name"), typed(attribute(xml, "value"), attribute(xml, "type")));
                case "directive" -> clause.directives().put(attribute(xml, "name"), attribute(xml, "value"));
                default -> {}
            }
        }
        return index;
    }

    private static Clause clause(XMLStreamReader xml) {
        return new Clause(attribute(xml, "namespace"), new HashMap<>(), new HashMap<>());
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }

    /** Only versions are compared as anything but text. One that is malformed stays text, and spoils no other entry. */
    private static Object typed(String value, String type) {
        try {
            return type.equals("Version") ? Version.parseVersion(value) : value;
        } catch (IllegalArgumentException malformed) {
            return value;
        }
    }
}
