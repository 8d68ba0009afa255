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
import java.util.stream.Stream;

/** Reads {@code items/NAME.toml}. */
final class ItemLibrary implements Items {
    static final int LARGEST_STACK = 9999;

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _-]*");
    private static final String SHEET = "items";
    private static final String BAG = "bag";
    private static final int STACK = 99;

    private final Resource<Entry> entries;

    /** An item, whether it has a file, and the abilities that it gives or takes. */
    private record Entry(Item item, boolean written, List<Endowments.Change> changes) {}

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

    List<Endowments.Change> changes(String name) {
        Entry entry = entries.find(name);
        return entry == null ? List.of() : entry.changes;
    }

    private static Entry read(Assets assets, String name) {
        if (!NAME.matcher(Names.bare(name)).matches()) {
            throw new Problem("\"" + name + "\" cannot name an item; use letters, digits and hyphens, as in brass-key");
        }
        Asset file = assets.find("items/" + name + ".toml");
        if (!file.exists()) {
            return new Entry(plain(name), false, List.of());
        }
        Data data = assets.data(file);
        data.allowOnly("title", "description", "sheet", "icon", "stack", "usable", "heals", "grants", "revokes");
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
                true,
                Stream.concat(changes(data.get("revokes"), false), changes(data.get("grants"), true))
                        .toList());
    }

    /** From one name, or a list of them. */
    private static Stream<Endowments.Change> changes(Data names, boolean has) {
        List<Data> each = names.isList() ? names.items() : List.of(names);
        return each.stream().filter(name -> !name.text("").isBlank()).map(name -> new Endowments.Change(name, has));
    }

    private static Item plain(String name) {
        return new Item(name, name, "", SHEET, BAG, STACK, false, 0);
    }
}
