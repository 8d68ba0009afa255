package dev.hotcart.actors.file;

import dev.hotcart.api.Names;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.show.Sheets;
import java.util.ArrayList;
import java.util.List;

/**
 * An actor's file with its patches, laid over those that it is {@code like}.
 *
 * @param sheet what it wears unless it names a sheet: its namesake, or that of the nearest actor that it is like
 */
record Source(String name, Data data, String sheet, String icon) {
    private static final List<String> SHEET_ENDINGS = List.of(".aseprite", ".ase", ".json", ".toml", ".png");

    static Source read(Assets assets, String name) {
        List<String> lineage = new ArrayList<>();
        Data data = inherit(assets, name, lineage, new ArrayList<>());
        String sheet = lineage.stream()
                .filter(each -> assets.findFirst(SHEET_ENDINGS.stream()
                                .map(ending -> Sheets.FOLDER + "/" + each + ending)
                                .toList())
                        .isPresent())
                .findFirst()
                .orElse(Names.bare(name));
        String icon = lineage.stream()
                .map(Source::iconOf)
                .filter(path -> assets.find(path).exists())
                .findFirst()
                .orElse(iconOf(name));
        return new Source(name, data, sheet, icon);
    }

    static String iconOf(String name) {
        return "icons/" + name + ".png";
    }

    private static Data inherit(Assets assets, String name, List<String> lineage, List<Asset> files) {
        lineage.add(name);
        files.add(fileOf(assets, name));
        Data own = assets.data(fileOf(assets, name));
        Data like = own.get("like");
        if (!like.isPresent()) {
            return own;
        }
        List<String> known = assets.names(Definitions.FOLDER, ".toml");
        String typed = like.asset(Definitions.FOLDER, "");
        String base = known.stream()
                .filter(each -> !known.contains(typed) && each.equalsIgnoreCase(typed))
                .findFirst()
                .orElse(typed);
        if (base.isEmpty() || !fileOf(assets, base).exists()) {
            throw like.problem("there is no actor \"" + like.text() + "\"" + Lexicon.hint(base, known));
        }
        if (files.contains(fileOf(assets, base))) {
            throw like.problem("it goes round in a circle, " + String.join(" to ", lineage) + " to " + base
                    + "; to change an actor, write " + Names.bare(base) + ".patch.toml");
        }
        return own.over(inherit(assets, base, lineage, files));
    }

    private static Asset fileOf(Assets assets, String name) {
        return assets.find(Definitions.FOLDER + "/" + name + ".toml");
    }
}
