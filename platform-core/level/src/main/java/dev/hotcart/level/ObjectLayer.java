package dev.hotcart.level;

import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.MapObject;
import java.util.Comparator;
import java.util.List;

/** An object layer. */
final class ObjectLayer extends StyledLayer implements Layer.Things {
    private final List<MapObject> objects;

    ObjectLayer(Node node, LayerStyle style, List<MapObject> inFileOrder) {
        super(style);
        objects = node.text("draworder").equals("index")
                ? List.copyOf(inFileOrder)
                : inFileOrder.stream()
                        .sorted(Comparator.comparingDouble(MapObject::anchorY))
                        .toList();
    }

    @Override
    public List<MapObject> objects() {
        return objects;
    }
}
