package dev.hotcart.scenes;

import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.scene.SceneStep;
import java.util.List;
import java.util.stream.Stream;

/** The word {@code use}, which changes the provider of a slot, or those of several. */
final class Using {
    private Using() {}

    static void register(Registry registry) {
        SceneStep.define(registry, "use", List.of(), Using::read, (world, step, providers) -> {
            providers.forEach(world.providers()::use);
            return SceneStep.Outcome.DONE;
        });
    }

    private static List<String> read(World world, Data value, Data step) {
        List<String> providers = (value.isList() ? value.items() : List.of(value))
                .stream()
                        .flatMap(item -> Stream.of(item.text().split(",")))
                        .map(String::strip)
                        .toList();
        try {
            providers.forEach(world.providers()::slotOf);
            return providers;
        } catch (Problem unknown) {
            throw value.problem(unknown.getMessage());
        }
    }
}
