package dev.hotcart.level;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;

/** The file of the level that is there before any is loaded. */
record NoFile() implements Asset {
    @Override
    public String name() {
        return "(no level)";
    }

    @Override
    public boolean exists() {
        return false;
    }

    @Override
    public byte[] bytes() {
        throw new Problem("no level is loaded");
    }

    @Override
    public Asset sibling(String path) {
        throw new Problem("\"" + path + "\" is relative to a level, but no level is loaded");
    }
}
