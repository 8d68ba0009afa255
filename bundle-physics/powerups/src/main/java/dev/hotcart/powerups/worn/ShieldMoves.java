package dev.hotcart.powerups.worn;

import dev.hotcart.api.Parts;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.physics.api.AirMove;
import java.util.function.DoubleSupplier;

/** What a second press of jump does with each shield. Each move is an ability, and strikes what it meets. */
final class ShieldMoves {
    private ShieldMoves() {}

    @FunctionalInterface
    private interface Action {
        void perform(Body body, AirMove move);
    }

    static void register(Registry registry) {
        DoubleSupplier dash = registry.tunable("fireDashSpeed", 8.0, 0, 64, "Speed of the fire dash, px/tick");
        DoubleSupplier leap = registry.tunable("thunderJumpSpeed", 5.5, 0, 64, "Speed of the thunder jump, px/tick");
        DoubleSupplier dive = registry.tunable("bubbleDiveSpeed", 8.0, 0, 64, "Speed of the bubble's dive, px/tick");
        DoubleSupplier bounce = registry.tunable("bubbleBounceSpeed", 7.5, 0, 64, "Speed of its bounce, px/tick");
        Lunge.register(registry);
        add(registry.ability("fireDash"), Shield.Element.FIRE, "fire-dash", "ember", (body, move) -> {
            body.vx = body.facing.sign() * dash.getAsDouble();
            body.vy = 0;
        });
        add(registry.ability("thunderJump"), Shield.Element.THUNDER, "thunder-jump", "spark", (body, move) -> {
            body.vy = -leap.getAsDouble();
            move.endsJump = true;
        });
        add(registry.ability("bubbleBounce"), Shield.Element.BUBBLE, "bubble-bounce", "pop", (body, move) -> {
            body.vx = 0;
            body.vy = dive.getAsDouble();
            move.bounceSpeed = bounce.getAsDouble();
        });
    }

    private static void add(Parts ability, Shield.Element element, String cue, String effect, Action action) {
        ability.link(cue, AirMove.class, (world, move, next) -> {
            if (!Shield.isWorn(world, move.entity, element)) {
                next.pass();
                return;
            }
            Body body = world.get(move.entity, Body.class);
            action.perform(body, move);
            move.done = true;
            world.add(move.entity, new Lunge()).element = element;
            world.emit(SoundCue.at(cue, body));
            world.emit(new Burst(effect, body.x, body.y));
        });
    }
}
