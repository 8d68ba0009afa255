package dev.hotcart.overhead;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Link;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Button;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Gaze;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.show.Framing;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.terrain.Terrain;
import org.osgi.service.component.annotations.Component;

/** The {@code overhead} bundle. */
@Component
public final class Overhead implements Cartridge {
    static final String SNEAK = "sneak";

    /** From above there is as much to see on every side, so the picture is lowered by this share of its height. */
    private static final double FRAMING_DROP = 1.0 / 12;

    @Override
    public void register(Registry registry) {
        registry.fill("movement");
        registry.require(Terrain.class);
        registry.action(SNEAK, Button.LEFT_SHIFT, Button.RIGHT_SHIFT, Button.PAD_LEFT_TRIGGER);
        registry.component(OverheadMotion.class);
        registry.trait(Player.KIND, OverheadMotion.class);
        registry.alias("heading", OverheadMotion.class, "heading");
        registry.link("fromAbove", Viewpoint.class, (world, viewpoint, next) -> viewpoint.overhead = true);
        registry.link("heading", Gaze.class, (world, gaze, next) -> {
            OverheadMotion motion = world.find(gaze.entity, OverheadMotion.class);
            if (motion != null && (motion.heading == Heading.UP || motion.heading == Heading.DOWN)) {
                gaze.y = motion.heading == Heading.UP ? -1 : 1;
            } else {
                next.pass();
            }
        });

        Feel feel = new Feel(registry);
        Stride.registerAbilities(registry);
        Arrival.register(registry);
        Pushes.register(registry);
        registry.system("step", Phase.MOVE, OverheadMotion.class, Body.class, new Step(feel)::step);
        registry.link("pose", Pose.class, new Poses(feel)).last();
        registry.link("centre", Framing.class, Overhead::centre).last().before("basics.followTarget");
        registry.want(Sheets.playerTags("idle", "walk", "crouch", "sneak", "skid"));
        registry.want(Sheets.playerTags("idleUp", "walkUp", "crouchUp", "sneakUp"));
        registry.want(Sheets.playerTags("idleDown", "walkDown", "crouchDown", "sneakDown"));
    }

    private static void centre(World world, Framing framing, Link.Next next) {
        double drop = world.has(framing.target, Body.class) ? framing.height * FRAMING_DROP : 0;
        framing.y -= drop;
        next.pass();
        framing.y += drop;
    }
}
