package dev.hotcart.menus.map;

import dev.hotcart.api.Findings;
import dev.hotcart.api.Link;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.level.Atlas;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.menus.hud.HudFile;
import dev.hotcart.menus.text.Board;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Corners;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.Ui;
import dev.hotcart.ui.api.font.Align;
import java.util.List;
import java.util.function.Supplier;

/** The screen {@code map}, the ways to it, and the minimap. Outside a world none of them shows. */
public final class WorldMap {
    /** The name of the screen, and of the action that opens and closes it. */
    public static final String NAME = "map";

    private static final int MARGIN = 6;
    private static final int CLOSEST_ZOOM = 4;

    /** In pixels of the picture a step. */
    private static final double PAN_SPEED = 3;

    private final Sketches sketches = new Sketches();
    private final Supplier<HudFile> hud;

    /** What the map screen looks at: the point of the world in its middle, and how much the map is enlarged. */
    static final class MapView {
        double x;
        double y;
        int zoom = 1;
    }

    private WorldMap(Supplier<HudFile> hud) {
        this.hud = hud;
    }

    public static void register(Registry registry, Supplier<HudFile> hud) {
        WorldMap map = new WorldMap(hud);
        registry.singleton(MapView.class, Scope.VIEW);
        registry.action(NAME, Button.M, Button.PAD_BACK);
        Parts parts = registry.ability("world-map");
        Screen.define(parts, NAME, map::build);
        Screen.extend(parts, "pause", screen -> {
            if (isInAWorld(screen.view())) {
                screen.entry(screen.opener(NAME));
            }
        });
        parts.link("foundMaps", Findings.class, WorldMap::tell).first();
        parts.view("toggleMap", WorldMap::toggle);
        Screen.extend(registry.ability(HudFile.MINIMAP), "pinMinimap", Screen.HUD, map::pinMinimap);
    }

    public static boolean isInAWorld(View view) {
        return view.world().atlas().here() != null;
    }

    private static void tell(World world, Findings findings, Link.Next next) {
        List<Atlas.Place> places = world.atlas().places();
        int visited = (int) places.stream().filter(world.atlas()::hasVisited).count();
        findings.add(new Findings.Found("maps", "", "", visited, places.size()));
        next.pass();
    }

    private static void toggle(View view) {
        if (view.pressed(NAME)) {
            Ui ui = view.singleton(Ui.class);
            if (ui.screen().equals(NAME)) {
                ui.close();
            } else if (!ui.isOpen() && isInAWorld(view)) {
                ui.open(NAME);
            }
        }
    }

    private void pinMinimap(Screen screen) {
        if (isInAWorld(screen.view())) {
            HudFile.Minimap size = hud.get().minimap();
            Chart chart = new Chart(sketches, size.scale(), Chart.onPlayer(screen.view()), size.width(), size.height());
            screen.pin(HudFile.MINIMAP, Corners.Place.TOP_RIGHT, chart);
        }
    }

    private void build(Screen screen) {
        View view = screen.view();
        Atlas.Place here = view.world().atlas().here();
        if (here == null) {
            Board.show(screen, 200, Board.hint(screen.text("map.none")), Board.back(screen));
            return;
        }
        MapView at = view.singleton(MapView.class);
        screen.whenOpened(() -> frame(view, at)).eachStep(() -> steer(view, at));
        String name = view.world().service(Strings.class).name(view, "level", here.name());
        Chart chart = new Chart(sketches, scale(), at, 0, 0);
        screen.fill()
                .add(Arrange.column(
                                new Label(name).colour(Palette.ACCENT).align(Align.CENTRE),
                                Arrange.column(chart.grow()).panel().grow(),
                                Board.hint(screen.text("hint.map")))
                        .padding(MARGIN, MARGIN)
                        .gap(3)
                        .grow());
    }

    private int scale() {
        return hud.get().minimap().scale();
    }

    /** Shows all that has been visited, as large as fits. If that is too much, it shows what is around the player. */
    private void frame(View view, MapView at) {
        sketches.beginScreen();
        Box visited = visited(view.world().atlas());
        // The heading, the hint and the panel's edge take about a third.
        double fit = scale() * Math.min(0.85 * view.width() / visited.width(), 0.65 * view.height() / visited.height());
        MapView player = Chart.onPlayer(view);
        at.zoom = Math.max(1, Integer.highestOneBit((int) Math.min(CLOSEST_ZOOM, fit)));
        at.x = fit >= 1 ? visited.centreX() : player.x;
        at.y = fit >= 1 ? visited.centreY() : player.y;
    }

    private void steer(View view, MapView at) {
        if (view.pressed(Actions.CONFIRM)) {
            at.zoom = at.zoom >= CLOSEST_ZOOM ? 1 : 2 * at.zoom;
        }
        int across = (view.held(Actions.RIGHT) ? 1 : 0) - (view.held(Actions.LEFT) ? 1 : 0);
        int down = (view.held(Actions.DOWN) ? 1 : 0) - (view.held(Actions.UP) ? 1 : 0);
        if (across != 0 || down != 0) {
            Box visited = visited(view.world().atlas());
            double pace = PAN_SPEED * scale() / at.zoom;
            at.x = Math.max(visited.left(), Math.min(visited.right(), at.x + across * pace));
            at.y = Math.max(visited.top(), Math.min(visited.bottom(), at.y + down * pace));
        }
    }

    private static Box visited(Atlas atlas) {
        return atlas.places().stream()
                .filter(atlas::hasVisited)
                .map(Atlas.Place::box)
                .reduce(WorldMap::around)
                .orElse(new Box(0, 0, 1, 1));
    }

    private static Box around(Box one, Box other) {
        double left = Math.min(one.left(), other.left());
        double top = Math.min(one.top(), other.top());
        return new Box(
                left, top, Math.max(one.right(), other.right()) - left, Math.max(one.bottom(), other.bottom()) - top);
    }
}
