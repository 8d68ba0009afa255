package dev.hotcart.terrain;

import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.Layer;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Tile;
import java.util.IdentityHashMap;
import java.util.List;

/** The terrain of a tile layer. The grid is its own index, and cells that hold the same tile share their outlines. */
final class TileOutlines implements Outlines {
    private final Layer.Tiles layer;
    private final double cellWidth;
    private final double cellHeight;
    private final IdentityHashMap<Tile, List<Outline>> outlines = new IdentityHashMap<>();

    /** Reads each different tile of the layer once. A wrong property is a {@link Problem} that names its cell. */
    TileOutlines(Level level, Layer.Tiles layer) {
        this.layer = layer;
        this.cellWidth = level.tileWidth();
        this.cellHeight = level.tileHeight();
        for (Layer.Tiles.Cell cell : layer.samples()) {
            try {
                outlines.put(cell.tile(), outlinesOf(cell.tile()));
            } catch (Problem problem) {
                throw problem.at("the tile at column " + cell.column() + ", row " + cell.row());
            }
        }
    }

    boolean isEmpty() {
        return outlines.values().stream().allMatch(List::isEmpty);
    }

    @Override
    public Box bounds() {
        Box reach = layer.reach();
        return new Box(
                layer.offsetX() + layer.firstColumn() * cellWidth + reach.left(),
                layer.offsetY() + layer.firstRow() * cellHeight + reach.top(),
                layer.columns() * cellWidth + reach.width(),
                layer.rows() * cellHeight + reach.height());
    }

    @Override
    public void visit(double left, double top, double right, double bottom, Outline.Visitor visitor) {
        Box reach = layer.reach();
        int firstColumn = Pixels.end((left - layer.offsetX() - reach.right()) / cellWidth);
        int lastColumn = Pixels.first((right - layer.offsetX() - reach.left()) / cellWidth);
        int firstRow = Pixels.end((top - layer.offsetY() - reach.bottom()) / cellHeight);
        int lastRow = Pixels.first((bottom - layer.offsetY() - reach.top()) / cellHeight);
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                visitCell(column, row, visitor);
            }
        }
    }

    private void visitCell(int column, int row, Outline.Visitor visitor) {
        List<Outline> shapes = outlines.getOrDefault(layer.tile(column, row), List.of());
        for (int i = 0; i < shapes.size(); i++) {
            visitor.visit(shapes.get(i), layer.offsetX() + column * cellWidth, layer.offsetY() + row * cellHeight);
        }
    }

    private List<Outline> outlinesOf(Tile tile) {
        Properties properties = tile.properties().over(layer.properties());
        StatedAngle stated = new StatedAngle(tile, 0);
        return Landscape.isSolid(layer.type())
                ? List.of(Outline.of(tile.box(), properties, stated))
                : Outline.ofAll(tile.collision(), properties, stated);
    }
}
