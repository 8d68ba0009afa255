package dev.hotcart.scenes;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.scene.Flags;
import dev.hotcart.basics.api.scene.SceneStep;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.signal.Signal;
import java.util.List;

/** The words {@code set}, {@code wait}, {@code sound} and {@code activate}. */
final class Effects {
    static final String SET = "set";

    /** An hour. */
    private static final int LONGEST = 3600 * World.TICKS_PER_SECOND;

    private record Setting(String flag, boolean adds, int number) {}

    private Effects() {}

    static void register(Registry registry) {
        SceneStep.define(registry, SET, List.of("to", "add"), Effects::readSetting, Effects::set);
        SceneStep.define(
                registry,
                "wait",
                List.of(),
                (world, value, data) -> ticks(value, 0),
                (world, step, ticks) -> doneIf(step.skipping || step.ticks >= ticks));
        SceneStep.define(
                registry, "sound", List.of(), (world, value, data) -> value.asset("sounds", ""), Effects::sound);
        SceneStep.define(registry, "activate", List.of(), (world, value, data) -> name(value), Effects::activate);
    }

    static int ticks(Data value, int ifAbsent) {
        return value.within(0, LONGEST).integer(ifAbsent);
    }

    /** A value that must name something in the level. Which level that is, is known only when the step is played. */
    static Data name(Data value) {
        if (value.text().isBlank()) {
            throw value.problem("it is empty, but must be player, self or an object's name");
        }
        return value;
    }

    static SceneStep.Outcome doneIf(boolean done) {
        return done ? SceneStep.Outcome.DONE : SceneStep.Outcome.GOING;
    }

    private static Setting readSetting(World world, Data value, Data data) {
        String flag = value.text().strip();
        if (!Condition.isFlagName(flag)) {
            throw value.problem(
                    "\"" + flag + "\" cannot name a flag; write one word, as in set = \"gate-open\", to = 1");
        }
        Data to = data.get("to");
        if (data.get("add").isPresent() && to.isPresent()) {
            throw to.problem("a step has to or add, and not both");
        }
        if (data.get("add").isPresent()) {
            return new Setting(flag, true, data.get("add").integer());
        }
        return new Setting(
                flag,
                false,
                switch (to.text("true")) {
                    case "true" -> 1;
                    case "false" -> 0;
                    default -> to.integer();
                });
    }

    private static SceneStep.Outcome set(World world, SceneStep step, Setting setting) {
        Flags flags = world.singleton(Flags.class);
        if (setting.adds) {
            flags.add(setting.flag, setting.number);
        } else {
            flags.set(setting.flag, setting.number);
        }
        return SceneStep.Outcome.DONE;
    }

    /** It is made where the scene is looking, so that it is always heard. */
    private static SceneStep.Outcome sound(World world, SceneStep step, String sound) {
        Body place = world.find(Pan.focus(world, step.subject), Body.class);
        if (!step.skipping) {
            world.emit(place == null ? new SoundCue(sound, 0, 0) : SoundCue.at(sound, place));
        }
        return SceneStep.Outcome.DONE;
    }

    private static SceneStep.Outcome activate(World world, SceneStep step, Data name) {
        List<Entity> targets = step.find(world, name);
        if (!targets.isEmpty() && targets.stream().noneMatch(target -> world.has(target, Signal.class))) {
            throw name.problem("\"" + name.text() + "\" is of a kind that cannot be activated");
        }
        targets.forEach(target -> Signal.activate(world, target));
        return targets.isEmpty() ? SceneStep.Outcome.FAILED : SceneStep.Outcome.DONE;
    }
}
