package dev.hotcart.ui.api;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Names;
import dev.hotcart.api.asset.Data;
import dev.hotcart.ui.api.font.Align;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The layout of a HUD: things gathered at six places along the top and the bottom, and one across the middle. The places share
 * out the room, so none runs into another or out of the picture. Each is also a column that {@link Screen#into} finds.
 */
public final class Corners extends Element {
    private static final int GAP = 4;

    private final int margin;
    private final Map<String, Spot> spots;
    private final Map<Place, Arrange> columns = new EnumMap<>(Place.class);
    private final List<Pinned> pinned = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final List<Element> shown = new ArrayList<>();
    private final Element middle;

    /** Where things gather. */
    public enum Place {
        TOP_LEFT,
        TOP,
        TOP_RIGHT,
        BOTTOM_LEFT,
        BOTTOM,
        BOTTOM_RIGHT;

        private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

        /** Its name in files and for {@link Screen#into}, such as {@code top-left}. */
        public String id() {
            return id;
        }
    }

    /**
     * What a game says of one named thing.
     *
     * @param place null to leave it where its bundle puts it
     * @param order lower comes first, and the default is 0
     * @param source where that is written
     */
    public record Spot(@Nullable Place place, int order, boolean hidden, Data source) {}

    private record Pinned(Place place, int order, Flow.Item item) {}

    public Corners(int margin, Map<String, Spot> spots, Element middle) {
        this.margin = margin;
        this.spots = spots;
        this.middle = middle;
        for (Place place : Place.values()) {
            columns.put(place, Arrange.column().id(place.id()));
        }
        grow();
    }

    /**
     * Adds a thing, unless its spot hides it.
     *
     * @param inline whether it may share a line with others that may
     * @param forms ways to show it, of which the first that fits is used
     */
    public void pin(String name, Place usual, boolean inline, List<Element> forms) {
        names.add(name);
        Spot spot = spots.get(name);
        if (spot == null || !spot.hidden()) {
            Place chosen = spot == null ? null : spot.place();
            pinned.add(new Pinned(
                    chosen == null ? usual : chosen, spot == null ? 0 : spot.order(), new Flow.Item(forms, inline)));
        }
    }

    @Override
    List<Element> children() {
        List<Element> children = new ArrayList<>();
        children.add(middle);
        children.addAll(columns.values());
        pinned.forEach(each -> children.addAll(each.item().forms()));
        return children;
    }

    @Override
    void fit(Screen screen) {
        width = screen.width();
        height = screen.height();
        reportSlips(screen);
    }

    /** Most things come and go, so only a name that is near one on show is taken for a mistake. Items' names are often alike. */
    private void reportSlips(Screen screen) {
        spots.forEach((name, spot) -> {
            if (!names.contains(name) && !name.contains(":")) {
                Names.closeTo(name, names)
                        .filter(near -> !spots.containsKey(near))
                        .ifPresent(near -> screen.ui()
                                .warn(spot.source()
                                        .problem("the HUD has nothing of that name; did you mean \"" + near + "\"?")
                                        .getMessage()));
            }
        });
    }

    @Override
    void arrange(Screen screen) {
        // However wide the margin, half of the picture is left.
        int inset = Math.min(margin, Math.min(width, height) / 4);
        int across = width - 2 * inset;
        int down = height - 2 * inset;
        List<List<Flow.Item>> upper = List.of(itemsAt(Place.TOP_LEFT), itemsAt(Place.TOP), itemsAt(Place.TOP_RIGHT));
        List<List<Flow.Item>> lower =
                List.of(itemsAt(Place.BOTTOM_LEFT), itemsAt(Place.BOTTOM), itemsAt(Place.BOTTOM_RIGHT));
        int wanted = heightOf(band(screen, lower, across, down / 2));
        List<Flow> top = band(screen, upper, across, down - wanted);
        List<Flow> bottom = band(screen, lower, across, down - heightOf(top));
        shown.clear();
        for (List<Flow> band : List.of(top, bottom)) {
            int centred = (across - band.get(1).width()) / 2;
            int beforeRight = across - band.get(2).width() - GAP - band.get(1).width();
            int afterLeft = band.get(0).width() == 0 ? 0 : band.get(0).width() + GAP;
            int[] lefts = {
                0,
                Math.max(afterLeft, Math.min(centred, beforeRight)),
                across - band.get(2).width()
            };
            List<Align> aligns = List.of(Align.LEFT, Align.CENTRE, Align.RIGHT);
            for (int i = 0; i < lefts.length; i++) {
                Flow flow = band.get(i);
                int below = band == top ? 0 : down - flow.height();
                shown.addAll(flow.place(screen, x + inset + lefts[i], y + inset + below, aligns.get(i)));
            }
        }
        int tall = Math.min(middle.height, height);
        middle.place(screen, x, y + (height - tall) / 2, width, tall);
        shown.add(middle);
    }

    private static int heightOf(List<Flow> band) {
        return Math.max(
                band.get(0).height(), Math.max(band.get(1).height(), band.get(2).height()));
    }

    /** From left to right, each place may have all the width but the fair shares that the later ones need. */
    private static List<Flow> band(Screen screen, List<List<Flow.Item>> items, int across, int down) {
        List<Flow> flows = new ArrayList<>();
        int room = across;
        for (int i = 0; i < items.size(); i++) {
            List<List<Flow.Item>> later = new ArrayList<>(items.subList(i + 1, items.size()));
            later.removeIf(List::isEmpty);
            int reserved = 0;
            for (List<Flow.Item> each : later) {
                reserved += Math.min(room / (later.size() + 1), Flow.unwrappedWidth(each) + GAP);
            }
            Flow flow = Flow.within(screen, items.get(i), Math.max(0, room - reserved), down);
            flows.add(flow);
            room -= flow.width() == 0 ? 0 : flow.width() + GAP;
        }
        return flows;
    }

    private List<Flow.Item> itemsAt(Place place) {
        List<Pinned> here = new ArrayList<>(pinned);
        here.removeIf(each -> each.place() != place);
        for (Element added : requireNonNull(columns.get(place)).children()) {
            here.add(new Pinned(place, 0, new Flow.Item(List.of(added), false)));
        }
        here.sort(Comparator.comparingInt(Pinned::order));
        List<Flow.Item> items = new ArrayList<>();
        here.forEach(each -> items.add(each.item()));
        return items;
    }

    @Override
    void draw(Brush brush) {
        shown.forEach(element -> element.draw(brush));
    }
}
