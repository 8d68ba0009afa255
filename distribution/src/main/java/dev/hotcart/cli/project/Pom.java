package dev.hotcart.cli.project;

import dev.hotcart.api.Problem;
import dev.hotcart.bnd.Provided;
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

/** The little of a {@code pom.xml} that is read without Maven's libraries. */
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
        children(project, "organization")
                .flatMap(organization -> children(organization, "name"))
                .forEach(each -> values.put("project.organization.name", text(each)));
        children(project, "properties")
                .flatMap(properties -> children(properties, ".*"))
                .forEach(each -> values.put(each.getTagName(), text(each)));
        return values;
    }

    /** Whether it, a profile or a parent may ask for more than tests' jars and those that come with Hotcart. */
    static boolean mayHaveDependencies(Path file) {
        if (!Files.exists(file)) {
            return false;
        }
        Element project = parse(file);
        Stream<Element> profiles = children(project, "profiles").flatMap(all -> children(all, "profile"));
        boolean asks = Stream.concat(Stream.of(project), profiles)
                .flatMap(part -> children(part, "dependencies"))
                .flatMap(all -> children(all, "dependency"))
                .anyMatch(each -> !value(each, "scope", "").equals("test")
                        && !Provided.isArtifact(value(each, "groupId", ""), value(each, "artifactId", "")));
        return asks || children(project, "parent").anyMatch(parent -> parentMayHaveDependencies(file, parent));
    }

    /** Only the resolver can find a parent that is not in a folder above. */
    private static boolean parentMayHaveDependencies(Path child, Element parent) {
        Path named = child.resolveSibling(value(parent, "relativePath", "..")).normalize();
        Path file = Files.isDirectory(named) ? named.resolve("pom.xml") : named;
        boolean above = child.getNameCount() > file.getNameCount() && Files.exists(file);
        return !above
                || !value(parse(file), "artifactId", "").equals(value(parent, "artifactId", ""))
                || mayHaveDependencies(file);
    }

    private static String value(Element parent, String name, String otherwise) {
        return children(parent, name).map(Pom::text).findFirst().orElse(otherwise);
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
