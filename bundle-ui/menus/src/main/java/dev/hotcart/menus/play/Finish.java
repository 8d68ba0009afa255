package dev.hotcart.menus.play;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.signal.Activated;
import dev.hotcart.basics.api.signal.Signal;
import dev.hotcart.ui.api.OpenScreen;

/** The kind {@code ending}: it opens a screen once, when the player touches its box or a sequence activates it. */
final class Finish {
    private static final Property<String> SCREEN = Property.text("screen", "ending");
    private static final Property<Boolean> TOUCH = Property.flag("touch", true);
    private static final int POINT_SIZE = 16;

    String screen = "";
    boolean touch;

    static void register(Registry registry) {
        registry.component(Finish.class);
        registry.kind("ending", Finish::spawn).with(SCREEN, TOUCH);
        registry.system("reachEnding", Phase.CONTACT, Finish.class, Body.class, (world, entity, finish, body) -> {
            Store<Player> players = world.store(Player.class);
            for (int i = 0; i < players.size(); i++) {
                Body player = world.find(players.entity(i), Body.class);
                if (finish.touch && player != null && player.overlaps(body)) {
                    finish.reach(world, entity);
                }
            }
        });
        registry.on("activateEnding", Activated.class, (world, activated) -> {
            Finish finish = world.find(activated.entity(), Finish.class);
            if (finish != null) {
                finish.reach(world, activated.entity());
            }
        });
    }

    private static void spawn(World world, Spawn spawn) {
        Box box = spawn.object().bounds();
        Finish finish = world.add(spawn.entity(), new Finish());
        finish.screen = spawn.get(SCREEN).isBlank()
                ? SCREEN.initial()
                : spawn.get(SCREEN).strip();
        finish.touch = spawn.get(TOUCH);
        world.add(spawn.entity(), new Signal()).active = finish.touch;
        world.add(
                spawn.entity(),
                Body.standingOn(
                        spawn.x(),
                        spawn.y(),
                        box.width() > 0 ? box.width() : POINT_SIZE,
                        box.height() > 0 ? box.height() : POINT_SIZE));
    }

    private void reach(World world, Entity entity) {
        Signal signal = world.get(entity, Signal.class);
        if (!signal.complete) {
            signal.complete = true;
            world.emit(new OpenScreen(screen));
        }
    }
}
