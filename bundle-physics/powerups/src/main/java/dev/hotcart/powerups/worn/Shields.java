package dev.hotcart.powerups.worn;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.host.Pen;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.life.Damage;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Hurt;
import dev.hotcart.basics.api.life.Immunity;
import dev.hotcart.basics.api.life.Projectile;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.space.Trig;
import dev.hotcart.physics.api.Magnet;
import dev.hotcart.physics.api.PowerUpNames;
import dev.hotcart.physics.api.Submerged;

/** What shields do by being worn: absorb a blow, ward off one sort of harm, and turn projectiles away. */
public final class Shields {
    /** Half the side of the square in which projectiles rebound, in pixels. */
    private static final double REACH = 24;

    /** In pixels per tick. */
    private static final double REBOUND_SPEED = 8;

    private Shields() {}

    public static void register(Registry registry) {
        registry.component(Shield.class);
        registry.alias("shield", (world, entity) -> {
            Shield shield = world.find(entity, Shield.class);
            return shield == null ? "none" : shield.element.label;
        });
        for (Shield.Element element : Shield.Element.values()) {
            String name = element.label + "-shield";
            PowerUpNames.declare(registry, name, (world, entity) -> {
                world.add(entity, new Shield()).element = element;
                Worn.announce(world, entity, name);
            });
        }
        registry.on("loseShield", Died.class, (world, died) -> world.remove(died.entity(), Shield.class));
        registry.system("douse", Phase.SETTLE, Shield.class, Submerged.class, (world, entity, shield, wet) -> {
            if (!shield.element.waterproof) {
                lose(world, entity, shield.element == Shield.Element.FIRE ? "puff" : "spark");
            }
        });
        registry.draw("shields", Shields::drawAll);

        Parts ability = registry.ability("shield");
        ability.link("absorb", Damage.class, Shields::absorb);
        ability.link("ward", Immunity.class, Shields::ward);
        ability.system("rebound", Phase.CONTACT, Shield.class, Body.class, Shields::rebound)
                .first();
        registry.ability("magnet").link("attract", Magnet.class, (world, question, next) -> {
            question.attracts |= Shield.isWorn(world, question.entity, Shield.Element.THUNDER);
            next.pass();
        });
        ShieldMoves.register(registry);
        registry.want(Sheets.tags("shields", "fire", "bubble", "thunder"));
    }

    private static void absorb(World world, Damage damage, Link.Next next) {
        if (!world.has(damage.target, Shield.class)) {
            next.pass();
            return;
        }
        damage.landed = true;
        lose(world, damage.target, "pop");
        world.emit(new Hurt(damage.target, damage.source, damage.type));
    }

    private static void lose(World world, Entity entity, String effect) {
        Body body = world.get(entity, Body.class);
        world.remove(entity, Shield.class);
        world.emit(SoundCue.at("shield-lost", body));
        world.emit(new Burst(effect, body.x, body.y));
    }

    private static void ward(World world, Immunity question, Link.Next next) {
        Shield shield = world.find(question.entity, Shield.class);
        question.immune |= shield != null && shield.element.wards.equals(question.type);
        next.pass();
    }

    private static void rebound(World world, Entity entity, Shield shield, Body body) {
        Store<Projectile> projectiles = world.store(Projectile.class);
        for (int i = 0; i < projectiles.size(); i++) {
            Body missile = world.find(projectiles.entity(i), Body.class);
            if (missile != null
                    && !projectiles.at(i).deflected
                    && Math.abs(missile.x - body.x) < REACH + missile.halfWidth
                    && Math.abs(missile.y - body.y) < REACH + missile.halfHeight) {
                double away = StrictMath.atan2(missile.y - body.y, missile.x - body.x);
                missile.vx = REBOUND_SPEED * Trig.cos(away);
                missile.vy = REBOUND_SPEED * Trig.sin(away);
                projectiles.at(i).deflected = true;
                world.emit(SoundCue.at("deflect", missile));
                world.emit(new Burst("spark", missile.x, missile.y));
            }
        }
    }

    private static void drawAll(View view, Canvas canvas) {
        Store<Shield> shields = view.world().store(Shield.class);
        for (int i = 0; i < shields.size(); i++) {
            Pen pen = canvas.world(Layers.PLAYER + 1);
            Worn.draw(view, pen, shields.entity(i), "shields", shields.at(i).element.label, 0);
        }
    }
}
