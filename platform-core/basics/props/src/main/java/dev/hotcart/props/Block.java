package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Hidden;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.terrain.Bumped;
import dev.hotcart.basics.api.terrain.Solid;

/** A solid block. It is complete once it has been hit from below, or from the side by something rolling. */
final class Block {
    private static final int HIT_TICKS = 10;

    /** For how many more ticks it flashes. */
    int flashing;

    static void register(Registry registry) {
        registry.component(Block.class);
        Hidden.kind(registry, "block", Block.class, Block::spawn, Block::appear);
        registry.on("hitBlock", Bumped.class, Block::bump);
        registry.system("spendBlocks", Phase.THINK, Block.class, (world, entity, block) -> {
            if (block.flashing > 0 && --block.flashing == 0) {
                world.get(entity, Sprite.class).resting = "spent";
            }
        });
        registry.want(Sheets.tags("block", "idle", "hit", "spent"));
    }

    private static void spawn(World world, Spawn spawn) {
        SpawnBody.drawn(world, spawn, 16, 16);
        world.add(spawn.entity(), new Block());
    }

    private static void appear(World world, Entity entity) {
        world.add(entity, new Solid());
        Tiling.dress(world, entity, "block", "idle", 16, 16);
    }

    private static void bump(World world, Bumped bumped) {
        Block block = world.find(bumped.solid(), Block.class);
        if (block == null || !isBlow(world, bumped)) {
            return;
        }
        Signal signal = world.get(bumped.solid(), Signal.class);
        if (!signal.complete) {
            signal.complete = true;
            block.flashing = HIT_TICKS;
            world.get(bumped.solid(), Sprite.class).resting = "hit";
            Body body = world.get(bumped.solid(), Body.class);
            world.emit(SoundCue.at("block", body));
            world.emit(new Burst("star", body.x, body.top()));
        }
    }

    private static boolean isBlow(World world, Bumped bumped) {
        Body body = world.find(bumped.entity(), Body.class);
        return switch (bumped.direction()) {
            case UP -> true;
            case LEFT, RIGHT -> body != null && body.stance == Stance.ROLLING;
            case DOWN -> false;
        };
    }
}
