package dev.hotcart.runtime.asset;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Qualified;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An asset in some bundle's jar. It goes by name, so it follows swaps. */
public final class Packed implements Asset {
    private final AssetIndex index;
    private final AssetPath place;

    Packed(AssetIndex index, AssetPath place) {
        this.index = index;
        this.place = place;
    }

    @Override
    public String name() {
        return place.qualifier().isEmpty() ? place.path() : Qualified.of(place.qualifier(), place.path());
    }

    /** The bundle that its name gives, or an empty string. */
    public String bundle() {
        return place.qualifier();
    }

    @Override
    public boolean exists() {
        return !index.holders(place).isEmpty();
    }

    @Override
    public byte[] bytes() {
        List<Owned<Pack>> holders = index.holders(place);
        if (holders.isEmpty()) {
            throw new Problem(
                    name() + ": there is no such asset; put it under assets/ in the game's folder or in a bundle");
        }
        if (holders.size() > 1) {
            String bare = AssetPath.stem(place.path()).substring(place.path().lastIndexOf('/') + 1);
            throw Directory.ambiguous(
                            "name",
                            bare,
                            holders.stream()
                                    .map(each -> Qualified.of(each.owner().name(), bare)))
                    .at(name());
        }
        return requireNonNull(holders.get(0).value().files().get(place.path())).clone();
    }

    @Override
    public Asset sibling(String path) {
        String joined = place.path() + "/../" + path;
        if (index.isMod(place.qualifier()) && (AssetPath.of(joined).leadsOut() || AssetPath.isAbsolute(path))) {
            throw new Problem(name() + ": \"" + path + "\" is outside the mod; copy that file into the mod's assets");
        }
        return index.find(joined, place.qualifier());
    }

    @Override
    public List<String> siblingNames() {
        return index.list(name() + "/..", Owner.NOBODY).stream()
                .map(path -> Qualified.bare(path.substring(path.lastIndexOf('/') + 1)))
                .distinct()
                .toList();
    }

    @Override
    public String qualify(String folder, String name) {
        return index.qualify(place.qualifier(), folder, name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Packed packed && index == packed.index && place.equals(packed.place);
    }

    @Override
    public int hashCode() {
        return place.hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
