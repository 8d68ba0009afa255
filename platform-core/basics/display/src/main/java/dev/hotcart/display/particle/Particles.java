package dev.hotcart.display.particle;

import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.display.sprite.Icon;
import java.util.List;

/** Throws, moves and draws particles. */
public final class Particles {
    private final Resource<Effect> effects;

    private Particles(Resource<Effect> effects) {
        this.effects = effects;
    }

    public static void register(Registry registry) {
        Resource<Effect> effects = registry.resource(
                        Effect::read,
                        assets -> assets.names("particles", ".toml"),
                        effect -> List.of(Sheets.tags(effect.sheet(), effect.tag())))
                .loadAhead();
        Particles particles = new Particles(effects);
        registry.singleton(ParticlePool.class, Scope.VIEW);
        registry.watch("throwParticles", Burst.class, particles::burst);
        registry.view("moveParticles", particles::advance);
        registry.draw("particles", particles::draw);
    }

    private void burst(View view, Burst burst) {
        Effect effect = effects.find(burst.effect());
        if (effect == null) {
            return;
        }
        ParticlePool pool = current(view);
        int count = (int) Math.round(effect.count().at(pool.random()));
        pool.makeRoom(count);
        for (int i = 0; i < count; i++) {
            // Each takes its own slice of the fan, so that a handful never all fly to one side.
            launch(pool, burst, effect, (i + pool.random()) / count);
        }
    }

    private static void launch(ParticlePool pool, Burst burst, Effect effect, double placeInFan) {
        double heading = Math.toRadians(effect.direction() + effect.spread() * (placeInFan - 0.5));
        double distance = effect.radius() * pool.random();
        double speed = effect.speed().at(pool.random());
        Particle particle = pool.add();
        particle.effect = burst.effect();
        particle.x = burst.x() + Math.cos(heading) * distance;
        particle.y = burst.y() + Math.sin(heading) * distance;
        particle.vx = Math.cos(heading) * speed;
        particle.vy = Math.sin(heading) * speed;
        particle.age = 0;
        particle.life = (int) Math.round(effect.life().at(pool.random()));
    }

    private void advance(View view) {
        ParticlePool pool = current(view);
        if (view.isPaused()) {
            return;
        }
        pool.removeSpent();
        for (int i = 0; i < pool.alive; i++) {
            Particle particle = pool.at(i);
            Effect effect = effects.find(particle.effect);
            if (effect == null) {
                particle.age = particle.life;
            } else {
                particle.advance(effect);
            }
        }
    }

    /** Particles belong to the moment that threw them, so a new level or a rewind clears them. */
    private static ParticlePool current(View view) {
        ParticlePool pool = view.singleton(ParticlePool.class);
        if (pool.cuts != view.cuts()) {
            pool.cuts = view.cuts();
            pool.alive = 0;
        }
        return pool;
    }

    private void draw(View view, Canvas canvas) {
        ParticlePool pool = view.singleton(ParticlePool.class);
        if (pool.cuts != view.cuts()) {
            return;
        }
        double ticksAgo = view.isPaused() ? 0 : 1 - view.blend();
        for (int i = 0; i < pool.alive; i++) {
            Effect effect = effects.find(pool.at(i).effect);
            if (effect != null) {
                draw(view.world(), canvas, pool.at(i), effect, ticksAgo);
            }
        }
    }

    private void draw(World world, Canvas canvas, Particle particle, Effect effect, double ticksAgo) {
        double spent = Math.max(0, particle.age - 1.0) / particle.life;
        Icon icon = Icon.of(world, effect.sheet(), effect.tag());
        double left = particle.x - particle.vx * ticksAgo - icon.width() / 2.0;
        double top = particle.y - particle.vy * ticksAgo - icon.height() / 2.0;
        double across = left - canvas.cameraLeft();
        double down = top - canvas.cameraTop();
        if (across > -icon.width()
                && across < canvas.cameraWidth()
                && down > -icon.height()
                && down < canvas.cameraHeight()) {
            icon.draw(
                    canvas.world(Layers.EFFECTS).blend(effect.blend()).tint(faded(effect, spent)),
                    spent * icon.duration(),
                    left,
                    top);
        }
    }

    private static int faded(Effect effect, double spent) {
        double opacity = effect.fade() == 0 ? 1 : Math.min(1, (1 - spent) / effect.fade());
        return ((int) Math.round((effect.tint() >>> 24) * opacity) << 24) | (effect.tint() & 0xFFFFFF);
    }
}
