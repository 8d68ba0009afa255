package dev.hotcart.display;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import dev.hotcart.display.camera.Cameras;
import dev.hotcart.display.effect.ShaderLibrary;
import dev.hotcart.display.hud.PlainHud;
import dev.hotcart.display.particle.Particles;
import dev.hotcart.display.scenery.Scenery;
import dev.hotcart.display.sprite.SheetLibrary;
import dev.hotcart.display.sprite.Sprites;
import org.osgi.service.component.annotations.Component;

/** The {@code display} bundle: all that shows a level. */
@Component
public final class Display implements Cartridge {
    @Override
    public void register(Registry registry) {
        SheetLibrary sheets = Sprites.register(registry);
        Cameras.register(registry);
        Scenery.register(registry, sheets);
        ShaderLibrary.register(registry);
        Particles.register(registry);
        PlainHud.register(registry);
    }
}
