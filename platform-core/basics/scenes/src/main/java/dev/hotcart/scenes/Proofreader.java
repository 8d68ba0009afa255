package dev.hotcart.scenes;

import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.scene.SceneStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the mistakes in a script that only the running bundles can: unknown words and items, and wrong values. */
final class Proofreader {
    private Proofreader() {}

    static List<String> mistakesIn(World world, Script script) {
        List<String> mistakes = new ArrayList<>();
        for (Script.Step step : script.steps().values()) {
            try {
                check(world, step.condition(), step.data());
                step.options().forEach(option -> check(world, option.condition(), option.data()));
                if (step.action() == Script.Action.WORD) {
                    SceneStep.check(world, wordOf(world, step.data()), step.data());
                }
            } catch (Problem problem) {
                mistakes.add(problem.getMessage());
            }
        }
        return mistakes;
    }

    private static void check(World world, Condition condition, Data owner) {
        try {
            condition.check(world);
        } catch (Problem problem) {
            throw owner.get("if").problem(problem.getMessage());
        }
    }

    /** The first key of a step that is some bundle's word. All its other keys must be that word's. */
    static String wordOf(World world, Data step) {
        List<SceneStep.Word> words = SceneStep.words(world);
        for (String key : step.keys()) {
            List<SceneStep.Word> meant =
                    words.stream().filter(word -> word.isMeantBy(key)).toList();
            if (!meant.isEmpty()) {
                refuseRivals(step.get(key), meant);
                refuseOtherKeys(step, key, meant.get(0), words);
                return key;
            }
        }
        List<String> known = Stream.concat(
                        Stream.of(ScriptReader.SAY, ScriptReader.CHOICE),
                        words.stream().map(SceneStep.Word::name))
                .distinct()
                .sorted()
                .toList();
        List<String> keys = step.keys().stream()
                .filter(key -> !ScriptReader.FLOW.contains(key))
                .toList();
        for (String key : keys) {
            Optional<String> near = Names.closeTo(
                    key,
                    Stream.concat(known.stream(), ScriptReader.FLOW.stream()).toList());
            if (near.isPresent()) {
                throw step.get(key).problem("there is no such step; did you mean \"" + near.get() + "\"?");
            }
        }
        throw step.get(keys.get(0)).problem("no running bundle has this step; use one of " + String.join(", ", known));
    }

    private static void refuseRivals(Data value, List<SceneStep.Word> meant) {
        List<String> ofAddOns = meant.stream()
                .filter(word -> !word.addOn().isEmpty())
                .map(word -> "\"" + word.addOn() + ":" + word.name() + "\"")
                .toList();
        if (ofAddOns.size() > 1 && !meant.get(0).addOn().isEmpty()) {
            throw value.problem("several add-ons have this step; write " + String.join(" or ", ofAddOns));
        }
    }

    private static void refuseOtherKeys(Data step, String typed, SceneStep.Word word, List<SceneStep.Word> words) {
        List<String> allowed = Stream.of(List.of(typed), word.keys(), ScriptReader.FLOW)
                .flatMap(List::stream)
                .toList();
        for (String key : step.keys()) {
            if (!allowed.contains(key) && words.stream().anyMatch(other -> other.isMeantBy(key))) {
                throw step.get(key).problem("a step does one thing, and this one has " + typed + "; make it two steps");
            }
        }
        step.allowOnly(allowed.toArray(String[]::new));
    }
}
