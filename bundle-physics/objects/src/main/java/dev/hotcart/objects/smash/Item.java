package dev.hotcart.objects.smash;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.physics.api.PowerUp;
import java.util.List;
import java.util.Optional;

/**
 * What a monitor holds, from the asset {@code monitors/NAME.toml}.
 *
 * @param icon a tag of the sheet
 * @param effect the name of the {@link PowerUp} that it gives
 */
record Item(String sheet, String icon, String effect) {
    private static final String FOLDER = "monitors";
    private static final String EXTENSION = ".toml";

    static List<String> names(Assets assets) {
        return assets.names(FOLDER, EXTENSION);
    }

    static Item read(Assets assets, String name) {
        List<String> known = names(assets);
        String found = known.stream()
                .filter(name.strip()::equalsIgnoreCase)
                .findFirst()
                .or(() -> Optional.of(name.strip())
                        .filter(typed ->
                                assets.find(FOLDER + "/" + typed + EXTENSION).exists()))
                .orElseThrow(() -> new Problem("property \"item\" is \"" + name + "\", but must be one of "
                        + String.join(", ", known) + ", or the name of a new file in assets/" + FOLDER));
        Data data = assets.data(assets.find(FOLDER + "/" + found + EXTENSION));
        data.allowOnly("sheet", "icon", "effect");
        return new Item(
                data.get("sheet").asset("sprites", "monitor-icons"),
                data.get("icon").text(),
                data.get("effect").text());
    }
}
