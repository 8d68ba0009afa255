package dev.hotcart.runtime.asset;

import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.names.Rank;
import java.nio.file.Path;
import java.util.List;

/** Tells which jar, other than a shipped one, holds the asset that a message is about. An asset's own name cannot, since it must outlast a swap. */
final class Origins {
    private Origins() {}

    static String addTo(String message, AssetIndex index) {
        for (Owned<Pack> pack : index.packs()) {
            Path jar = pack.value().jar();
            if (jar != null
                    && pack.owner().rank() != Rank.SHIPPED
                    && pack.value().files().keySet().stream().anyMatch(path -> isAbout(message, pack, path, index))) {
                String origin = " (in " + jar + ")";
                return message.contains(origin) ? message : message + origin;
            }
        }
        return message;
    }

    private static boolean isAbout(String message, Owned<Pack> pack, String path, AssetIndex index) {
        return message.contains(path)
                && (hasPlace(message, Qualified.of(pack.name(), path))
                        || (hasPlace(message, path)
                                && index.holders(new AssetPath("", path)).equals(List.of(pack))));
    }

    private static boolean hasPlace(String message, String name) {
        return message.startsWith(name + ":") || message.contains(" " + name + ":");
    }
}
