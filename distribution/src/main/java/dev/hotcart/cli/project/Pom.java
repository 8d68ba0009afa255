package dev.hotcart.cli.project;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.asset.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** The little of a {@code pom.xml} that goes into a bundle's manifest. */
final class Pom {
    private Pom() {}

    /** Its properties and coordinates, under the names that bnd's Maven plugin gives them. None if it is absent. */
    static Map<String, String> read(Path file) {
        Map<String, String> values = new TreeMap<>();
        if (!Files.exists(file)) {
            return values;
        }
        Element project = parse(file);
        Stream.concat(
                        children(project, "parent").flatMap(parent -> children(parent, "groupId|version")),
                        children(project, "groupId|artifactId|version|name|description"))
                .forEach(each -> values.put("project." + each.getTagName(), text(each)));
        children(project, "properties")
                .flatMap(properties -> children(properties, ".*"))
                .forEach(each -> values.put(each.getTagName(), text(each)));
        return values;
    }

    private static String text(Element element) {
        return element.getTextContent().strip().replaceAll("\\s+", " ");
    }

    private static Stream<Element> children(Element parent, String names) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNextSibling)
                .filter(node -> node instanceof Element && node.getNodeName().matches(names))
                .map(Element.class::cast);
    }

    private static Element parse(Path file) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            return parser.parse(file.toFile()).getDocumentElement();
        } catch (SAXException | ParserConfigurationException e) {
            String line = e instanceof SAXParseException at ? ":" + at.getLineNumber() : "";
            throw new Problem(file + line + ": it is not well-formed XML: " + e.getMessage(), e);
        } catch (IOException e) {
            throw Disk.problem(file, "read", e);
        }
    }
}
