package dev.hotcart.inspector;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Inspection;
import dev.hotcart.api.Inspection.AbilityInfo;
import dev.hotcart.api.Inspection.BundleInfo;
import dev.hotcart.api.Inspection.CommandInfo;
import dev.hotcart.api.Inspection.PartInfo;
import dev.hotcart.api.Inspection.TunableInfo;
import dev.hotcart.api.Problem;
import dev.hotcart.api.View;
import dev.hotcart.api.host.Button;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the word before the caret could be, going by the parameter that it stands for in its command's usage. */
final class Completion {
    private static final int MOST_LISTED = 24;

    /** A word, which may be in quotes that are still open. */
    private static final Pattern WORD = Pattern.compile("\"[^\"]*+\"?[^\\s]*+|\\S++");

    private final View view;
    private final Line line;
    private final List<CommandInfo> commands;

    /** The words before the one that is being typed, without any {@code try}. */
    private final List<String> before = new ArrayList<>();

    private final int start;
    private final String partial;

    Completion(View view, Line line) {
        this.view = view;
        this.line = line;
        this.commands = view.inspection().commands();
        Matcher word = WORD.matcher(line.text.substring(0, line.caret));
        int from = line.caret;
        while (word.find()) {
            if (word.end() == line.caret) {
                from = word.start();
            } else if (!before.isEmpty() || !word.group().equalsIgnoreCase("try")) {
                before.add(word.group());
            }
        }
        this.start = from;
        this.partial = line.text.substring(from, line.caret).replace("\"", "");
    }

    /** Types as much as all the candidates have in common, and moves on if that finishes the word. */
    void apply() {
        List<String> candidates = candidates();
        String common = candidates.stream().reduce(Completion::commonStart).orElse("");
        if (common.length() >= partial.length() && !common.isEmpty()) {
            boolean finished = candidates.size() == 1 && !common.endsWith(".");
            String quote = common.contains(" ") || common.contains("#") ? "\"" : "";
            line.replace(start, quote + common + (finished ? quote + " " : ""));
        }
    }

    private static String commonStart(String one, String other) {
        int differs = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return differs < 0 ? one : one.substring(0, differs);
    }

    /** The candidates if there is a choice, and otherwise how the command is used. */
    String hint() {
        List<String> candidates = candidates();
        boolean naming = before.isEmpty() && candidates.size() == 1;
        if (naming || candidates.isEmpty() || (partial.isEmpty() && !before.isEmpty())) {
            String command = naming ? candidates.get(0) : before.isEmpty() ? "" : before.get(0);
            return usageOf(command)
                    .map(found -> found.usage() + ": " + found.summary())
                    .orElse("");
        }
        int shared = Math.max(partial.lastIndexOf('.'), partial.lastIndexOf('/')) + 1;
        return candidates.stream()
                .limit(MOST_LISTED)
                .map(each -> each.substring(shared))
                .collect(Collectors.joining("  "));
    }

    private Optional<CommandInfo> usageOf(String command) {
        return commands.stream()
                .filter(each -> each.name().equalsIgnoreCase(command))
                .findFirst();
    }

    private List<String> candidates() {
        try {
            Stream<String> all = before.isEmpty()
                    ? commands.stream().map(CommandInfo::name)
                    : usageOf(before.get(0)).stream().flatMap(this::arguments);
            return all.filter(this::continues)
                    .map(this::nextStep)
                    .distinct()
                    .sorted()
                    .toList();
        } catch (Problem unanswerable) {
            return List.of();
        }
    }

    private boolean continues(String candidate) {
        return candidate.regionMatches(true, 0, partial, 0, partial.length());
    }

    /** A path is completed one name at a time. */
    private String nextStep(String candidate) {
        int dot = candidate.indexOf('.', partial.length());
        return dot < 0 || candidate.contains(File.separator) ? candidate : candidate.substring(0, dot + 1);
    }

    private Stream<String> arguments(CommandInfo command) {
        List<String> usage = command.parameters();
        int repeating = IntStream.range(0, usage.size())
                .filter(i -> usage.get(i).contains("..."))
                .findFirst()
                .orElse(usage.size());
        int place = Math.min(before.size() - 1, repeating);
        if (place >= usage.size()) {
            return Stream.of();
        }
        return switch (usage.get(place).replaceAll("[^A-Z]", "")) {
            case "PATH" -> paths();
            case "ENTITY" -> entities().keySet().stream();
            case "ACTION" -> view.bindings().keySet().stream();
            case "ABILITY" -> view.inspection().abilities().stream().map(AbilityInfo::name);
            case "PAGE" -> Page.ids().stream();
            case "ON" -> Stream.of("true", "false");
            case "BUTTON" ->
                Stream.of(Button.values())
                        .map(button -> button.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            default -> namesFor(command.name());
        };
    }

    private Stream<String> namesFor(String command) {
        Inspection game = view.inspection();
        return switch (command) {
            case "use" -> game.providers().values().stream().flatMap(List::stream);
            case "eject" -> game.bundles().stream().map(BundleInfo::name);
            case "enable", "disable" ->
                partial.contains(".")
                        ? game.parts().stream().map(PartInfo::name)
                        : Stream.concat(
                                game.bundles().stream().flatMap(bundle -> Stream.of(bundle.name(), bundle.domain())),
                                game.abilities().stream().map(AbilityInfo::name));
            case "level" -> view.levels().stream();
            case "swap" -> game.bundles().stream().map(BundleInfo::jar);
            default -> Stream.of();
        };
    }

    private Stream<String> paths() {
        Stream<String> ofEntities = entities().entrySet().stream().flatMap(named -> {
            String prefix = named.getKey() + ".";
            return partial.regionMatches(true, 0, prefix, 0, prefix.length())
                    ? view.inspection().fields(named.getValue()).keySet().stream()
                            .map(field -> prefix + field)
                    : Stream.of(prefix);
        });
        return Stream.of(
                        Stream.of("tick"), view.inspection().tunables().stream().map(TunableInfo::name), ofEntities)
                .flatMap(paths -> paths);
    }

    /** The entities that have a name to themselves. */
    private Map<String, Entity> entities() {
        Map<String, Entity> named = new HashMap<>();
        view.inspection()
                .entities()
                .forEach(entity -> named.merge(view.world().nameOf(entity), entity, (one, other) -> Entity.NONE));
        named.entrySet()
                .removeIf(each -> each.getKey().isEmpty() || each.getValue().equals(Entity.NONE));
        return named;
    }
}
