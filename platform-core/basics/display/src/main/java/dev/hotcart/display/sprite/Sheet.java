package dev.hotcart.display.sprite;

import dev.hotcart.api.Problem;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * The animations of one exported file.
 *
 * @param file its name in messages
 * @param whole all of its frames in order
 * @param tags by name, in any letter case
 */
record Sheet(String file, Animation whole, SortedMap<String, Animation> tags) {
    /** A tag's animation. A sheet with no tags plays all its frames, whatever is asked for. */
    @Nullable
    Animation find(String tag) {
        return tags.isEmpty() ? whole : tags.get(tag);
    }

    Animation get(String tag) {
        Animation animation = find(tag);
        if (animation == null) {
            throw new Problem(file + ": meta.frameTags has no tag \"" + tag + "\"; add it, or ask for one of "
                    + String.join(", ", tags.keySet()));
        }
        return animation;
    }
}
