package dev.hotcart.scenes;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Registry;
import org.osgi.service.component.annotations.Component;

/** The {@code scenes} bundle: cutscenes, quests and shops as files, and objects that are tied to flags. */
@Component
public final class ScenesCartridge implements Cartridge {
    @Override
    public void register(Registry registry) {
        Director.register(registry, SceneLibrary.register(registry));
        Audience.register(registry);
        Effects.register(registry);
        Trade.register(registry);
        Granting.register(registry);
        Using.register(registry);
        Walk.register(registry);
        Pan.register(registry);
        Fade.register(registry);
        PlainBox.register(registry);
        SceneCue.register(registry);
        FlagTie.register(registry);
    }
}
