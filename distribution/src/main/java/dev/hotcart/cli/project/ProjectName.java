package dev.hotcart.cli.project;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * The names that a project takes from its folder.
 *
 * @param title the folder's name as it is
 * @param shortName the same wherever a bundle's short name may be, with dashes for the rest
 * @param words what is left in ASCII, for Java and Maven
 */
record ProjectName(String title, String shortName, List<String> words) {
    private static final Pattern LEGAL = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]*");

    static ProjectName of(Path folder) {
        String typed = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
        String title = Normalizer.normalize(typed, Normalizer.Form.NFC);
        String shortName = isLegal(title) ? title : String.join("-", split(title, "[^\\p{L}\\p{N}]+"));
        String unaccented = Normalizer.normalize(title, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        List<String> words = split(unaccented, "[^\\p{L}\\p{N}]+").stream()
                .map(word -> word.matches("\\w+") ? word : "x" + Integer.toHexString(word.hashCode()))
                .toList();
        return new ProjectName(title, shortName, words);
    }

    private static List<String> split(String text, String separators) {
        return Stream.of(text.split(separators, -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    static boolean isLegal(String shortName) {
        return LEGAL.matcher(shortName).matches();
    }

    String artifactId() {
        return String.join("-", words).toLowerCase(Locale.ROOT);
    }

    String symbolicName() {
        return "addon." + artifactId();
    }

    String packageName() {
        String joined = String.join("", words).toLowerCase(Locale.ROOT);
        return "addon." + (SourceVersion.isName(joined) ? joined : "my" + joined);
    }

    /** The cartridge's class. Its ending keeps it apart from every name that the template imports. */
    String className(String ending) {
        String joined = words.stream()
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        return (SourceVersion.isName(joined) ? joined : "My" + joined) + ending;
    }
}
