package dev.hotcart.ui.api;

import dev.hotcart.api.Names;
import dev.hotcart.api.asset.Data;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which of one screen's buttons are shown, and in what order. It goes by their ids, whoever has added them. */
public final class MenuEdit {
    /** In an order, it stands for all that are not named. */
    private static final String OTHERS = "*";

    private final Data source;
    private final List<String> order;
    private final List<String> removed;
    private final boolean exclusive;

    /** Reads a table with the lists {@code remove}, and {@code order} or {@code only}. A wrong one is a {@code Problem}. */
    public MenuEdit(Data table) {
        table.allowOnly("order", "only", "remove");
        source = table;
        exclusive = table.get("only").isPresent();
        if (exclusive && table.get("order").isPresent()) {
            throw table.get("order").problem("\"only\" gives the order already; keep one of the two");
        }
        order = ids(table.get(exclusive ? "only" : "order"));
        removed = ids(table.get("remove"));
    }

    private static List<Data> items(Data list) {
        return list.isPresent() && !list.isList() ? List.of(list) : list.items();
    }

    private static List<String> ids(Data list) {
        return items(list).stream().map(Data::text).toList();
    }

    private boolean shows(String id) {
        return !removed.contains(id) && (!exclusive || order.contains(id) || order.contains(OTHERS));
    }

    private int rank(String id) {
        int place = order.contains(id) ? order.indexOf(id) : order.indexOf(OTHERS);
        return place < 0 ? order.size() : place;
    }

    List<String> arranged(List<String> ids) {
        return ids.stream()
                .filter(this::shows)
                .sorted(Comparator.comparingInt(this::rank))
                .toList();
    }

    /** Buttons change places within their row. Those in columns, and rows of them, change places across the whole screen. */
    void apply(Element root) {
        List<Seat> lines = new ArrayList<>();
        prune(root);
        seat(root, lines);
        reorder(lines);
    }

    private record Seat(List<Element> siblings, int index) {
        Element element() {
            return siblings.get(index);
        }
    }

    /** Returns whether the element is to go. A row goes with its last button, and takes its caption along. */
    private boolean prune(Element element) {
        if (element instanceof MenuButton button) {
            return !shows(button.id);
        }
        if (element instanceof Arrange arrange) {
            boolean wasLine = isLine(arrange);
            arrange.children().removeIf(this::prune);
            return wasLine && buttonsIn(arrange).isEmpty();
        }
        element.children().forEach(this::prune);
        return false;
    }

    private static boolean isLine(Element element) {
        return element instanceof MenuButton
                || (element instanceof Arrange row
                        && row.isRow()
                        && row.children().stream().anyMatch(MenuButton.class::isInstance));
    }

    private void seat(Element parent, List<Seat> lines) {
        List<Element> children = parent.children();
        for (int i = 0; i < children.size(); i++) {
            Element child = children.get(i);
            if (parent instanceof Arrange && isLine(child)) {
                lines.add(new Seat(children, i));
                List<Seat> inRow = new ArrayList<>();
                seat(child, inRow);
                reorder(inRow);
            } else {
                seat(child, lines);
            }
        }
    }

    private void reorder(List<Seat> seats) {
        List<Element> sorted = seats.stream()
                .map(Seat::element)
                .sorted(Comparator.comparingInt(line ->
                        buttonsIn(line).stream().mapToInt(this::rank).min().orElse(0)))
                .toList();
        for (int i = 0; i < seats.size(); i++) {
            seats.get(i).siblings().set(seats.get(i).index(), sorted.get(i));
        }
    }

    private static List<String> buttonsIn(Element element) {
        List<String> ids = new ArrayList<>();
        element.visit(each -> {
            if (each instanceof MenuButton button) {
                ids.add(button.id);
            }
        });
        return ids;
    }

    /** A sentence for each id that is no button's in an unedited screen, unless it is of one that comes and goes. */
    List<String> strays(Element root, Predicate<String> comesAndGoes) {
        List<String> present = buttonsIn(root);
        return Stream.of("order", "only", "remove")
                .flatMap(key -> items(source.get(key)).stream())
                .filter(id ->
                        !id.text().equals(OTHERS) && !present.contains(id.text()) && !comesAndGoes.test(id.text()))
                .map(id -> id.problem("the screen has no entry \"" + id.text() + "\"; "
                                + Names.closeTo(id.text(), present)
                                        .map(near -> "did you mean \"" + near + "\"?")
                                        .orElse("it has " + String.join(", ", present)))
                        .getMessage())
                .toList();
    }

    String blame(String cause) {
        return source.problem(cause).getMessage();
    }
}
