package dev.hotcart.basics;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.basics.actor.Actors;
import dev.hotcart.basics.camera.Cameras;
import dev.hotcart.basics.contact.Crowd;
import dev.hotcart.basics.hud.PlainHud;
import dev.hotcart.basics.item.Belongings;
import dev.hotcart.basics.item.Interaction;
import dev.hotcart.basics.life.Life;
import dev.hotcart.basics.particle.Particles;
import dev.hotcart.basics.props.Props;
import dev.hotcart.basics.scenery.Scenery;
import dev.hotcart.basics.sequence.Sequences;
import dev.hotcart.basics.sprite.SheetLibrary;
import dev.hotcart.basics.sprite.Sprites;
import dev.hotcart.basics.terrain.LevelTerrain;
import org.osgi.service.component.annotations.Component;

/** The always-on bundle: the behaviour behind the vocabulary that all domains share. */
@Component
public final class Basics implements Cartridge {
    @Override
    public void register(Registry registry) {
        Actors.register(registry);
        LevelTerrain.register(registry);
        SheetLibrary sheets = Sprites.register(registry);
        Cameras.register(registry);
        Scenery.register(registry, sheets);
        Particles.register(registry, sheets);
        PlainHud.register(registry, sheets);
        Crowd crowd = Crowd.register(registry);
        Life.register(registry, crowd);
        Sequences.register(registry);
        Props.register(registry, crowd);
        Belongings.register(registry);
        Interaction.register(registry);
        registry.edit("spawn KIND X Y", (world, call) -> world.spawn(call.text(0), call.number(1), call.number(2)));
    }
}
