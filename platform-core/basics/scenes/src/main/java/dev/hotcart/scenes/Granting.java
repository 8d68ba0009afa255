package dev.hotcart.scenes;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.scene.SceneStep;
import java.util.List;

/** The words {@code grant} and {@code revoke}, which give the scene's subject an ability and take it away. */
final class Granting {
    private Granting() {}

    static void register(Registry registry) {
        define(registry, "grant", true);
        define(registry, "revoke", false);
    }

    private static void define(Registry registry, String word, boolean has) {
        SceneStep.define(registry, word, List.of(), Granting::read, (world, step, ability) -> {
            world.grant(step.subject, ability, has);
            return world.exists(step.subject) ? SceneStep.Outcome.DONE : SceneStep.Outcome.FAILED;
        });
    }

    private static String read(World world, Data value, Data step) {
        String ability = value.text().strip();
        try {
            world.grant(Entity.NONE, ability, true);
            return ability;
        } catch (Problem unknown) {
            throw value.problem(unknown.getMessage());
        }
    }
}
