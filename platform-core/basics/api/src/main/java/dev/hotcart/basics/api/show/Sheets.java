package dev.hotcart.basics.api.show;

import dev.hotcart.api.asset.Want;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.actor.Player;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The service for drawing more than one {@link Sprite} can, such as a platform in pieces. */
@ProviderType
public interface Sheets {
    /** The folder of the assets that sheets are read from. */
    String FOLDER = "sprites";

    /** The sheet that the player wears unless given another. */
    String HERO = "hero";

    /** The tags that a bundle plays from a sheet, to be given to {@code Registry.want}. */
    static Want tags(String sheet, String... tags) {
        return new Want(FOLDER + "/" + sheet, List.of(tags), "");
    }

    /** The tags that a bundle plays from whichever sheet the player wears. */
    static Want playerTags(String... tags) {
        return tags(HERO, tags).forKind(Player.KIND);
    }

    /**
     * Draws the frame that a sheet's tag shows after some ticks, with its bottom centre on a point. A missing sheet or
     * tag is reported once, and a placeholder is drawn.
     */
    void draw(Pen pen, String sheet, String animation, double ticks, double x, double y, Facing facing);

    /** The box that the tag's first frame covers when it is drawn on the point (0, 0), facing right. */
    Box bounds(String sheet, String animation);

    /** How many ticks the tag takes to play once, or 0 if there is no such tag. */
    int duration(String sheet, String animation);

    /** Whether there is art that a game is free to leave out. Its absence is not reported. */
    default boolean has(String sheet, String animation) {
        return duration(sheet, animation) > 0;
    }

    /** Draws a sprite as it is now. Unless a provider knows better, that is its animation at its time. */
    default void draw(Pen pen, Sprite sprite, double x, double y, Facing facing) {
        draw(pen, sprite.sheet, sprite.animation, sprite.time, x, y, facing);
    }

    /** No pixel of a sprite is further than this from the point that it is drawn on, however it is turned. */
    default double reach(Sprite sprite) {
        Box box = bounds(sprite.sheet, sprite.animation);
        return Math.abs(box.left()) + Math.abs(box.top()) + box.width() + box.height();
    }
}
