package dev.hotcart.level;

import dev.hotcart.api.asset.Image;
import dev.hotcart.api.asset.Region;
import dev.hotcart.api.level.Layer;
import org.jspecify.annotations.Nullable;

/** An image layer. */
final class PictureLayer extends StyledLayer implements Layer.Picture {
    private final @Nullable Region picture;
    private final boolean repeatX;
    private final boolean repeatY;

    PictureLayer(Node node, LayerStyle style, Reading reading) {
        super(style);
        Image image = reading.imageOf(node);
        picture = image == null ? null : image.whole();
        repeatX = node.flag("repeatx", false);
        repeatY = node.flag("repeaty", false);
    }

    @Override
    public @Nullable Region picture() {
        return picture;
    }

    @Override
    public boolean repeatX() {
        return repeatX;
    }

    @Override
    public boolean repeatY() {
        return repeatY;
    }
}
