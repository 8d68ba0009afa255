package dev.hotcart.runtime.registry;

import dev.hotcart.api.level.KindFiles;
import java.util.List;

/** A folder of assets whose files are kinds, and the code that reads them. */
public record KindFolder(Author author, String folder, KindFiles reader) {
    /** A kind that has no Java spawner. Its file's {@link #step} follows. */
    public KindDefinition kind(String name, String asset) {
        return new KindDefinition(authorOf(name), (world, spawn) -> reader.create(world, spawn, asset))
                .describedBy(world -> List.of(), () -> reader.icon(asset));
    }

    public KindDefinition step(String name, String asset, boolean coded) {
        return new KindDefinition(authorOf(name), (world, spawn) -> reader.spawn(world, spawn, asset))
                .describedBy(world -> reader.properties(world, asset, coded), () -> reader.icon(asset));
    }

    private Author authorOf(String name) {
        return new Author(author.bundle(), author.loader(), name);
    }
}
