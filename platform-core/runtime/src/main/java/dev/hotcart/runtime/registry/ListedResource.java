package dev.hotcart.runtime.registry;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Resource;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** A resource that can name every value that it has files for. */
public record ListedResource(Author author, Resource<?> resource, Function<Assets, List<String>> names) {
    /** Loads them all, and hands on the cause of each that is broken. */
    public void check(Assets assets, Consumer<String> complaints) {
        for (String name : names.apply(assets)) {
            try {
                resource.get(name);
            } catch (Problem problem) {
                complaints.accept(String.valueOf(problem.getMessage()));
            }
        }
    }
}
