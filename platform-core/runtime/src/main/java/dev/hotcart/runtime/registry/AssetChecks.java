package dev.hotcart.runtime.registry;

import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.asset.Review;
import dev.hotcart.api.asset.Want;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** What one bundle gives {@code check} to try: its resources, its wants and its reviewers. Some resources also load ahead. */
public final class AssetChecks {
    private final Author author;
    private final List<Consumer<Review>> loads = new ArrayList<>();
    private final List<Function<Review, List<Want>>> wants = new ArrayList<>();
    private final List<BiConsumer<World, Review>> reviewers = new ArrayList<>();

    private final List<Preload> preloads = new ArrayList<>();

    AssetChecks(Author author) {
        this.author = author;
    }

    void list(Resource<?> resource, Function<Assets, List<String>> names) {
        loads.add(review -> load(resource, names, review));
    }

    void want(Want want) {
        wants.add(review -> List.of(want));
    }

    <T> void want(Resource<T> resource, Function<Assets, List<String>> names, Function<T, List<Want>> wantsOf) {
        wants.add(review -> load(resource, names, review).stream()
                .flatMap(value -> wantsOf.apply(value).stream())
                .toList());
    }

    void review(BiConsumer<World, Review> reviewer) {
        reviewers.add(reviewer);
    }

    void preload(Preload preload) {
        preloads.add(preload);
    }

    public List<Preload> preloads() {
        return preloads;
    }

    public Author author() {
        return author;
    }

    /** Loads every value that there are files for, and tells the cause of each that is broken. */
    public void loadAll(Review review) {
        loads.forEach(load -> load.accept(review));
    }

    public List<Want> wants(Review review) {
        return wants.stream().flatMap(source -> source.apply(review).stream()).toList();
    }

    public void runReviewers(World world, Review review) {
        reviewers.forEach(reviewer -> reviewer.accept(world, review));
    }

    private static <T> List<T> load(Resource<T> resource, Function<Assets, List<String>> names, Review review) {
        List<T> values = new ArrayList<>();
        for (String name : names.apply(review.assets())) {
            try {
                values.add(resource.get(name));
            } catch (Problem problem) {
                review.warn(String.valueOf(problem.getMessage()));
            }
        }
        return values;
    }
}
