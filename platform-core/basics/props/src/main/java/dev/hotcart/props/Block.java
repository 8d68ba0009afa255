package dev.hotcart.props;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.SpawnBody;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.life.Strikable;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Hidden;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.terrain.Solid;

/** A solid block. It is complete once it has been struck. A body that lands on it only stands there. */
final class Block {
    private static final int HIT_TICKS = 10;

    /** For how many more ticks it flashes. */
    int flashing;

    static void register(Registry registry) {
        registry.component(Block.class);
        Hidden.kind(registry, "block", Block.class, Block::spawn, Block::appear);
        registry.trait("block", Strikable.class);
        Resistances.offer(registry, "block", "", "body from above");
        registry.link("hitBlock", Damage.class, Block::hit);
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

    private static void hit(World world, Damage damage, Link.Next next) {
        Block block = world.find(damage.target, Block.class);
        if (block == null) {
            next.pass();
            return;
        }
        Signal signal = world.get(damage.target, Signal.class);
        damage.missed = signal.complete || world.has(damage.target, Hidden.class);
        if (!damage.missed) {
            damage.landed = true;
            signal.complete = true;
            block.flashing = HIT_TICKS;
            world.get(damage.target, Sprite.class).resting = "hit";
            Body body = world.get(damage.target, Body.class);
            world.emit(SoundCue.at("block", body));
            world.emit(new Burst("star", body.x, body.top()));
        }
    }
}
