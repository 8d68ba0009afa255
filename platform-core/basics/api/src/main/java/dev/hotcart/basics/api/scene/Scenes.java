package dev.hotcart.basics.api.scene;

import dev.hotcart.api.World;
import java.util.List;

/** The service that knows the scene files, for a kind that names one in a property. */
public interface Scenes {
    /** The folder of the assets that scenes are read from. */
    String FOLDER = "scenes";

    /** Whether {@link StartScene} would play it. */
    boolean canPlay(String name);

    /** All that is wrong with a scene, each with its file, key and cause. */
    List<String> mistakesIn(World world, String name);
}
