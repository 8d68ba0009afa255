package dev.hotcart.weapons.enemy;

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
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.weapons.armoury.Armoury;
import dev.hotcart.weapons.loot.Drops;
import java.util.List;

/** Declares the enemies' kinds. One that is {@code hidden} appears when activated, and each is complete once gone. */
public final class Enemies {
    private static final Property<Boolean> HIDDEN = Property.flag("hidden", false);
    private static final Property<Integer> DAMAGE = Property.integer("damage", 1, 0, 9999);

    private final Armoury armoury;
    private final Drops drops;

    private Enemies(Armoury armoury, Drops drops) {
        this.armoury = armoury;
        this.drops = drops;
    }

    public static void register(Registry registry, Armoury armoury, Drops drops) {
        Enemies enemies = new Enemies(armoury, drops);
        registry.component(Foe.class);
        for (Breed breed :
                List.of(new Bats(registry), new Knights(registry), new Skeletons(registry), new Bosses(registry))) {
            enemies.declare(registry, breed);
        }
        registry.on("defeat", Died.class, Enemies::defeat);
        Dummy.register(registry);
    }

    private void declare(Registry registry, Breed breed) {
        Breed.Figures figures = breed.figures();
        Property<Integer> health = Property.integer("health", figures.health(), 1, 9999);
        Property<Integer> range = Property.integer("range", figures.range(), 0, 9999);
        Property<String> weapon = Property.text("weapon", figures.weapon());
        Kind kind = registry.kind(figures.kind(), (world, spawn) -> {
            Foe foe = world.add(spawn.entity(), new Foe());
            foe.health = spawn.get(health);
            foe.range = spawn.get(range);
            foe.weapon = figures.weapon().isEmpty() ? "" : weaponOf(spawn, weapon);
            spawn(world, spawn, foe, breed);
        });
        kind.with(Facing.PROPERTY, health, range, DAMAGE, HIDDEN, Drops.DROPS);
        breed.properties().forEach(kind::with);
        if (!figures.weapon().isEmpty()) {
            kind.with(weapon);
        }
        registry.on("reveal-" + figures.kind(), Activated.class, (world, activated) -> {
            if (world.kindOf(activated.entity()).equals(figures.kind())) {
                reveal(world, activated.entity(), breed);
            }
        });
    }

    private String weaponOf(Spawn spawn, Property<String> property) {
        String name = spawn.get(property).strip();
        if (!name.isEmpty() && !name.equalsIgnoreCase("none") && !armoury.has(name)) {
            spawn.warn("property \"weapon\" is \"" + name + "\", but must be none, or name a file in weapons/");
        }
        return name;
    }

    private void spawn(World world, Spawn spawn, Foe foe, Breed breed) {
        Entity entity = spawn.entity();
        Body body = Body.standingOn(
                spawn.x(), spawn.y(), breed.figures().width(), breed.figures().height());
        world.add(entity, body).facing = spawn.get(Facing.PROPERTY);
        foe.touchDamage = spawn.get(DAMAGE);
        foe.hidden = spawn.get(HIDDEN);
        world.add(entity, new Signal()).active = !foe.hidden;
        drops.carry(world, spawn);
        breed.configure(world, spawn);
        if (!foe.hidden) {
            appear(world, entity, foe, breed);
        }
    }

    private static void reveal(World world, Entity entity, Breed breed) {
        Foe foe = world.find(entity, Foe.class);
        if (foe != null && foe.hidden) {
            foe.hidden = false;
            appear(world, entity, foe, breed);
            Body body = world.get(entity, Body.class);
            world.emit(SoundCue.at("appear", body));
            world.emit(new Burst("puff", body.x, body.y));
        }
    }

    private static void appear(World world, Entity entity, Foe foe, Breed breed) {
        world.add(entity, Health.of(foe.health));
        world.add(entity, Sprite.of(breed.figures().kind(), "idle"));
        Hazard hazard = world.add(entity, new Hazard());
        hazard.amount = foe.touchDamage;
        hazard.enabled = foe.touchDamage > 0;
        breed.appear(world, entity);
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
