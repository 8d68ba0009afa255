package dev.hotcart.runtime.registry;

import dev.hotcart.api.level.KindFiles;
import java.util.List;

/** A folder of assets whose files are kinds, and the code that reads them. */
public record KindFolder(Author author, String folder, KindFiles reader) {
    /** A kind that does nothing but take its file's {@link #step}. */
    public KindDefinition kind(String name, String asset) {
        return new KindDefinition(authorOf(name), (world, spawn) -> {}).describedBy(List::of, () -> reader.icon(asset));
    }

    public KindDefinition step(String name, String asset) {
        return new KindDefinition(authorOf(name), (world, spawn) -> reader.spawn(world, spawn, asset))
                .describedBy(() -> reader.properties(asset), () -> reader.icon(asset));
    }

    private Author authorOf(String name) {
        return new Author(author.bundle(), author.loader(), name);
    }
}
