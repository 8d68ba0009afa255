package dev.hotcart.items;

import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.basics.api.item.Item;
import dev.hotcart.basics.api.item.Items;
import dev.hotcart.basics.api.show.Sheets;
import java.util.List;
import java.util.regex.Pattern;

/** Reads {@code items/NAME.toml}. */
final class ItemLibrary implements Items {
    static final int LARGEST_STACK = 9999;

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _-]*");
    private static final String SHEET = "items";
    private static final String BAG = "bag";
    private static final int STACK = 99;

    private final Resource<Entry> entries;

    /** An item, and whether it has a file. */
    private record Entry(Item item, boolean written) {}

    ItemLibrary(Registry registry) {
        entries = registry.resource(
                ItemLibrary::read,
                assets -> assets.names("items", ".toml"),
                entry -> List.of(Sheets.tags(entry.item.sheet(), entry.item.icon())));
        registry.want(Sheets.tags("items", "bag"));
    }

    @Override
    public Item describe(String name) {
        Entry entry = entries.find(name);
        return entry == null ? plain(name) : entry.item;
    }

    @Override
    public boolean exists(String name) {
        return entries.get(name).written;
    }

    private static Entry read(Assets assets, String name) {
        if (!NAME.matcher(Names.bare(name)).matches()) {
            throw new Problem("\"" + name + "\" cannot name an item; use letters, digits and hyphens, as in brass-key");
        }
        Asset file = assets.find("items/" + name + ".toml");
        if (!file.exists()) {
            return new Entry(plain(name), false);
        }
        Data data = assets.data(file);
        data.allowOnly("title", "description", "sheet", "icon", "stack", "usable", "heals");
        int heals = data.get("heals").within(0, LARGEST_STACK).integer(0);
        return new Entry(
                new Item(
                        name,
                        data.get("title").text(Names.bare(name)),
                        data.get("description").text(""),
                        data.get("sheet").asset("sprites", SHEET),
                        data.get("icon").text(data.get("sheet").isPresent() ? Names.bare(name) : BAG),
                        data.get("stack").within(1, LARGEST_STACK).integer(STACK),
                        data.get("usable").flag(heals > 0),
                        heals),
                true);
    }

    private static Item plain(String name) {
        return new Item(name, name, "", SHEET, BAG, STACK, false, 0);
    }
}
