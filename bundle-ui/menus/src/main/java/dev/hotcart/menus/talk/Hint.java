package dev.hotcart.menus.talk;

import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.scene.Speech;
import dev.hotcart.menus.text.Translations;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Corners;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Fonts;

/** A box that puts a line on the HUD while a player is in it. Unlike a sign, it stops nothing. */
final class Hint {
    private static final String KIND = "hint";
    private static final Property<String> TEXT = Property.text("text", "");

    /** How long the line stays after the player has left, so that one who runs through can read it. */
    private static final int LINGER_TICKS = 60;

    private static final int TRANSLUCENT = 0xD0FFFFFF;

    String text = "";
    Box area = new Box(0, 0, 0, 0);
    int ticksLeft;

    static void register(Registry registry) {
        registry.component(Hint.class);
        registry.kind(KIND, Hint::spawn).with(TEXT);
        registry.system("hints", Phase.CONTACT, Hint.class, (world, entity, hint) -> hint.watch(world));
        Screen.extend(registry, "showHint", Screen.HUD, Hint::show);
    }

    private static void spawn(World world, Spawn spawn) {
        Hint hint = world.add(spawn.entity(), new Hint());
        hint.text = spawn.get(TEXT).strip();
        hint.area = spawn.object().bounds();
        if (hint.text.isEmpty()) {
            spawn.warn("this hint has nothing to say; set its \"text\" property");
        } else if (hint.area.width() == 0 || hint.area.height() == 0) {
            spawn.warn("nobody can be in this hint; draw it as a rectangle");
        }
    }

    private void watch(World world) {
        ticksLeft = Math.max(0, ticksLeft - 1);
        Store<Player> players = world.store(Player.class);
        for (int i = 0; i < players.size(); i++) {
            Body body = world.find(players.entity(i), Body.class);
            if (body != null && area.contains(body.x, body.y)) {
                ticksLeft = LINGER_TICKS;
            }
        }
    }

    /** One shows at a time: the one that a player was in last. */
    private static void show(Screen screen) {
        World world = screen.view().world();
        Store<Hint> all = world.store(Hint.class);
        Hint latest = null;
        for (int i = 0; i < all.size(); i++) {
            if (all.at(i).ticksLeft > (latest == null ? 0 : latest.ticksLeft)) {
                latest = all.at(i);
            }
        }
        if (latest == null || screen.ui().isOpen() || world.singleton(Speech.class).open) {
            return;
        }
        Label line = new Label(Translations.withButtons(screen.view(), screen.text(latest.text)))
                .font(Fonts.SMALL)
                .align(Align.CENTRE)
                .wrap(screen.width() - 4 * Talk.MARGIN);
        screen.pin(
                KIND,
                Corners.Place.BOTTOM,
                Arrange.row(line).padding(6, 3).background(screen.colour(Palette.INK) & TRANSLUCENT));
    }
}
