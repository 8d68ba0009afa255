package dev.hotcart.level;

import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A tile layer, finite or made of chunks. */
final class TileLayer extends StyledLayer implements Layer.Tiles {
    /** How many cells from the origin a map or chunk may lie or stretch. Sums of a few still fit an int. */
    static final int FARTHEST_CELL = 100_000_000;

    private final TileGrid grid = new TileGrid();
    private final List<Cell> samples = new ArrayList<>();
    private final Set<Tile> sampled = Collections.newSetFromMap(new IdentityHashMap<>());

    /** In cells: the whole of a finite layer, or the chunks that hold tiles. */
    private Box extent = Boxes.NONE;

    private @Nullable Box reach;
    private long tiles;
    private long gidSum;

    TileLayer(Node node, Node map, LayerStyle style, Numbering numbering, Reading reading) {
        super(style);
        Node data = node.child("data");
        List<Node> chunks = data == null ? List.of() : data.children("chunk");
        Box declared = areaOf(node, map.count("width"), map.count("height"));
        boolean finite = chunks.isEmpty() && !map.flag("infinite", false);
        if (finite) {
            Limit.LAYER_CELLS.check((long) (declared.width() * declared.height()), node::problem);
        }
        if (data != null && chunks.isEmpty()) {
            fill(data, data, declared, numbering, reading);
        } else if (data != null) {
            for (Node chunk : chunks) {
                fill(
                        data,
                        chunk,
                        Boxes.shifted(areaOf(chunk, 0, 0), declared.left(), declared.top()),
                        numbering,
                        reading);
            }
        }
        extent = finite ? declared : extent;
    }

    private static Box areaOf(Node node, int width, int height) {
        return new Box(
                node.integer("x", 0, -FARTHEST_CELL, FARTHEST_CELL),
                node.integer("y", 0, -FARTHEST_CELL, FARTHEST_CELL),
                node.integer("width", width, 0, FARTHEST_CELL),
                node.integer("height", height, 0, FARTHEST_CELL));
    }

    private void fill(Node data, Node holder, Box area, Numbering numbering, Reading reading) {
        if (Cells.isEmpty(holder)) {
            return;
        }
        int left = (int) area.left();
        int top = (int) area.top();
        int width = (int) area.width();
        int height = (int) area.height();
        Limit.LAYER_CELLS.check((long) width * height, holder::problem);
        reading.spend(Limit.TOTAL_CELLS, TileGrid.cellsAround(left, top, width, height), holder);
        int[] gids = Cells.decode(data, holder, width * height);

        long before = tiles;
        int lastGid = 0;
        FlippedTile tile = null;
        for (int cell = 0; cell < gids.length; cell++) {
            if (gids[cell] != lastGid) {
                lastGid = gids[cell];
                tile = numbering.tile(lastGid, holder);
                if (tile != null && sampled.add(tile)) {
                    samples.add(new Cell(left + cell % width, top + cell / width, tile));
                    reach = Boxes.union(reach, tile.reach());
                }
            }
            if (tile != null) {
                grid.put(left + cell % width, top + cell / width, tile);
                tiles++;
                gidSum += lastGid & FlippedTile.NUMBER_BITS;
            }
        }
        if (tiles > before) {
            extent = before == 0 ? area : Boxes.union(extent, area);
        }
    }

    /** The number of cells that are not empty. */
    long tiles() {
        return tiles;
    }

    long gidSum() {
        return gidSum;
    }

    @Override
    public int firstColumn() {
        return (int) extent.left();
    }

    @Override
    public int firstRow() {
        return (int) extent.top();
    }

    @Override
    public int columns() {
        return (int) extent.width();
    }

    @Override
    public int rows() {
        return (int) extent.height();
    }

    @Override
    public @Nullable Tile tile(int column, int row) {
        return grid.get(column, row);
    }

    @Override
    public Box reach() {
        return reach == null ? Boxes.NONE : reach;
    }

    @Override
    public List<Cell> samples() {
        return Collections.unmodifiableList(samples);
    }
}
