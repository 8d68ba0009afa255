package dev.hotcart.overhead;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Link;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Button;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Gaze;
import dev.hotcart.basics.api.actor.PartNames;
import dev.hotcart.basics.api.actor.Viewpoint;
import dev.hotcart.basics.api.life.Recoil;
import dev.hotcart.basics.api.show.Framing;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.physics.api.provider.Provider;
import org.osgi.service.component.annotations.Component;

/** The {@code overhead} bundle. */
@Component
public final class Overhead implements Cartridge {
    static final String SNEAK = "sneak";

    /** From above there is as much to see on every side, so the picture is lowered by this share of its height. */
    private static final double FRAMING_DROP = 1.0 / 12;

    @Override
    public void register(Registry registry) {
        Feel feel = new Feel(registry);
        Provider.register(registry, OverheadMotion.class, new OverheadProvider(feel));
        registry.action(SNEAK, Button.LEFT_SHIFT, Button.RIGHT_SHIFT, Button.PAD_LEFT_TRIGGER);
        registry.secondKeys(SNEAK, Button.RIGHT_SHIFT);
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

        Stride.registerAbilities(registry);
        Footprint.register(registry);
        registry.link("awayFromBlow", Recoil.class, Overhead::aim).first();
        registry.link("centre", Framing.class, Overhead::centre).last().before(PartNames.FOLLOW_TARGET);
        registry.want(Sheets.playerTags("idle", "walk", "crouch", "sneak", "skid"));
        registry.want(Sheets.playerTags("idleUp", "walkUp", "crouchUp", "sneakUp"));
        registry.want(Sheets.playerTags("idleDown", "walkDown", "crouchDown", "sneakDown"));
    }

    /** Turns a knock-back from "up and back" into "away from the blow". With no source, the way out is back. */
    private static void aim(World world, Recoil recoil, Link.Next next) {
        Body body = world.get(recoil.entity, Body.class);
        Body source = world.find(recoil.source, Body.class);
        double dx = source == null ? 0 : body.x - source.x;
        double dy = source == null ? 0 : body.y - source.y;
        if (dx == 0 && dy == 0) {
            dx = -body.facing.sign();
        }
        double scale = Step.length(recoil.vx, recoil.vy) / Step.length(dx, dy);
        recoil.vx = dx * scale;
        recoil.vy = dy * scale;
        next.pass();
    }

    private static void centre(World world, Framing framing, Link.Next next) {
        double drop = world.has(framing.target, Body.class) ? framing.height * FRAMING_DROP : 0;
        framing.y -= drop;
        next.pass();
        framing.y += drop;
    }
}
