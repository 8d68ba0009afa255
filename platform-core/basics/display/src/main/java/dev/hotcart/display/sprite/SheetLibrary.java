package dev.hotcart.display.sprite;

import dev.hotcart.api.Names;
import dev.hotcart.api.Registry;
import dev.hotcart.api.asset.Aseprite.Direction;
import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.host.Pen;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Facing;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every sheet, by name. What is missing or broken is reported once, and a placeholder plays in its stead. */
public final class SheetLibrary implements Sheets {
    private static final String PLACEHOLDER = "placeholder";
    /** Joins a sheet's name to a tag's. No file name holds it. */
    private static final char JOINT = '\0';

    private final Resource<Sheet> sheets;
    private final Resource<Boolean> present;
    /** Asked only for tags that are missing, since a resource logs each failure once. */
    private final Resource<Animation> missingTags;

    /** For a game whose own replacement of the placeholder is broken too. */
    private final Animation lastResort = plainSquare();

    SheetLibrary(Registry registry) {
        sheets = registry.resource(SheetFiles::read, SheetFiles::names).loadAhead();
        present = registry.resource(SheetFiles::exists);
        registry.review((world, review) -> WantedTags.review(sheets, world, review));
        missingTags = registry.resource((assets, key) -> tagOf(key));
    }

    /** A tag's animation, or the placeholder's. */
    public Animation animation(String sheet, String tag) {
        Animation animation = find(sheet, tag);
        if (animation != null) {
            return animation;
        }
        Sheet placeholder = sheets.find(PLACEHOLDER);
        return placeholder == null ? lastResort : placeholder.whole();
    }

    @Override
    public void draw(Pen pen, String sheet, String animation, double ticks, double x, double y, Facing facing) {
        animation(sheet, animation).after(ticks).draw(pen, x, y, facing);
    }

    @Override
    public void draw(Pen pen, Sprite sprite, double x, double y, Facing facing) {
        frameOf(sprite).draw(pen, x, y, facing);
    }

    @Override
    public double reach(Sprite sprite) {
        return frameOf(sprite).reach();
    }

    /** A hero whose sheet has no {@code skid} looks better standing than replaced by the placeholder. */
    private Frame frameOf(Sprite sprite) {
        Animation playing = find(sprite.qualifiedSheet(), sprite.animation);
        Animation animation = playing != null ? playing : animation(sprite.qualifiedSheet(), sprite.resting);
        return sprite.frame >= 0 ? animation.frame(sprite.frame) : animation.after(sprite.time);
    }

    @Override
    public Box bounds(String sheet, String animation) {
        Frame frame = animation(sheet, animation).after(0);
        return new Box(-frame.anchorX(), -frame.anchorY(), frame.width(), frame.height());
    }

    @Override
    public int duration(String sheet, String animation) {
        Sheet found = sheets.find(Names.asset("sprites", sheet));
        Animation tag = found == null ? null : found.find(animation);
        return tag == null ? 0 : tag.ticks();
    }

    @Override
    public boolean has(String sheet, String animation) {
        return present.get(Names.asset(FOLDER, sheet)) && duration(sheet, animation) > 0;
    }

    /** A tag's animation, or null once the reason has been reported. */
    @Nullable
    Animation find(String sheet, String tag) {
        Sheet found = sheets.find(Names.asset("sprites", sheet));
        if (found == null) {
            return null;
        }
        Animation animation = found.find(tag);
        return animation != null ? animation : missingTags.find(Names.asset("sprites", sheet) + JOINT + tag);
    }

    private Animation tagOf(String key) {
        int joint = key.indexOf(JOINT);
        return sheets.get(key.substring(0, joint)).get(key.substring(joint + 1));
    }

    private static Animation plainSquare() {
        int side = 16;
        int[] magenta = new int[side * side];
        Arrays.fill(magenta, 0xFFFF00FF);
        Frame frame = Frame.of(new Image(side, side, magenta).whole(), 1);
        return new Animation(List.of(frame), Direction.FORWARD, Animation.FOREVER);
    }
}
