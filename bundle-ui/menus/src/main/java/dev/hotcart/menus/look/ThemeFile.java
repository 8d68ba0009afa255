package dev.hotcart.menus.look;

import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Theme;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Provides the theme from {@code theme.toml}, whose keys are the palette's names, as in {@code focusLight}. */
public final class ThemeFile {
    private static final String PATH = "theme.toml";

    private ThemeFile() {}

    public static void register(Registry registry) {
        Resource<Map<Palette, Integer>> themes = registry.resource(ThemeFile::read, assets -> List.of(PATH));
        registry.provide(Theme.class, role -> {
            Map<Palette, Integer> colours = themes.find(PATH);
            Integer chosen = colours == null ? null : colours.get(role);
            return chosen == null ? role.standard() : chosen;
        });
    }

    private static Map<Palette, Integer> read(Assets assets, String path) {
        Map<Palette, Integer> colours = new EnumMap<>(Palette.class);
        Asset file = assets.find(path);
        if (file.exists()) {
            Data theme = assets.data(file);
            theme.allowOnly(Stream.of(Palette.values()).map(ThemeFile::key).toArray(String[]::new));
            for (Palette role : Palette.values()) {
                colours.put(role, colour(theme.get(key(role)), role.standard()));
            }
        }
        return colours;
    }

    /** A colour is spelled as it is in a level. */
    public static int colour(Data written, int ifAbsent) {
        Properties properties = new Properties(Map.of("colour", written.text("")));
        try {
            return Property.colour("colour", ifAbsent).from(properties).argb();
        } catch (Problem misspelt) {
            throw written.problem("it is \"" + written.text() + "\", but must be a colour such as \"#ff8800\"");
        }
    }

    private static String key(Palette role) {
        return Pattern.compile("_(.)")
                .matcher(role.name().toLowerCase(Locale.ROOT))
                .replaceAll(next -> next.group(1).toUpperCase(Locale.ROOT));
    }
}
