package dev.hotcart.enemies;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Kind;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Hazard;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.life.Resistances;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.basics.api.terrain.Terrain;
import dev.hotcart.combat.api.Armoury;
import dev.hotcart.combat.api.Spoils;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The {@code enemies} bundle. One that is {@code hidden} appears when activated, and each is complete once gone. */
@Component
public final class Enemies implements Cartridge {
    private static final Property<Boolean> HIDDEN = Property.flag("hidden", false);
    private static final Property<Integer> DAMAGE = Property.integer("damage", 1, 0, 9999);

    @Override
    public void register(Registry registry) {
        registry.require(Terrain.class);
        registry.component(Foe.class);
        for (EnemyKind enemy :
                List.of(new Bats(registry), new Knights(registry), new Skeletons(registry), new Bosses(registry))) {
            declare(registry, enemy);
        }
        registry.on("defeat", Died.class, Enemies::defeat);
        Dummy.register(registry);
    }

    private static void declare(Registry registry, EnemyKind enemy) {
        EnemyKind.Figures figures = enemy.figures();
        Property<Integer> health = Property.integer("health", figures.health(), 1, 9999);
        Property<Integer> range = Property.integer("range", figures.range(), 0, 9999);
        Property<String> weapon = Property.text("weapon", figures.weapon());
        Kind kind = registry.kind(figures.kind(), (world, spawn) -> {
            Foe foe = world.add(spawn.entity(), new Foe());
            foe.health = spawn.get(health);
            foe.range = spawn.get(range);
            foe.weapon = figures.weapon().isEmpty() ? "" : Armoury.weaponOf(world, spawn, weapon);
            spawn(world, spawn, foe, enemy);
        });
        kind.with(Facing.PROPERTY, health, range, DAMAGE, HIDDEN, Spoils.DROPS);
        enemy.properties().forEach(kind::with);
        Resistances.offer(registry, figures.kind(), enemy.resists(), "");
        if (!figures.weapon().isEmpty()) {
            kind.with(weapon);
        }
        registry.on("reveal-" + figures.kind(), Activated.class, (world, activated) -> {
            if (world.kindOf(activated.entity()).equals(figures.kind())) {
                reveal(world, activated.entity(), enemy);
            }
        });
    }

    private static void spawn(World world, Spawn spawn, Foe foe, EnemyKind enemy) {
        Entity entity = spawn.entity();
        Body body = Body.standingOn(
                spawn.x(), spawn.y(), enemy.figures().width(), enemy.figures().height());
        world.add(entity, body).facing = spawn.get(Facing.PROPERTY);
        foe.touchDamage = spawn.get(DAMAGE);
        foe.hidden = spawn.get(HIDDEN);
        world.add(entity, new Signal()).active = !foe.hidden;
        Spoils.give(world, spawn, Spoils.DROPS);
        enemy.configure(world, spawn);
        if (!foe.hidden) {
            appear(world, entity, foe, enemy);
        }
    }

    private static void reveal(World world, Entity entity, EnemyKind enemy) {
        Foe foe = world.find(entity, Foe.class);
        if (foe != null && foe.hidden) {
            foe.hidden = false;
            appear(world, entity, foe, enemy);
            Body body = world.get(entity, Body.class);
            world.emit(SoundCue.at("appear", body));
            world.emit(new Burst("puff", body.x, body.y));
        }
    }

    private static void appear(World world, Entity entity, Foe foe, EnemyKind enemy) {
        world.add(entity, Health.of(foe.health));
        world.add(entity, Sprite.of(enemy.figures().kind(), "idle"));
        Hazard hazard = world.add(entity, new Hazard());
        hazard.amount = foe.touchDamage;
        hazard.enabled = foe.touchDamage > 0;
        enemy.appear(world, entity);
    }

    private static void defeat(World world, Died died) {
        if (world.has(died.entity(), Foe.class)) {
            Body body = world.get(died.entity(), Body.class);
            world.emit(SoundCue.at("defeat", body));
            world.emit(new Burst("puff", body.x, body.y));
            world.emit(new Burst("ember", body.x, body.y));
        }
    }
}
