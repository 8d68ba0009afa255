package dev.hotcart.level;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UnsupportedEncodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads XML into nodes and writes it back. It reads by SAX, as the JDK's StAX prints bad encodings to the console. */
final class Xml {
    private final SAXParser parser = newParser();

    Node read(Source source, byte[] bytes, Budget budget) {
        Tree tree = new Tree(source, budget);
        try {
            parser.parse(new ByteArrayInputStream(bytes), tree);
            return Objects.requireNonNull(tree.root);
        } catch (SAXParseException e) {
            throw source.problem(e.getLineNumber(), "malformed XML: " + e.getMessage());
        } catch (UnsupportedEncodingException e) {
            throw source.problem(1, "the encoding " + e.getMessage() + " is unknown; save the file as UTF-8");
        } catch (SAXException | IOException e) {
            throw source.problem(tree.line(), "malformed XML: " + e.getMessage());
        }
    }

    static byte[] write(Node root) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            out.writeStartDocument("UTF-8", "1.0");
            write(root, out, "\n");
            out.writeEndDocument();
            out.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return (text + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static void write(Node node, XMLStreamWriter out, String indent) throws XMLStreamException {
        boolean empty = node.children().isEmpty() && node.content().isEmpty();
        out.writeCharacters(indent);
        if (empty) {
            out.writeEmptyElement(node.tag());
        } else {
            out.writeStartElement(node.tag());
        }
        for (Map.Entry<String, String> attribute : node.attributes().entrySet()) {
            out.writeAttribute(attribute.getKey(), attribute.getValue());
        }
        for (Node child : node.children()) {
            write(child, out, indent + " ");
        }
        if (!empty) {
            out.writeCharacters(node.children().isEmpty() ? node.content() : indent);
            out.writeEndElement();
        }
    }

    /** A parser that accepts a DOCTYPE and fetches nothing. Its limits are set because JDKs differ in theirs. */
    private static SAXParser newParser() {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("jdk.xml.maxElementDepth", "0");
            parser.setProperty("jdk.xml.entityExpansionLimit", "2500");
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", "10000000");
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Builds the nodes of one file. */
    private static final class Tree extends DefaultHandler {
        private final Source source;
        private final Budget budget;
        private final Deque<Node> open = new ArrayDeque<>();
        private final StringBuilder content = new StringBuilder();
        private @Nullable Node root;
        private @Nullable Locator locator;
        private IntStream.@Nullable Builder cells;
        private boolean inCell;

        Tree(Source source, Budget budget) {
            this.source = source;
            this.budget = budget;
        }

        int line() {
            return locator == null ? 1 : locator.getLineNumber();
        }

        @Override
        public void setDocumentLocator(Locator locator) {
            this.locator = locator;
        }

        @Override
        public void startElement(String uri, String localName, String tag, Attributes attributes) {
            content.setLength(0);
            Node parent = open.peek();
            if (inCell || (cells != null && !tag.equals("tile"))) {
                throw source.problem(line(), "<" + tag + "> does not belong among a layer's <tile> elements");
            }
            if (parent != null
                    && tag.equals("tile")
                    && (parent.tag().equals("data") || parent.tag().equals("chunk"))) {
                addCell(attributes.getValue("gid"));
                return;
            }
            Node node = parent == null ? new Node(source, line(), tag) : parent.add(tag, line());
            budget.spend(Limit.ELEMENTS, 1, node::problem);
            for (int i = 0; i < attributes.getLength(); i++) {
                node.set(attributes.getQName(i), attributes.getValue(i));
            }
            root = parent == null ? node : root;
            open.push(node);
        }

        private void addCell(@Nullable String written) {
            double gid = written == null || written.isEmpty()
                    ? 0
                    : Numerals.decimal(written).orElse(Double.NaN);
            if (!Numerals.isGid(gid)) {
                throw source.problem(line(), Node.quote(String.valueOf(written)) + " is not a tile's number");
            }
            cells = cells == null ? IntStream.builder() : cells;
            cells.add((int) (long) gid);
            inCell = true;
        }

        @Override
        public void characters(char[] text, int start, int length) {
            content.append(text, start, length);
        }

        @Override
        public void endElement(String uri, String localName, String tag) {
            if (inCell) {
                inCell = false;
                return;
            }
            Node node = open.pop();
            if (cells != null) {
                node.setGids(cells.build().toArray());
                cells = null;
            } else if (node.children().isEmpty()) {
                node.setContent(content.toString());
            }
        }

        @Override
        public void skippedEntity(String name) {
            throw source.problem(line(), "the entity &" + name + "; is not fetched from outside; write its text here");
        }
    }
}
