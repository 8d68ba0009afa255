package dev.hotcart.basics.api.scene;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Names;

/**
 * The event that plays {@code scenes/NAME.toml}. If a scene is playing, this one waits its turn.
 *
 * @param subject the player whom it is about, who answers, pays and receives
 * @param source what starts it, or {@link Entity#NONE}. Its {@code Signal} is complete when the scene ends.
 * @param speaker who says the lines for which the file names nobody, or an empty string
 */
public record StartScene(String name, Entity subject, Entity source, String speaker) {
    public StartScene {
        name = Names.asset(Scenes.FOLDER, name);
    }

    public StartScene(String name, Entity subject) {
        this(name, subject, Entity.NONE, "");
    }
}
