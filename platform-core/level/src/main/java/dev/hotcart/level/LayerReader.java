package dev.hotcart.level;

import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.MapObject;
import java.util.ArrayList;
import java.util.List;

/** Flattens a map's tree of layers into one list, and numbers its objects. */
final class LayerReader {
    private final Node map;
    private final Library library;
    private final Numbering numbering;
    private final ObjectReader objectReader;
    private final List<Layer> layers = new ArrayList<>();
    private final List<MapObject> objects = new ArrayList<>();

    LayerReader(Node map, Library library) {
        this.map = map;
        this.library = library;
        numbering = new Numbering(map, library);
        objectReader = new ObjectReader(library, numbering);
        readGroup(map, LayerStyle.NEUTRAL);
    }

    List<Layer> layers() {
        return List.copyOf(layers);
    }

    List<MapObject> objects() {
        return List.copyOf(objects);
    }

    private void readGroup(Node group, LayerStyle outer) {
        Reading reading = library.reading();
        for (Node node : group.children()) {
            switch (node.tag()) {
                case "group" -> readGroup(node, outer.inner(node, library));
                case "layer" -> layers.add(new TileLayer(node, map, outer.inner(node, library), numbering, reading));
                case "imagelayer" -> layers.add(new PictureLayer(node, outer.inner(node, library), reading));
                case "objectgroup" -> layers.add(readObjects(node, outer.inner(node, library)));
                default -> {}
            }
        }
    }

    private Layer readObjects(Node layer, LayerStyle style) {
        int first = objects.size();
        for (Node object : layer.children("object")) {
            objects.add(objectReader.read(object, objects.size(), style.offsetX(), style.offsetY()));
        }
        return new ObjectLayer(layer, style, objects.subList(first, objects.size()));
    }
}
