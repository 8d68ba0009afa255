package dev.hotcart.menus.look;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.api.Registry;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.ui.api.MenuEdit;
import dev.hotcart.ui.api.MenuEdits;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Provides the menus' edits from {@code menus.toml}, which has a table for each screen. */
public final class MenusFile {
    private static final String PATH = "menus.toml";

    private MenusFile() {}

    public static void register(Registry registry) {
        Resource<Map<String, MenuEdit>> files = registry.resource(MenusFile::read, assets -> List.of(PATH));
        registry.provide(MenuEdits.class, () -> requireNonNullElse(files.find(PATH), Map.of()));
    }

    private static Map<String, MenuEdit> read(Assets assets, String path) {
        Map<String, MenuEdit> edits = new TreeMap<>();
        assets.data(assets.find(path))
                .entries()
                .forEach(table -> edits.put(table.getKey(), new MenuEdit(table.getValue())));
        return edits;
    }
}
