package dev.hotcart.scenes;

import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.scene.Speech;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scene's file, as it was read.
 *
 * @param speaker who says the lines that name nobody
 * @param steps by their places, in the order of the file
 */
record Script(String speaker, boolean skippable, Map<String, Step> steps) {
    /** The part that a scene begins with. */
    static final String FIRST_PART = "steps";

    /** The place after the last step. */
    static final String END = "";

    /** What a step does, between its condition and its branches. */
    enum Action {
        NOTHING,
        SAY,
        CHOICE,
        /** Whatever some bundle's word means. */
        WORD
    }

    /**
     * One step, and the places that can follow it.
     *
     * @param place its key in the file, such as {@code shop[1].then[0]}
     * @param order greater for a step that is further down the file
     * @param signature its own keys and values, by which it is known again after an edit
     * @param after where the scene goes on if the step has a mistake
     */
    record Step(
            String place,
            int order,
            String signature,
            Data data,
            Condition condition,
            Action action,
            String text,
            List<Option> options,
            String then,
            String otherwise,
            String after) {}

    /** One answer of a choice, and the place that it leads to. */
    record Option(Speech.Option shown, Data data, Condition condition, String then) {}

    static String startOf(String part) {
        return part + "[0]";
    }

    /** The step that a scene had reached: the nearest in its part that reads the same, or else what is in its place now. */
    @Nullable
    Step locate(String place, int order, String signature) {
        Step there = steps.get(place);
        if (signature.isEmpty() || (there != null && there.signature.equals(signature))) {
            return there;
        }
        String part = place.substring(0, place.indexOf('[') + 1);
        return steps.values().stream()
                .filter(step -> step.place.startsWith(part) && step.signature.equals(signature))
                .min(Comparator.comparingInt(step -> Math.abs(step.order - order)))
                .orElse(there);
    }
}
