package dev.hotcart.terrain;

import dev.hotcart.api.level.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A bounding volume hierarchy: a shape costs one leaf however large it is, and a search skips what is far away. */
record OutlineTree(Box bounds, Outlines first, Outlines second) implements Outlines {
    private static final Outlines EMPTY = new Empty(new Box(0, 0, 0, 0));

    static Outlines leaf(Outline outline) {
        return new Leaf(outline);
    }

    static Outlines of(List<Outlines> parts) {
        if (parts.size() <= 1) {
            return parts.isEmpty() ? EMPTY : parts.get(0);
        }
        Box bounds =
                parts.stream().map(Outlines::bounds).reduce(OutlineTree::around).orElseThrow();
        boolean wide = bounds.width() > bounds.height();
        List<Outlines> sorted = new ArrayList<>(parts);
        sorted.sort(Comparator.comparingDouble(
                part -> wide ? part.bounds().centreX() : part.bounds().centreY()));
        int half = sorted.size() / 2;
        return new OutlineTree(bounds, of(sorted.subList(0, half)), of(sorted.subList(half, sorted.size())));
    }

    @Override
    public void visit(double left, double top, double right, double bottom, Outline.Visitor visitor) {
        if (Outlines.touches(bounds, left, top, right, bottom)) {
            first.visit(left, top, right, bottom, visitor);
            second.visit(left, top, right, bottom, visitor);
        }
    }

    private static Box around(Box a, Box b) {
        double left = Math.min(a.left(), b.left());
        double top = Math.min(a.top(), b.top());
        return new Box(left, top, Math.max(a.right(), b.right()) - left, Math.max(a.bottom(), b.bottom()) - top);
    }

    private record Leaf(Outline outline) implements Outlines {
        @Override
        public Box bounds() {
            return outline.bounds;
        }

        @Override
        public void visit(double left, double top, double right, double bottom, Outline.Visitor visitor) {
            if (Outlines.touches(outline.bounds, left, top, right, bottom)) {
                visitor.visit(outline, 0, 0);
            }
        }
    }

    private record Empty(Box bounds) implements Outlines {
        @Override
        public void visit(double left, double top, double right, double bottom, Outline.Visitor visitor) {}
    }
}
