package dev.hotcart.powerups.worn;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Immunity;
import dev.hotcart.basics.api.life.Ram;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.physics.api.AirMove;
import dev.hotcart.physics.api.Attacking;
import dev.hotcart.physics.api.PowerUpNames;
import java.util.function.IntSupplier;

/** A spell in which nothing but drowning and pits can harm a body, and it harms what it touches. */
public final class Invincibility {
    /** It blinks for this many ticks before it ends. */
    private static final int WARNING_TICKS = 120;

    private static final int BLINK_TICKS = 6;

    int ticks;

    public static void register(Registry registry) {
        IntSupplier duration =
                registry.tunable("invincibleTicks", 1200, 1, 216_000, "How long invincibility lasts, ticks");
        registry.component(Invincibility.class);
        registry.alias("invincible", Invincibility::covers);
        PowerUpNames.declare(registry, "invincibility", (world, entity) -> {
            world.add(entity, new Invincibility()).ticks = duration.getAsInt();
            Worn.announce(world, entity, "invincibility");
        });
        registry.system("wearOffInvincibility", Phase.THINK, Invincibility.class, (world, entity, spell) -> {
            if (--spell.ticks < 0) {
                world.remove(entity, Invincibility.class);
            }
        });
        registry.on("loseInvincibility", Died.class, (world, died) -> world.remove(died.entity(), Invincibility.class));

        Parts ability = registry.ability("invincibility");
        ability.link("untouchable", Immunity.class, (world, question, next) -> {
            question.immune |= covers(world, question.entity) && !question.type.equals(DamageTypes.DROWNING);
            next.pass();
        });
        ability.link("dangerous", Attacking.class, (world, question, next) -> {
            question.attacking |= covers(world, question.entity);
            next.pass();
        });
        ability.link("barge", Ram.class, (world, ram, next) -> {
                    if (covers(world, ram.entity)) {
                        boolean ball = world.get(ram.entity, Body.class).stance == Stance.ROLLING;
                        ram.as(ball ? Ram.Form.BALL : Ram.Form.AURA, DamageTypes.INVINCIBILITY);
                    } else {
                        next.pass();
                    }
                })
                .first();
        ability.link("noAirMove", AirMove.class, (world, move, next) -> {
                    if (!covers(world, move.entity)) {
                        next.pass();
                    }
                })
                .first();
        ability.draw("stars", Invincibility::drawAll);
        registry.want(Sheets.tags("shields", "stars"));
    }

    private static boolean covers(World world, Entity entity) {
        return world.has(entity, Invincibility.class);
    }

    private static void drawAll(View view, Canvas canvas) {
        Store<Invincibility> spells = view.world().store(Invincibility.class);
        for (int i = 0; i < spells.size(); i++) {
            int left = spells.at(i).ticks;
            if (left > WARNING_TICKS || left / BLINK_TICKS % 2 == 0) {
                Worn.draw(view, canvas.world(Layers.EFFECTS), spells.entity(i), "shields", "stars", 0);
            }
        }
    }
}
