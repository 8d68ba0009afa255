package dev.hotcart.basics.contract;

import dev.hotcart.api.World;
import dev.hotcart.basics.api.scene.Scenes;
import java.util.List;

/** The answers while no bundle plays scenes. */
final class NoScenes implements Scenes {
    @Override
    public boolean canPlay(String name) {
        return false;
    }

    @Override
    public List<String> mistakesIn(World world, String name) {
        return List.of("the scene \"" + name + "\" cannot play while the bundle scenes is off");
    }
}
