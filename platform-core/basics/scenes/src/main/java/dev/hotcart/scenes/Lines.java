package dev.hotcart.scenes;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.scene.DialogueClosed;
import dev.hotcart.basics.api.scene.Speech;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows a scene's lines and choices in {@link Speech}, and takes the answers. */
final class Lines {
    private Lines() {}

    /** Plays one tick of a line or a choice. Returns the place that follows, or null while it waits for the player. */
    static @Nullable String play(World world, Playing scene, Script script, Script.Step step) {
        Speech speech = show(world, scene, script, step);
        int options = speech.options.size();
        if (step.action() == Script.Action.CHOICE && options == 0) {
            clear(speech);
            return step.otherwise();
        }
        if (options > 0) {
            scene.skipping = false;
            int move = (Audience.Key.DOWN.spend(scene) ? 1 : 0) - (Audience.Key.UP.spend(scene) ? 1 : 0);
            speech.selected = Math.floorMod(speech.selected + move, options);
        }
        boolean answered = Audience.Key.ON.spend(scene) && scene.ticks > 0;
        return answered || scene.skipping ? close(world, scene, step) : null;
    }

    /** It is worked out afresh in each tick, so it follows an edit of the file or of a flag. */
    static Speech show(World world, Playing scene, Script script, Script.Step step) {
        Speech speech = world.singleton(Speech.class);
        String usual = script.speaker().isEmpty() ? scene.speaker : script.speaker();
        speech.open = true;
        speech.speaker =
                step.data().isTable() ? step.data().get("speaker").text(usual).strip() : usual;
        speech.text = step.text();
        speech.listener = scene.subject;
        speech.skippable = script.skippable() && step.options().isEmpty();
        speech.ticks = scene.ticks;
        speech.options.clear();
        offered(world, scene, step).forEach(option -> speech.options.add(option.shown()));
        speech.selected = Math.max(0, Math.min(speech.selected, speech.options.size() - 1));
        return speech;
    }

    /** Closes the box on the highlighted option, and returns the place that follows. */
    static String close(World world, Playing scene, Script.Step step) {
        Speech speech = world.singleton(Speech.class);
        List<Script.Option> offered = offered(world, scene, step);
        Script.Option chosen = offered.isEmpty() ? null : offered.get(speech.selected);
        world.emit(new DialogueClosed(
                scene.subject,
                scene.source,
                scene.name,
                step.text(),
                chosen == null ? "" : chosen.shown().id()));
        clear(speech);
        return chosen == null ? step.then() : chosen.then();
    }

    static void clear(Speech speech) {
        speech.open = false;
        speech.speaker = "";
        speech.text = "";
        speech.options.clear();
        speech.selected = 0;
        speech.listener = Entity.NONE;
        speech.skippable = false;
        speech.ticks = 0;
    }

    private static List<Script.Option> offered(World world, Playing scene, Script.Step step) {
        return step.options().isEmpty()
                ? List.of()
                : step.options().stream()
                        .filter(option -> option.condition().holds(world, scene.subject))
                        .toList();
    }
}
