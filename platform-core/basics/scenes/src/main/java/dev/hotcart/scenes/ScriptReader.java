package dev.hotcart.scenes;

import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.scene.Speech;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a scene's file. The words that bundles give are left to the {@link Proofreader}, which can ask them. */
final class ScriptReader {
    /** The keys that any step may have. */
    static final List<String> FLOW = List.of("if", "then", "goto", "else");

    static final String SAY = "say";
    static final String CHOICE = "choice";

    private static final String SPEAKER = "speaker";
    private static final String SKIPPABLE = "skippable";
    private static final String OPTIONS = "options";
    private static final String END = "end";

    private final List<String> parts = new ArrayList<>();
    private final List<Script.Step> steps = new ArrayList<>();
    private int count;

    private ScriptReader() {}

    static Script read(Data file) {
        ScriptReader reader = new ScriptReader();
        for (String key : file.keys()) {
            if (file.get(key).isList() || file.get(key).isTable()) {
                reader.parts.add(key);
            }
        }
        file.allowOnly(Stream.concat(reader.parts.stream(), Stream.of(Script.FIRST_PART, SPEAKER, SKIPPABLE))
                .toArray(String[]::new));
        if (!file.get(Script.FIRST_PART).isList()
                && !file.get(Script.FIRST_PART).isTable()) {
            throw file.get(Script.FIRST_PART).problem("a scene begins with this list, as in steps = [\"Hello.\"]");
        }
        for (String part : reader.parts) {
            if (part.equals(END) || part.contains("[")) {
                throw file.get(part).problem("a part cannot have this name; choose another");
            }
            reader.readList(file.get(part).items(), part, Script.END);
        }
        Map<String, Script.Step> byPlace = new LinkedHashMap<>();
        reader.steps.stream()
                .sorted(Comparator.comparingInt(Script.Step::order))
                .forEach(step -> byPlace.put(step.place(), step));
        return new Script(
                file.get(SPEAKER).text("").strip(), file.get(SKIPPABLE).flag(true), byPlace);
    }

    /** Reads steps that lead on to a place, and returns the place where they begin. */
    private String readList(List<Data> items, String place, String after) {
        for (int i = 0; i < items.size(); i++) {
            readStep(items.get(i), place + "[" + i + "]", i + 1 < items.size() ? place + "[" + (i + 1) + "]" : after);
        }
        return items.isEmpty() ? after : Script.startOf(place);
    }

    /** A branch of one step needs no brackets. */
    private String readBranch(Data branch, String place, String after) {
        return readList(branch.isPresent() && !branch.isList() ? List.of(branch) : branch.items(), place, after);
    }

    private void readStep(Data data, String place, String after) {
        int order = count++;
        if (!data.isTable()) {
            String text = textOf(data);
            steps.add(new Script.Step(
                    place,
                    order,
                    SAY + "=" + text,
                    data,
                    Condition.ALWAYS,
                    Script.Action.SAY,
                    text,
                    List.of(),
                    after,
                    after,
                    after));
            return;
        }
        Script.Action action = actionOf(data);
        String text = switch (action) {
            case SAY -> textOf(data.get(SAY));
            case CHOICE -> data.get(CHOICE).text().strip();
            default -> "";
        };
        String then = readThen(data, place, after);
        List<Script.Option> options = action == Script.Action.CHOICE
                ? readOptions(data.get(OPTIONS), place + "." + OPTIONS, then)
                : List.of();
        String otherwise = readBranch(data.get("else"), place + ".else", after);
        steps.add(new Script.Step(
                place,
                order,
                signatureOf(data),
                data,
                Condition.read(data.get("if")),
                action,
                text,
                options,
                then,
                otherwise,
                after));
    }

    private static Script.Action actionOf(Data data) {
        if (data.get(CHOICE).isPresent()) {
            allow(data, CHOICE, OPTIONS, SPEAKER);
            return Script.Action.CHOICE;
        }
        if (data.get(SAY).isPresent()) {
            allow(data, SAY, SPEAKER);
            return Script.Action.SAY;
        }
        if (!FLOW.containsAll(data.keys())) {
            return Script.Action.WORD;
        }
        if (Stream.of("then", "else", "goto").noneMatch(key -> data.get(key).isPresent())) {
            throw data.problem("this step does nothing; give it a word such as say, or then, else or goto");
        }
        return Script.Action.NOTHING;
    }

    private static void allow(Data data, String... keys) {
        data.allowOnly(Stream.concat(Stream.of(keys), FLOW.stream()).toArray(String[]::new));
        data.get(SPEAKER).text("");
    }

    private String readThen(Data data, String place, String after) {
        return readBranch(
                data.get("then"), place + ".then", data.get("goto").isPresent() ? target(data.get("goto")) : after);
    }

    private String target(Data jump) {
        String part = jump.text().strip();
        if (!part.equals(END) && !parts.contains(part)) {
            throw jump.problem(
                    "there is no part \"" + part + "\"; use one of " + String.join(", ", parts) + ", " + END);
        }
        return part.equals(END) ? Script.END : Script.startOf(part);
    }

    private List<Script.Option> readOptions(Data list, String place, String after) {
        List<Script.Option> options = new ArrayList<>();
        for (Data data : list.items()) {
            if (data.isTable()) {
                data.allowOnly("text", "id", "if", "then", "goto");
                String text = textOf(data.get("text"));
                options.add(new Script.Option(
                        new Speech.Option(data.get("id").text(text).strip(), text),
                        data,
                        Condition.read(data.get("if")),
                        readThen(data, place + "[" + options.size() + "]", after)));
            } else {
                options.add(new Script.Option(
                        new Speech.Option(textOf(data), textOf(data)), data, Condition.ALWAYS, after));
            }
        }
        if (options.isEmpty()) {
            throw list.problem("a choice needs some, as in options = [\"Yes\", \"No\"]");
        }
        return List.copyOf(options);
    }

    private static String textOf(Data data) {
        String text = data.text().replace("\r\n", "\n").strip();
        if (text.isEmpty()) {
            throw data.problem("it is empty, but must be some words or a translation key");
        }
        return text;
    }

    private static String signatureOf(Data step) {
        return step.keys().stream()
                .filter(key -> !FLOW.contains(key)
                        && !step.get(key).isList()
                        && !step.get(key).isTable())
                .sorted()
                .map(key ->
                        key + "=" + step.get(key).text().replace("\r\n", "\n").strip())
                .collect(Collectors.joining(","));
    }
}
