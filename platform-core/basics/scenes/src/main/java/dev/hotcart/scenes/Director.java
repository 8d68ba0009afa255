package dev.hotcart.scenes;

import dev.hotcart.api.Call;
import dev.hotcart.api.Entity;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.scene.SceneEnded;
import dev.hotcart.basics.api.scene.SceneStep;
import dev.hotcart.basics.api.scene.Speech;
import dev.hotcart.basics.api.scene.StartScene;
import dev.hotcart.basics.api.signal.Signal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes a scene from step to step. In each tick it goes on until a step needs time, or an answer. */
final class Director {
    private static final Logger LOG = LoggerFactory.getLogger(Director.class);

    /** More than this in one tick is a loop that would never end. */
    private static final int MOST_STEPS = 10_000;

    private final SceneLibrary library;

    private Director(SceneLibrary library) {
        this.library = library;
    }

    static void register(Registry registry, SceneLibrary library) {
        Director director = new Director(library);
        registry.singleton(Playing.class, Scope.WORLD).kept();
        registry.on(
                "requestScene",
                StartScene.class,
                (world, start) -> Playing.in(world).request(world, start));
        registry.on(
                        "carrySceneOn",
                        LevelStarted.class,
                        (world, started) -> Playing.in(world).arrive(world))
                .first();
        registry.system("playScene", Phase.SETTLE, director::tick);
        registry.edit("scene NAME [PLAYER]", director::start);
        registry.edit("answer [OPTION]", director::answer);
        registry.edit("skip-scene", director::skip);
    }

    private void tick(World world) {
        Playing scene = Playing.in(world);
        if (scene.playing) {
            Script script = library.find(scene.name);
            if (Audience.Key.SKIP.spend(scene) && script != null && script.skippable()) {
                hurry(world, scene);
            }
            scene.ticks += scene.signature.isEmpty() ? 0 : 1;
        }
        proceed(world, scene);
    }

    private void proceed(World world, Playing scene) {
        while (scene.playing || !scene.waiting.isEmpty()) {
            if (!scene.playing) {
                scene.beginNext();
                Audience.halt(world);
            }
            Script script = library.find(scene.name);
            if (script != null && !playsOut(world, scene, script)) {
                return;
            }
            end(world, scene);
        }
    }

    /** Takes every step that is due, and returns whether the scene is over. */
    private static boolean playsOut(World world, Playing scene, Script script) {
        Script.Step step = resume(world, scene, script);
        for (int taken = 0; step != null; taken++) {
            if (taken == MOST_STEPS) {
                report(step.data()
                        .problem("the scene goes round for ever here; put a wait, a line or a choice in the loop"));
                return true;
            }
            String place = play(world, scene, script, step);
            if (place == null) {
                return false;
            }
            scene.goTo(place);
            Script.Step next = script.steps().get(place);
            // A loop may be waiting for something else to happen, so skipping takes it round once a tick.
            if (scene.skipping && next != null && next.order() <= step.order()) {
                return false;
            }
            step = next;
        }
        return true;
    }

    /** Finds the step that had been reached, in a file that may have been edited. One that has changed begins again. */
    private static Script.@Nullable Step resume(World world, Playing scene, Script script) {
        Script.Step step = script.locate(scene.step, scene.order, scene.signature);
        if (step != null && !scene.signature.isEmpty() && !step.signature().equals(scene.signature)) {
            Lines.clear(world.singleton(Speech.class));
            scene.goTo(step.place());
        }
        return step;
    }

    /** Plays one tick of a step. Returns the place that follows, or null while the step goes on. */
    private static @Nullable String play(World world, Playing scene, Script script, Script.Step step) {
        if (scene.signature.isEmpty() && !step.condition().holds(world, scene.subject)) {
            return step.otherwise();
        }
        scene.step = step.place();
        scene.order = step.order();
        scene.signature = step.signature();
        return switch (step.action()) {
            case NOTHING -> step.then();
            case SAY, CHOICE -> Lines.play(world, scene, script, step);
            case WORD -> playWord(world, scene, step);
        };
    }

    /** A step with a mistake is left out, with its branches, so that the player is never left standing. */
    private static @Nullable String playWord(World world, Playing scene, Script.Step step) {
        SceneStep turn = new SceneStep();
        turn.subject = scene.subject;
        turn.source = scene.source;
        turn.ticks = scene.ticks;
        turn.skipping = scene.skipping;
        try {
            if (scene.word.isEmpty() || scene.ticks == 0) {
                scene.word = Proofreader.wordOf(world, step.data());
            }
            return switch (turn.play(world, scene.word, step.data())) {
                case DONE -> step.then();
                case FAILED -> step.otherwise();
                case GOING -> null;
            };
        } catch (Problem problem) {
            report(problem);
            return step.after();
        }
    }

    private static void report(Problem problem) {
        LOG.warn("{}", problem.getMessage());
    }

    private static void hurry(World world, Playing scene) {
        if (world.singleton(Speech.class).options.isEmpty()) {
            scene.skipping = true;
            Walk.hurry(world);
            Pan.hurry(world);
            Fade.hurry(world);
        }
    }

    private static void end(World world, Playing scene) {
        Signal signal = world.find(scene.source, Signal.class);
        if (signal != null) {
            signal.complete = true;
        }
        world.emit(new SceneEnded(scene.name, scene.subject, scene.source));
        Lines.clear(world.singleton(Speech.class));
        Audience.release(world);
        scene.end();
    }

    private void start(World world, Call call) {
        String name = call.text(0);
        List<String> mistakes = library.mistakesIn(world, name);
        if (!mistakes.isEmpty()) {
            throw new Problem(mistakes.get(0));
        }
        Entity subject = Player.meant(world, call, 1);
        Playing scene = Playing.in(world);
        scene.request(world, new StartScene(name, subject));
        if (!scene.playing) {
            proceed(world, scene);
        }
    }

    private void answer(World world, Call call) {
        Playing scene = Playing.in(world);
        Script script = scene.playing ? library.find(scene.name) : null;
        Script.Step step = script == null ? null : script.locate(scene.step, scene.order, scene.signature);
        if (script == null || step == null || !world.singleton(Speech.class).open) {
            throw new Problem("no scene is waiting for an answer; `get scene.name scene.step` tells what is playing");
        }
        Speech speech = Lines.show(world, scene, script, step);
        if (!call.arguments().isEmpty()) {
            speech.selected = positionOf(speech, call.text(0));
        }
        scene.goTo(Lines.close(world, scene, step));
        proceed(world, scene);
    }

    private static int positionOf(Speech speech, String id) {
        List<String> ids = speech.options.stream().map(Speech.Option::id).toList();
        if (!ids.contains(id)) {
            throw new Problem("\"" + id + "\" is not on offer; "
                    + (ids.isEmpty()
                            ? "this is a line, so answer nothing"
                            : "answer one of " + String.join(", ", ids)));
        }
        return ids.indexOf(id);
    }

    private void skip(World world, Call call) {
        Playing scene = Playing.in(world);
        if (scene.playing) {
            hurry(world, scene);
            proceed(world, scene);
        }
    }
}
