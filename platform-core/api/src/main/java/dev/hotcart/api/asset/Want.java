package dev.hotcart.api.asset;

import java.util.List;

/**
 * The named parts of an asset that a bundle uses, such as the tags of a sprite sheet.
 *
 * @param asset its path without an ending, as in {@code sprites/hero}
 * @param kind empty, or a kind whose entities need these parts of whatever asset they use in this one's place
 */
public record Want(String asset, List<String> parts, String kind) {
    public Want {
        parts = List.copyOf(parts);
    }

    /** The same want, which also holds for an entity of this kind that is given another asset. */
    public Want forKind(String name) {
        return new Want(asset, parts, name);
    }
}
