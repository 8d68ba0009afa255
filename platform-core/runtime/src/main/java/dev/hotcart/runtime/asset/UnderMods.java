package dev.hotcart.runtime.asset;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.runtime.names.Owner;
import java.util.List;

/** One of the game's own assets that has a mod's files beside it. What it names is looked for among the mods first. */
record UnderMods(AssetIndex index, Asset file) implements Asset {
    /** The file on disk that an asset stands for, or else the asset itself. */
    static Asset bare(Asset asset) {
        return asset instanceof UnderMods covered ? covered.file : asset;
    }

    @Override
    public String name() {
        return file.name();
    }

    @Override
    public boolean exists() {
        return file.exists();
    }

    @Override
    public byte[] bytes() {
        return file.bytes();
    }

    @Override
    public Asset sibling(String path) {
        Asset named = index.confined(file, file.sibling(path));
        return index.own()
                .pathOf(named)
                .map(own -> index.find(own, Owner.NOBODY))
                .orElse(named);
    }

    @Override
    public List<String> siblingNames() {
        return file.siblingNames();
    }

    @Override
    public String toString() {
        return name();
    }
}
