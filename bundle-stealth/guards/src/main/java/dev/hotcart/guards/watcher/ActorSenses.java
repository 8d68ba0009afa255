package dev.hotcart.guards.watcher;

import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.behaviour.Behaviour;
import dev.hotcart.basics.api.behaviour.Condition;
import dev.hotcart.basics.api.behaviour.Moves;
import dev.hotcart.guards.sight.Cone;
import dev.hotcart.stealth.api.Ears;
import dev.hotcart.stealth.api.Eyes;
import dev.hotcart.stealth.api.Heard;

/** Answers the conditions {@code sees} and {@code hears} for actors that have eyes and ears. */
final class ActorSenses {
    private static final String HEARD = "heardWithEars";

    private ActorSenses() {}

    static void register(Registry registry, Resource<Cone> cones) {
        ActorWords.check(registry, Eyes.KEY, (world, cone) -> {
            if (!ActorWords.isNone(cone)) {
                cones.get(cone);
            }
            return "";
        });
        registry.on("tellActor", Heard.class, (world, heard) -> Behaviour.tell(world, heard.listener(), HEARD));
        registry.link("senses", Condition.class, ActorSenses::answer).first();
    }

    private static void answer(World world, Condition condition, Link.Next next) {
        Eyes eyes = condition.phrase.is(Moves.SEES) ? world.find(condition.entity, Eyes.class) : null;
        if (eyes != null) {
            condition.holds = eyes.sees;
        } else if (condition.phrase.is(Moves.HEARS) && world.has(condition.entity, Ears.class)) {
            condition.holds = condition.behaviour.news.contains(HEARD);
        } else {
            next.pass();
        }
    }
}
