package dev.hotcart.fonts.bmfont;

import dev.hotcart.api.Problem;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An element for each entry, with an attribute for each field. */
final class XmlForm {
    /** Generators add these for people to read, and often do not escape a quote or an ampersand in them. */
    private static final Pattern REMARK = Pattern.compile(" (letter|char|face)=\"(\\\\?\"(?=\")|[^\"\n]*+)\"");

    private XmlForm() {}

    static List<Entry> entries(String file, String text) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        List<Entry> entries = new ArrayList<>();
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(
                    new StringReader(REMARK.matcher(text.strip()).replaceAll("")));
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    entries.add(
                            new Entry(file + ":" + xml.getLocation().getLineNumber(), xml.getLocalName(), fields(xml)));
                }
            }
        } catch (XMLStreamException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNumber();
            throw new Problem(file + line + ": its XML is damaged or cut short; export the font again", e);
        }
        return entries;
    }

    private static Map<String, String> fields(XMLStreamReader xml) {
        Map<String, String> fields = new HashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            fields.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        return fields;
    }
}
