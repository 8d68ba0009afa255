package dev.hotcart.runtime.world;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.level.Atlas.Place;
import dev.hotcart.api.level.Box;
import dev.hotcart.api.level.MapObject;
import dev.hotcart.level.TiledMap;
import dev.hotcart.level.TiledWorld;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A world's maps under their ids. */
final class Layout {
    /** The most neighbours that are read ahead. */
    private static final int MOST_NEIGHBOURS = 12;

    private final TiledWorld world;
    private final MapIds ids;
    private final List<Place> places;
    private final Map<String, Place> byId = new HashMap<>();

    Layout(TiledWorld world, MapIds ids) {
        this.world = world;
        this.ids = ids;
        this.places = world.maps().stream()
                .map(map -> new Place(ids.of(world.file(), map.path()), MapIds.nameOf(map.path()), map.box()))
                .toList();
        places.forEach(place -> byId.putIfAbsent(place.id(), place));
    }

    TiledWorld world() {
        return world;
    }

    MapIds ids() {
        return ids;
    }

    String id() {
        return ids.of(world.file());
    }

    List<Place> places() {
        return places;
    }

    @Nullable
    Place place(String id) {
        return byId.get(id);
    }

    Asset fileOf(Place place) {
        return ids.file(place.id(), world.file());
    }

    /** The files of a map and of those that touch it, the nearest first. */
    List<Asset> around(Place here) {
        Box box = here.box();
        return places.stream()
                .filter(place -> place.box().left() <= box.right()
                        && place.box().right() >= box.left()
                        && place.box().top() <= box.bottom()
                        && place.box().bottom() >= box.top())
                .sorted(Comparator.comparingDouble(place -> Math.abs(place.box().centreX() - box.centreX())
                        + Math.abs(place.box().centreY() - box.centreY())))
                .limit(1 + MOST_NEIGHBOURS)
                .map(this::fileOf)
                .toList();
    }

    /** The first map with a wanted object. Those whose text has the word are tried first, which spares reading the rest. */
    Optional<TiledMap> firstWith(String word, Predicate<MapObject> wanted, MapFiles files) {
        List<Asset> unlikely = new ArrayList<>();
        Predicate<TiledMap> has = map -> map.objects().stream().anyMatch(wanted);
        for (Place place : places) {
            Asset file = fileOf(place);
            if (new String(file.bytes(), StandardCharsets.UTF_8)
                    .toLowerCase(Locale.ROOT)
                    .contains(word.toLowerCase(Locale.ROOT))) {
                Optional<TiledMap> map = Optional.of(files.read(file)).filter(has);
                if (map.isPresent()) {
                    return map;
                }
            } else {
                unlikely.add(file);
            }
        }
        return unlikely.stream().map(files::read).filter(has).findFirst();
    }
}
