package dev.hotcart.ui.api;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds where the focus goes: along a link if there is one, else to the nearest button on that side. */
final class Navigation {
    /** How many pixels ahead are as far as one pixel out of line. */
    private static final int STRAYING = 4;

    private Navigation() {}

    static MenuButton next(List<MenuButton> buttons, MenuButton from, Side side) {
        String linked = from.links.get(side);
        return buttons.stream()
                .filter(button -> button.id.equals(linked))
                .findFirst()
                // A list's hidden rows lie over whatever is around it, so they are reached only from inside it.
                .or(() -> nearest(buttons, from, side, to -> from.list != null && from.list.equals(to.list)))
                .or(() -> nearest(buttons, from, side, to -> to.list == null || to.list.shows(to)))
                .orElseGet(() -> side.isSideways() ? from : wrapped(buttons, from, side));
    }

    private static Optional<MenuButton> nearest(
            List<MenuButton> buttons, MenuButton from, Side side, Predicate<MenuButton> eligible) {
        return buttons.stream()
                .filter(eligible)
                .filter(to -> ahead(from, to, side) >= 0 && !to.equals(from))
                .filter(to -> !side.isSideways() || aside(from, to, side) == 0)
                .min(Comparator.comparingInt(
                        (MenuButton to) -> ahead(from, to, side) + STRAYING * aside(from, to, side)));
    }

    /** Past the bottom lies the top. */
    private static MenuButton wrapped(List<MenuButton> buttons, MenuButton from, Side side) {
        List<MenuButton> inLine =
                buttons.stream().filter(to -> aside(from, to, side) == 0).toList();
        return inLine.isEmpty() ? from : inLine.get(side == Side.DOWN ? 0 : inLine.size() - 1);
    }

    /** The gap between the facing edges. It is negative unless the target lies wholly on that side. */
    private static int ahead(Element from, Element to, Side side) {
        return switch (side) {
            case LEFT -> from.x - to.x - to.width;
            case RIGHT -> to.x - from.x - from.width;
            case UP -> from.y - to.y - to.height;
            case DOWN -> to.y - from.y - from.height;
        };
    }

    /** How far the target is out of line, or 0 if they overlap across the direction of travel. */
    private static int aside(Element from, Element to, Side side) {
        int gap = side.isSideways()
                ? Math.max(ahead(from, to, Side.UP), ahead(from, to, Side.DOWN))
                : Math.max(ahead(from, to, Side.LEFT), ahead(from, to, Side.RIGHT));
        return Math.max(0, gap + 1);
    }
}
