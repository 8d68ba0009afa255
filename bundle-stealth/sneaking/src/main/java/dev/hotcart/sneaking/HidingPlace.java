package dev.hotcart.sneaking;

import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.item.Interactable;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import dev.hotcart.basics.api.signal.Signal;

/** The {@code hiding-place} kind. It is complete once someone has hidden in it. */
final class HidingPlace {
    private static final Property<String> LOOK = Property.text("look", "wardrobe");
    private static final Property<String> SHEET = Property.text("sheet", "hiding-place");
    private static final int SIZE = 16;

    /** The tags for when it is empty, and for when it is not. */
    String empty = "";

    String occupied = "";

    static void register(Registry registry) {
        registry.component(HidingPlace.class);
        registry.kind("hiding-place", HidingPlace::spawn).with(LOOK, SHEET);
        registry.link("peep", Pose.class, HidingPlace::pose).onlyWith(HidingPlace.class);
        registry.want(Sheets.tags(
                "hiding-place", "wardrobe", "wardrobeOccupied", "barrel", "barrelOccupied", "bush", "bushOccupied"));
    }

    private static void spawn(World world, Spawn spawn) {
        HidingPlace place = world.add(spawn.entity(), new HidingPlace());
        place.empty = spawn.get(LOOK).strip();
        place.occupied = place.empty + "Occupied";
        String sheet = spawn.get(SHEET).strip();
        if (world.service(Sheets.class).duration(sheet, place.empty) == 0) {
            spawn.warn("the sheet \"" + sheet + "\" has no tag \"" + place.empty
                    + "\"; the looks that come with Hotcart are wardrobe, barrel and bush");
        }
        world.add(spawn.entity(), Body.standingOn(spawn.x(), spawn.y(), SIZE, SIZE));
        world.add(spawn.entity(), new Signal()).active = true;
        world.add(spawn.entity(), new Interactable()).prompt = "Hide";
        world.add(spawn.entity(), Sprite.of(sheet, place.empty)).layer = Layers.PROPS;
    }

    private static void pose(World world, Pose pose, Link.Next next) {
        HidingPlace place = world.find(pose.entity, HidingPlace.class);
        if (place != null && Hiding.holdsSomeone(world, pose.entity)) {
            pose.animation = place.occupied;
        } else {
            next.pass();
        }
    }
}
