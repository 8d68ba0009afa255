package dev.hotcart.runtime.world;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.level.Atlas;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.level.TiledMap;
import dev.hotcart.level.TiledWorld;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The {@link Atlas} that bundles see, and the way from a path to the map that it means. */
final class GameAtlas implements Atlas {
    private static final Logger LOG = LoggerFactory.getLogger(GameAtlas.class);

    private static final int MOST_NAMED = 3;

    private final GameWorld world;
    private final MapFiles files;
    private boolean anticipates;

    /** What has been worked out for a level and a world, which holds until either is another. */
    private @Nullable Level level;

    private String worldId = "";
    private @Nullable Layout layout;
    private @Nullable Place here;

    /** A map, and the world as part of which it is entered. */
    record Destination(TiledMap map, @Nullable Layout layout) {}

    GameAtlas(GameWorld world, MapFiles files) {
        this.world = world;
        this.files = files;
    }

    MapFiles files() {
        return files;
    }

    /** Has worlds and maps read again when they are next needed. */
    void forget() {
        files.forget();
        level = null;
    }

    Travels travels() {
        return world.singleton(Travels.class);
    }

    private MapIds ids() {
        return MapIds.seenFrom(world.level().file(), travels().home);
    }

    /** The present level's id, in a world or not. */
    String id() {
        return ids().of(world.level().file());
    }

    @Nullable
    Layout layout() {
        if (level != world.level() || !worldId.equals(travels().world)) {
            level = world.level();
            worldId = travels().world;
            layout = layoutOf(worldId).orElse(null);
            here = layout == null ? null : layout.place(id());
        }
        return here == null ? null : layout;
    }

    /** A save outlives its world's file, and then plays on in a plain level. */
    private Optional<Layout> layoutOf(String id) {
        try {
            return id.isEmpty()
                    ? Optional.empty()
                    : Optional.of(files.layout(ids().file(id, world.level().file()), ids()));
        } catch (Problem problem) {
            LOG.warn("{}; its maps are not joined", problem.getMessage());
            return Optional.empty();
        }
    }

    /** Where a game begins. */
    Destination beginning(Asset file) {
        return TiledWorld.isNamedBy(file.name())
                ? into(files.layout(file, MapIds.seenFrom(file, "")), "")
                : new Destination(files.readFirst(file), null);
    }

    /** Where a path or an id leads from here. An empty one is this level. */
    Destination destination(String path, String entrance) {
        if (path.isEmpty()) {
            return new Destination(world.level(), layout());
        }
        Asset file = fileAt(path);
        if (TiledWorld.isNamedBy(file.name())) {
            return into(files.layout(file, ids()), entrance);
        }
        String id = ids().of(file);
        Optional<Layout> around = Stream.concat(Stream.of(travels().world), travels().worlds.stream())
                .distinct()
                .flatMap(known -> layoutOf(known).stream())
                .filter(known -> known.place(id) != null)
                .findFirst();
        return new Destination(files.read(file), around.orElse(null));
    }

    private Asset fileAt(String path) {
        Asset from = world.level().file();
        Asset named = MapIds.isId(path) ? ids().file(path, from) : from.sibling(path);
        return world.schedule().library().shelf().index().confined(from, named);
    }

    /** A world is entered at the map that has the entrance, else at the one that has a player, else at its first. */
    private Destination into(Layout entered, String entrance) {
        Set<String> steered = world.schedule().kinds().controlled();
        TiledMap map = Optional.of(entrance)
                .filter(name -> !name.isEmpty())
                .flatMap(name ->
                        entered.firstWith(name, object -> object.name().strip().equalsIgnoreCase(name), files))
                .or(() -> steered.stream()
                        .map(kind -> entered.firstWith(
                                kind, object -> object.type().strip().equalsIgnoreCase(kind), files))
                        .flatMap(Optional::stream)
                        .findFirst())
                .orElseGet(() -> files.read(entered.fileOf(entered.places().get(0))));
        return new Destination(map, entered);
    }

    /** Notes a move, before the world is pointed at the new level. */
    void moveTo(Destination next, boolean beginning) {
        Layout entered = next.layout();
        Asset file = next.map().file();
        MapIds ids = entered != null ? entered.ids() : beginning ? MapIds.seenFrom(file, "") : ids();
        Travels travels = travels();
        travels.home = ids.homeFrom(file);
        travels.world = entered == null ? "" : entered.id();
        if (entered != null) {
            travels.maps.putIfAbsent(ids.of(file), new TreeMap<>());
            if (!travels.worlds.contains(travels.world)) {
                travels.worlds.add(travels.world);
            }
        }
    }

    void readAhead() {
        Layout present = layout();
        List<Asset> around = present == null || here == null ? List.of() : present.around(here);
        files.readAhead(anticipates ? Stream.concat(around.stream(), named()).toList() : around);
    }

    void anticipate() {
        anticipates = true;
        readAhead();
    }

    /** The first few maps that the properties of the level's objects name. */
    private Stream<Asset> named() {
        return world.level().objects().stream()
                .map(MapObject::properties)
                .flatMap(properties -> properties.names().stream().map(properties::find))
                .map(value -> value instanceof String text ? text.strip() : "")
                .filter(path -> path.endsWith(".tmx") || path.endsWith(".tmj"))
                .distinct()
                .limit(MOST_NAMED)
                .flatMap(path -> {
                    try {
                        return Stream.of(fileAt(path));
                    } catch (Problem forWhoeverGoesThere) {
                        return Stream.empty();
                    }
                });
    }

    @Override
    public @Nullable Place here() {
        return layout() == null ? null : here;
    }

    @Override
    public String world() {
        return layout() == null ? "" : worldId;
    }

    @Override
    public List<Place> places() {
        Layout present = layout();
        return present == null ? List.of() : present.places();
    }

    @Override
    public @Nullable Place place(String id) {
        Layout present = layout();
        return present == null ? null : present.place(id);
    }

    @Override
    public @Nullable Place neighbourAt(double x, double y) {
        Place from = here();
        List<Place> places = places();
        for (int i = 0; from != null && i < places.size(); i++) {
            Place place = places.get(i);
            if (place.box().contains(from.box().left() + x, from.box().top() + y) && !place.equals(from)) {
                return place;
            }
        }
        return null;
    }

    @Override
    public boolean hasVisited(Place place) {
        return travels().maps.containsKey(place.id());
    }

    @Override
    public CompletableFuture<Level> readLater(Place place) {
        return MapFiles.readLater(ids().file(place.id(), world.level().file()));
    }

    @Override
    public Level read(Place place) {
        return files.read(ids().file(place.id(), world.level().file()));
    }
}
