package dev.hotcart.scenes;

import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.asset.Review;
import dev.hotcart.basics.api.scene.SceneStep;
import dev.hotcart.basics.api.scene.Scenes;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads the scene files, and reports their mistakes to {@code check} and after each edit. */
final class SceneLibrary implements Scenes {
    private static final Logger LOG = LoggerFactory.getLogger(SceneLibrary.class);
    private static final String ENDING = ".toml";

    private final Resource<Script> scripts;

    /** The names of all scenes. It is another object after each edit. */
    private final Resource<Catalogue> catalogue;

    private @Nullable Catalogue proofread;
    private Set<String> reported = Set.of();

    private static final class Catalogue {
        final List<String> names;

        Catalogue(Assets assets) {
            names = namesIn(assets);
        }
    }

    private SceneLibrary(Registry registry) {
        scripts = registry.resource(SceneLibrary::read, SceneLibrary::namesIn);
        catalogue = registry.resource((assets, folder) -> new Catalogue(assets));
    }

    static SceneLibrary register(Registry registry) {
        SceneLibrary library = new SceneLibrary(registry);
        registry.provide(Scenes.class, library);
        registry.review(library::review);
        registry.view("proofread", library::proofreadEdits);
        return library;
    }

    private static List<String> namesIn(Assets assets) {
        return assets.names(FOLDER, ENDING);
    }

    private static Script read(Assets assets, String name) {
        List<String> names = namesIn(assets);
        Asset file = assets.find(FOLDER + "/" + name + ENDING);
        if (!file.exists()) {
            throw new Problem("there is no scene \"" + name + "\"; "
                    + Names.closeTo(name, names)
                            .map(near -> "did you mean \"" + near + "\"?")
                            .orElse("write it in assets/" + FOLDER + "/" + name + ENDING));
        }
        return ScriptReader.read(assets.data(file));
    }

    /** The script, or null if it cannot be read. The cause is logged once. */
    @Nullable
    Script find(String name) {
        return scripts.find(name);
    }

    @Override
    public boolean canPlay(String name) {
        return find(name) != null;
    }

    @Override
    public List<String> mistakesIn(World world, String name) {
        try {
            return Proofreader.mistakesIn(world, scripts.get(name));
        } catch (Problem problem) {
            return List.of(problem.getMessage());
        }
    }

    private List<String> allMistakes(World world) {
        return catalogue.get(FOLDER).names.stream()
                .flatMap(name -> mistakesIn(world, name).stream())
                .toList();
    }

    private void proofreadEdits(View view) {
        Catalogue present = catalogue.get(FOLDER);
        if (proofread != null && present != proofread) {
            Set<String> mistakes = new LinkedHashSet<>(allMistakes(view.world()));
            mistakes.stream()
                    .filter(mistake -> !reported.contains(mistake))
                    .forEach(mistake -> LOG.warn("{}", mistake));
            reported = mistakes;
        }
        proofread = present;
    }

    private void review(World world, Review review) {
        // While this bundle is off there are no words, and nothing to hold the files against.
        if (!SceneStep.words(world).isEmpty()) {
            allMistakes(world).forEach(review::fail);
            warnOfSlips(review);
        }
    }

    /** Code and maps may set any flag, so only one that is nearly a flag which a scene sets is taken for a mistake. */
    private void warnOfSlips(Review review) {
        List<Script.Step> steps = catalogue.get(FOLDER).names.stream()
                .flatMap(name -> quietly(name).stream())
                .flatMap(script -> script.steps().values().stream())
                .filter(step -> step.data().isTable())
                .toList();
        Set<String> set = steps.stream()
                .map(step -> step.data().get(Effects.SET))
                .filter(flag -> flag.isPresent() && !flag.isList() && !flag.isTable())
                .map(flag -> flag.text().strip())
                .collect(Collectors.toSet());
        for (Script.Step step : steps) {
            warnOfSlips(review, set, step.condition(), step.data());
            step.options().forEach(option -> warnOfSlips(review, set, option.condition(), option.data()));
        }
    }

    private static void warnOfSlips(Review review, Set<String> set, Condition condition, Data owner) {
        for (String flag : condition.flags().filter(name -> !set.contains(name)).toList()) {
            Names.closeTo(flag, set)
                    .ifPresent(near -> review.warn(owner.get("if")
                            .problem("no scene sets the flag \"" + flag + "\"; did you mean \"" + near + "\"?")
                            .getMessage()));
        }
    }

    private Optional<Script> quietly(String name) {
        try {
            return Optional.of(scripts.get(name));
        } catch (Problem reportedAlready) {
            return Optional.empty();
        }
    }
}
