package dev.hotcart.weapons.loot;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Movement;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.StateMachine;
import dev.hotcart.basics.api.actor.Weight;
import dev.hotcart.basics.api.item.Inventory;
import dev.hotcart.basics.api.item.Item;
import dev.hotcart.basics.api.item.Items;
import dev.hotcart.basics.api.life.Died;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.basics.api.show.Burst;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.SoundCue;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.combat.api.Armoury;
import dev.hotcart.combat.api.Arsenal;
import dev.hotcart.combat.api.Spoils;
import dev.hotcart.weapons.armoury.Weapon;
import dev.hotcart.weapons.armoury.WeaponLibrary;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The kind {@code loot}, which is also what {@link Spoils} become. */
public final class Drops implements Armoury {

    private static final String LOOT = "loot";
    private static final Property<String> ITEM = Property.text("item", Prize.HEART.word);
    private static final int SIZE = 14;

    private final WeaponLibrary armoury;
    private final Resource<Boolean> isItem;

    /** Something that lies waiting to be picked up. */
    static final class Loot {
        String item = "";
    }

    private Drops(Registry registry, WeaponLibrary armoury) {
        this.armoury = armoury;
        isItem = registry.resource(
                (assets, name) -> assets.find("items/" + name + ".toml").exists());
    }

    public static void register(Registry registry, WeaponLibrary armoury) {
        Drops drops = new Drops(registry, armoury);
        registry.component(Loot.class);
        registry.provide(Armoury.class, drops);
        registry.kind(LOOT, drops::spawnLoot).with(ITEM);
        Candles.register(registry);
        Wares.register(registry, armoury);
        registry.on("drop", Died.class, drops::drop);
        registry.system("collect", Phase.CONTACT, Player.class, Arsenal.class, drops::collect);
        registry.want(Sheets.tags("loot", "heart", "big-heart", "upgrade", "extra-shot", "roast", "pouch"));
    }

    @Override
    public boolean hasWeapon(String name) {
        return armoury.has(name);
    }

    @Override
    public List<String> prizes() {
        return Stream.of(Prize.values()).map(prize -> prize.word).toList();
    }

    @Override
    public boolean hasLoot(String name) {
        return Prize.named(name).isPresent() || armoury.has(name) || isItem.get(name);
    }

    private void spawnLoot(World world, Spawn spawn) {
        world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), SIZE, SIZE));
        fill(world, spawn.entity(), Spoils.named(world, spawn, ITEM));
    }

    private void fill(World world, Entity entity, String item) {
        world.add(entity, new Loot()).item = item;
        Optional<Prize> prize = Prize.named(item);
        Weapon weapon = prize.isEmpty() && armoury.has(item) ? armoury.find(item) : null;
        Sprite sprite = weapon != null
                ? Sprite.of(weapon.sheet(), weapon.icon())
                : Sprite.of(LOOT, prize.map(found -> found.word).orElse("pouch"));
        if (prize.isEmpty() && weapon == null && isItem.get(item)) {
            Item described = world.service(Items.class).describe(item);
            sprite = Sprite.of(described.sheet(), described.icon());
        }
        world.add(entity, sprite).layer = Layers.ACTORS - 1;
    }

    private void drop(World world, Died died) {
        Body body = world.find(died.entity(), Body.class);
        if (body == null) {
            return;
        }
        Spoils spoils = world.find(died.entity(), Spoils.class);
        if (spoils != null) {
            Entity loot = world.spawn(LOOT, body.x, Math.min(body.bottom(), body.y + SIZE / 2.0));
            fill(world, loot, spoils.item);
            Weight weight = world.add(loot, new Weight());
            weight.gravity = 0.1;
            weight.fallLimit = 2;
            world.get(loot, Body.class).vy = -1;
        }
    }

    private void collect(World world, Entity player, Player marker, Arsenal arsenal) {
        if (StateMachine.MOVEMENT.isIn(world, player, Movement.DEAD)) {
            return;
        }
        Body body = world.get(player, Body.class);
        Store<Loot> all = world.store(Loot.class);
        for (int i = 0; i < all.size(); i++) {
            Body loot = world.get(all.entity(i), Body.class);
            if (loot.overlaps(body) && hasRoom(world, player, all.at(i).item)) {
                give(world, player, arsenal, all.at(i).item, loot);
                world.despawn(all.entity(i));
            }
        }
    }

    /** Prizes and weapons are never in the inventory, so there is always room for them. */
    private boolean hasRoom(World world, Entity player, String item) {
        Inventory inventory = world.find(player, Inventory.class);
        return inventory == null
                || inventory.count(item) == 0
                || inventory.count(item)
                        < world.service(Items.class).describe(item).stack();
    }

    private void give(World world, Entity player, Arsenal arsenal, String item, Body place) {
        Prize prize = Prize.named(item).orElse(null);
        if (prize != null) {
            prize.award(arsenal, world.find(player, Health.class));
        } else if (armoury.has(item)) {
            Optional.ofNullable(armoury.find(item)).ifPresent(weapon -> WeaponLibrary.equip(arsenal, weapon));
        } else if (!item.isEmpty()) {
            Inventory inventory = world.find(player, Inventory.class);
            (inventory != null ? inventory : world.add(player, new Inventory())).add(item, 1);
        }
        boolean heart = prize == Prize.HEART || prize == Prize.BIG_HEART;
        world.emit(heart ? SoundCue.at("heart", place) : SoundCue.at("power-up", place));
        world.emit(new Burst("spark", place.x, place.y));
    }
}
