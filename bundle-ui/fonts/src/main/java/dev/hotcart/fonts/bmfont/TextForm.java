package dev.hotcart.fonts.bmfont;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line for each entry: its type, then {@code name=value} for each field. */
final class TextForm {
    private static final Pattern FIELD = Pattern.compile("\\b(\\w++) *+=(?:\"([^\"]*+)\"|( *+-?\\d\\S*+|\\S*+))");

    private TextForm() {}

    static List<Entry> entries(String file, String text) {
        List<Entry> entries = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            Map<String, String> fields = new HashMap<>();
            for (Matcher field = FIELD.matcher(line); field.find(); ) {
                fields.put(field.group(1), Objects.requireNonNullElse(field.group(2), field.group(3)));
            }
            if (!line.isBlank()) {
                entries.add(new Entry(file + ":" + number, line.strip().split("\\s", 2)[0], fields));
            }
        }
        return entries;
    }
}
