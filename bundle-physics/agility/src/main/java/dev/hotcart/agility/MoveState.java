package dev.hotcart.agility;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Parts;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.physics.api.MovementStates;
import java.util.List;

/**
 * A movement state of this bundle.
 *
 * @param tags its animations, of which it plays the first that the sheet has. With none, the provider chooses.
 */
record MoveState(String name, List<String> tags) {
    /** An attack is drawn whatever else the attacker is doing. */
    private static final String ATTACK = "weapons.attack";

    static final MoveState DASHING = new MoveState("dashing", List.of("dash", "run"));
    static final MoveState SLIDING = new MoveState("wallSliding", List.of("wallSlide", "push"));
    static final MoveState HANGING = new MoveState("hanging", List.of("hang", "climb", "jump"));
    static final MoveState CLAMBERING = new MoveState("clambering", List.of("clamber", "climb", "jump"));

    /**
     * Registers its pose.
     *
     * @param borrowedSpeed how fast to play an animation that was drawn for something else
     */
    void pose(Parts ability, double borrowedSpeed) {
        ability.link(name, Pose.class, (world, pose, next) -> {
                    int tag = holds(world, pose.entity) ? firstDrawn(world, pose.entity) : -1;
                    if (tag < 0) {
                        next.pass();
                    } else {
                        pose.animation = tags.get(tag);
                        pose.speed = tag == 0 ? 1 : borrowedSpeed;
                    }
                })
                .onlyWith(Player.class)
                .after(ATTACK);
    }

    private int firstDrawn(World world, Entity entity) {
        String sheet = world.get(entity, Sprite.class).qualifiedSheet();
        for (int i = 0; i < tags.size(); i++) {
            if (world.service(Sheets.class).has(sheet, tags.get(i))) {
                return i;
            }
        }
        return -1;
    }

    /** Only players count, since another bundle's actors may have a state of the same name. */
    boolean holds(World world, Entity entity) {
        return world.has(entity, Player.class) && StateMachine.MOVEMENT.isIn(world, entity, name);
    }

    void enter(World world, Entity entity) {
        if (!holds(world, entity)) {
            StateMachine.MOVEMENT.request(world, entity, name);
        }
    }

    /** Goes back to the provider's own state, unless somebody has chosen another. */
    void leave(World world, Entity entity) {
        if (holds(world, entity)) {
            StateMachine.MOVEMENT.request(world, entity, MovementStates.of(world.get(entity, Body.class)));
        }
    }
}
