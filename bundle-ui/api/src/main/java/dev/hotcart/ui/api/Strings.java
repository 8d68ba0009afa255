package dev.hotcart.ui.api;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.api.View;
import dev.hotcart.ui.api.font.Markup;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The service that translates, from the assets {@code strings/NAME.LANGUAGE.toml}. With no provider it finds nothing. */
@FunctionalInterface
public interface Strings {
    /**
     * A key's markup in the player's language, else in English, else null. In it, {@code {jump}} has become the picture
     * of that action's button on the device in use.
     */
    @Nullable
    String find(View view, String key);

    /** The same texts as they would be if the player had no mods. A provider that reads assets must say how. */
    default Strings withoutMods() {
        return this;
    }

    /** A key's markup with {@code {0}}, {@code {1}} and so on filled in by more markup. An unknown key shows as it is. */
    default String text(View view, String key, Object... markup) {
        String found = find(view, key);
        if (found == null) {
            return Markup.escape(key);
        }
        return markup.length == 0
                ? found
                : Pattern.compile("\\{(\\d)}").matcher(found).replaceAll(place -> {
                    int index = Integer.parseInt(place.group(1));
                    return Matcher.quoteReplacement(index < markup.length ? markup[index].toString() : place.group());
                });
    }

    /** The markup of the key {@code GROUP.ID}, or else the id as words: {@code high-scores} shows as "High scores". */
    default String name(View view, String group, String id) {
        String found = find(view, group + "." + id);
        if (found != null || id.isEmpty()) {
            return requireNonNullElse(found, "");
        }
        String words = id.replaceAll("[-_]", " ");
        int second = words.offsetByCodePoints(0, 1);
        return Markup.escape(words.substring(0, second).toUpperCase(Locale.ROOT) + words.substring(second));
    }
}
