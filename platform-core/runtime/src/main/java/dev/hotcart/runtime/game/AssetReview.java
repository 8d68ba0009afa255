package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Review;
import dev.hotcart.api.asset.Want;
import dev.hotcart.runtime.registry.AssetChecks;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.schedule.Kinds;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Gathers what the running bundles want of the assets, and then lets every bundle judge those that it reads. */
public final class AssetReview implements Review {
    private final Game game;
    private final Map<String, List<Want>> wants = new TreeMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<String> failures = new LinkedHashSet<>();

    private AssetReview(Game game) {
        this.game = game;
    }

    /** Loads every asset that a bundle can name, and returns the causes of those that are broken. */
    static List<String> broken(Game game) {
        AssetReview review = new AssetReview(game);
        game.library().bundles().forEach(bundle -> review.call(bundle, checks -> checks.loadAll(review)));
        game.guard(() -> review.warnings.addAll(game.simulation().tryFiledKinds()));
        review.warnings.addAll(reviewed(game).failures);
        try {
            game.file().icon();
        } catch (Problem problem) {
            review.warn(String.valueOf(problem.getMessage()));
        }
        return List.copyOf(review.warnings);
    }

    /** Returns what the reviewers find amiss, with the present level and its providers in mind. */
    public static List<String> of(Game game) {
        game.guard(() -> readKindFiles(game));
        return List.copyOf(reviewed(game).warnings);
    }

    private static AssetReview reviewed(Game game) {
        AssetReview review = new AssetReview(game);
        for (Contribution bundle : game.simulation().schedule().running().toList()) {
            review.call(
                    bundle,
                    checks -> review.wants.put(
                            bundle.name(),
                            checks.wants(review).stream()
                                    .map(want -> review.asMeantBy(bundle, want))
                                    .toList()));
        }
        for (Contribution bundle : game.library().bundles()) {
            review.call(bundle, checks -> checks.runReviewers(game.simulation().world(), review));
        }
        return review;
    }

    /** What a kind's file wants is known only once it has been read, which takes a world. */
    private static void readKindFiles(Game game) {
        Kinds kinds = game.simulation().schedule().kinds();
        kinds.directory().entries().forEach(kind -> {
            try {
                kinds.properties(game.simulation().world(), kind.value());
            } catch (Problem broken) {
                // It wants nothing, and is among the broken assets.
            }
        });
    }

    /** An add-on means its own asset, if it has one of that name. */
    private Want asMeantBy(Contribution bundle, Want want) {
        int slash = want.asset().indexOf('/');
        if (!bundle.rank().isAdded() || slash < 0) {
            return want;
        }
        String folder = want.asset().substring(0, slash);
        String name =
                game.shelf().index().qualify(bundle.name(), folder, want.asset().substring(slash + 1));
        return new Want(folder + "/" + name, want.parts(), want.kind());
    }

    private void call(Contribution bundle, Consumer<AssetChecks> code) {
        AssetChecks checks = bundle.assetChecks();
        game.guard(() -> game.simulation().caller().call(checks.author(), () -> code.accept(checks)));
    }

    @Override
    public Assets assets() {
        return game.shelf();
    }

    @Override
    public Map<String, List<Want>> wants() {
        return Collections.unmodifiableMap(wants);
    }

    @Override
    public void warn(String warning) {
        warnings.add(warning);
    }

    @Override
    public void fail(String cause) {
        failures.add(cause);
    }
}
