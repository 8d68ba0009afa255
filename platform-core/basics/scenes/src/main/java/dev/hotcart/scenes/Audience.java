package dev.hotcart.scenes;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.actor.Claim;
import dev.hotcart.basics.api.actor.Impulse;
import dev.hotcart.basics.api.actor.Intent;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.life.Immunity;
import dev.hotcart.basics.api.scene.Speech;
import java.util.List;

/** Holds the players still and safe during a scene, and takes their actions as answers. */
final class Audience {
    private static final String OWNER = "scene";

    /** It ends a dash, but leaves a climber on the rope. */
    private static final int RANK = (Claim.MOVE + Claim.HOLD) / 2;

    private static final List<Key> KEYS = List.of(Key.values());

    private final Intent anybody = new Intent();

    /** What actions mean in a scene. */
    enum Key {
        ON(Actions.CONFIRM, Actions.INTERACT, Actions.JUMP),
        UP(Actions.UP),
        DOWN(Actions.DOWN),
        SKIP(Actions.BACK);

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<String> actions;

        Key(String... actions) {
            this.actions = List.of(actions);
        }

        /** Whether it has just been pressed. One press acts once. */
        boolean spend(Playing scene) {
            boolean pressed = (scene.pressed & bit()) != 0;
            scene.pressed &= ~bit();
            return pressed;
        }

        @SuppressWarnings("EnumOrdinal")
        private int bit() {
            return 1 << ordinal();
        }
    }

    private Audience() {}

    static void register(Registry registry) {
        registry.link("watchScene", Claim.class, (world, claim, next) -> {
                    if (isWatching(world, claim.entity)) {
                        claim.takeControls(OWNER, RANK);
                    }
                    next.pass();
                })
                .onlyWith(Player.class);
        registry.link("answerScene", Intent.class, (world, intent, next) -> {
                    next.pass();
                    Playing scene = Playing.in(world);
                    if (isWatching(world, intent.entity)) {
                        if (intent.entity.equals(scene.subject) && !isForAnybody(world, scene)) {
                            listen(scene, intent);
                        }
                        intent.releaseAll();
                    }
                })
                .last();
        registry.system("answerForNobody", Phase.INPUT, new Audience()::listenToAnybody);
        registry.link("safeInScene", Immunity.class, (world, immunity, next) -> {
            immunity.immune |= isWatching(world, immunity.entity);
            next.pass();
        });
    }

    private static boolean isWatching(World world, Entity entity) {
        return Playing.in(world).playing && world.has(entity, Player.class);
    }

    /** A line holds up every player, so any of them may close it. A choice is its subject's. */
    private static boolean isForAnybody(World world, Playing scene) {
        return !world.has(scene.subject, Player.class)
                || (world.seating().isShared()
                        && world.singleton(Speech.class).options.isEmpty());
    }

    private void listenToAnybody(World world) {
        Playing scene = Playing.in(world);
        if (scene.playing && isForAnybody(world, scene)) {
            anybody.of(Entity.NONE);
            for (int seat = 1; seat <= world.seating().seats(); seat++) {
                anybody.holdAll(world.input(seat));
            }
            listen(scene, anybody);
        }
    }

    private static void listen(Playing scene, Intent intent) {
        int held = 0;
        for (int k = 0; k < KEYS.size(); k++) {
            Key key = KEYS.get(k);
            for (int i = 0; i < key.actions.size(); i++) {
                held |= intent.holds(key.actions.get(i)) ? key.bit() : 0;
            }
        }
        scene.pressed = held & ~scene.held;
        scene.held = held;
    }

    /** Nobody runs on into a scene. */
    static void halt(World world) {
        world.store(Player.class).forEach((player, marker) -> world.emit(Impulse.setX(player, 0)));
    }

    /** The press that closed the last line is no jump, and does not start the talk again. */
    static void release(World world) {
        world.store(Player.class).forEach((player, marker) -> Player.holdOver(world, player));
    }
}
