package dev.hotcart.display.sprite;

import dev.hotcart.api.Problem;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * The animations of one sprite, whatever format they were read from.
 *
 * @param file its name in messages
 * @param whole all of its frames in order
 * @param tags by name, in any letter case
 * @param aliases further names that work and that messages do not list, such as those of an atlas's single frames
 */
record Sheet(String file, Animation whole, SortedMap<String, Animation> tags, SortedMap<String, Animation> aliases) {
    /** A tag's animation. A sheet with no tags plays all its frames, whatever is asked for. */
    @Nullable
    Animation find(String tag) {
        Animation tagged = tags.get(tag);
        if (tagged != null) {
            return tagged;
        }
        return aliases.getOrDefault(tag, tags.isEmpty() ? whole : null);
    }

    Animation get(String tag) {
        Animation animation = find(tag);
        if (animation == null) {
            throw new Problem(file + ": it has no tag \"" + tag + "\"; add it, or ask for one of "
                    + String.join(", ", tags.keySet()));
        }
        return animation;
    }

    boolean has(String tag) {
        return tags.containsKey(tag) || aliases.containsKey(tag);
    }
}
