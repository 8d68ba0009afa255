package dev.hotcart.runtime.asset;

import dev.hotcart.api.asset.Asset;

/** What a file would be, with other content. */
public final class Draft implements Asset {
    private final Asset original;
    private final byte[] content;

    public Draft(Asset original, byte[] content) {
        this.original = original;
        this.content = content;
    }

    @Override
    public String name() {
        return original.name();
    }

    @Override
    public boolean exists() {
        return true;
    }

    @Override
    public byte[] bytes() {
        return content;
    }

    @Override
    public Asset sibling(String path) {
        return original.sibling(path);
    }
}
