package dev.hotcart.cli;

import dev.hotcart.runtime.asset.Settings;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What {@code check} has found out about one path. */
final class Report {
    private final Path path;
    private final Map<String, Object> facts = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<String> errors = new LinkedHashSet<>();

    Report(Path path) {
        this.path = path;
    }

    /** Adds a number, a string or a list of strings. */
    void put(String name, Object value) {
        facts.put(name, value);
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    void fail(String message) {
        errors.add(message);
    }

    Set<String> warnings() {
        return warnings;
    }

    /** All that is wrong, a line each. */
    Optional<String> error() {
        return errors.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", errors));
    }

    String toText() {
        StringBuilder text = new StringBuilder(path + ": ok");
        facts.forEach((name, value) -> {
            String shown = value instanceof List<?> list
                    ? list.stream().map(String::valueOf).collect(Collectors.joining(", "))
                    : value.toString();
            if (!shown.isEmpty()) {
                text.append("\n  ").append(name).append(": ").append(shown);
            }
        });
        return text.toString();
    }

    String toJson() {
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("path", path.toString());
        all.put("ok", errors.isEmpty());
        all.putAll(facts);
        all.put("warnings", List.copyOf(warnings));
        error().ifPresent(message -> all.put("error", message));
        return Settings.toJson(all);
    }
}
