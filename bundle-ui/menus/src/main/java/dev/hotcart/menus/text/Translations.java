package dev.hotcart.menus.text;

import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.host.Button;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.ui.api.Strings;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads the files {@code strings/NAME.LANGUAGE.toml} of the game and of every bundle. Where two have a key, the shipped
 * file gives way to an add-on's, and both to {@code game.LANGUAGE.toml}.
 */
public final class Translations implements Strings {
    private static final Logger LOG = LoggerFactory.getLogger(Translations.class);
    private static final String FOLDER = "strings";
    private static final String ENGLISH = "en";
    private static final Pattern FILE = Pattern.compile("(?i)strings/([^.].*)\\.([a-z]{2,3}(?:[-_]\\w+)?)\\.toml");
    private static final Pattern ACTION = Pattern.compile("\\{((?:[^\\s{}:]+:)?\\p{L}[\\p{L}\\p{N}_-]*)}");

    /** For these, a seat that has no key of its own uses the first seat's. */
    private static final List<String> OF_MENUS = List.of(Actions.PAUSE, Actions.CONFIRM, Actions.BACK);

    /** Each language's keys, in the order of their files. */
    private final Resource<Map<String, Map<String, String>>> languages;

    private final @Nullable Translations unmodded;

    private Translations(Resource<Map<String, Map<String, String>>> languages, @Nullable Translations unmodded) {
        this.languages = languages;
        this.unmodded = unmodded;
    }

    public static Translations register(Registry registry) {
        Translations translations = new Translations(
                registry.resource(Translations::read, assets -> List.of(FOLDER)),
                new Translations(registry.resource((assets, folder) -> read(assets.withoutMods(), folder)), null));
        registry.singleton(Language.class, Scope.PROFILE);
        registry.check(Language.class, (world, language) -> translations.check(language.code));
        registry.singleton(Device.class, Scope.VIEW);
        registry.singleton(SeatChoice.class, Scope.VIEW);
        registry.provide(Strings.class, translations);
        registry.view("watchDevice", Device::watch).first();
        return translations;
    }

    private static Map<String, Map<String, String>> read(Assets assets, String folder) {
        Map<String, Map<String, String>> languages = new TreeMap<>();
        List<String> paths = assets.list(folder).stream()
                .filter(path -> path.toLowerCase(Locale.ROOT).endsWith(".toml") && !path.contains("/."))
                .sorted(Comparator.comparing(Translations::rank))
                .toList();
        for (String path : paths) {
            Matcher name = FILE.matcher(path);
            if (!name.matches()) {
                LOG.error("{} is not read: put its language in its name, as in strings/game.en.toml", path);
                continue;
            }
            try {
                Map<String, String> texts = new LinkedHashMap<>();
                flatten("", assets.data(assets.find(path)), texts);
                languages
                        .computeIfAbsent(normalised(name.group(2)), code -> new LinkedHashMap<>())
                        .putAll(texts);
            } catch (Problem problem) {
                LOG.error("{}", problem.getMessage());
            }
        }
        return languages;
    }

    private static int rank(String path) {
        return path.startsWith(FOLDER + "/menus") ? -1 : path.startsWith(FOLDER + "/game.") ? 1 : 0;
    }

    private static String normalised(String code) {
        return code.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static void flatten(String prefix, Data table, Map<String, String> texts) {
        for (String key : table.keys()) {
            Data value = table.get(key);
            if (value.isTable()) {
                flatten(prefix + key + ".", value, texts);
            } else {
                texts.put(prefix + key, value.text().replace("\r\n", "\n").stripTrailing());
            }
        }
    }

    /** The codes of the languages that have a file, in order. */
    public List<String> codes() {
        return List.copyOf(languages.get(FOLDER).keySet());
    }

    /** The language that is shown: the chosen one, else the same without its region, else English. */
    public String code(View view) {
        String chosen = view.singleton(Language.class).code;
        String code = normalised(chosen.isEmpty() ? Locale.getDefault().toLanguageTag() : chosen);
        return Stream.of(code, withoutRegion(code))
                .filter(languages.get(FOLDER)::containsKey)
                .findFirst()
                .orElse(ENGLISH);
    }

    private void check(String chosen) {
        if (!chosen.isEmpty()
                && !codes().contains(normalised(chosen))
                && !codes().contains(withoutRegion(normalised(chosen)))) {
            throw new Problem(
                    "no texts are in the language \"" + chosen + "\"; use one of " + String.join(", ", codes()));
        }
    }

    private static String withoutRegion(String code) {
        int dash = code.indexOf('-');
        return dash < 0 ? code : code.substring(0, dash);
    }

    private Map<String, String> texts(String code) {
        return languages.get(FOLDER).getOrDefault(code, Map.of());
    }

    /** The language's own name for itself. */
    public String nameOf(String code) {
        return texts(code).getOrDefault("language", code);
    }

    /** The ids of a group's keys, in the order that the English files have them. */
    public List<String> ids(String group) {
        return texts(ENGLISH).keySet().stream()
                .filter(key -> key.startsWith(group + "."))
                .map(key -> key.substring(group.length() + 1))
                .toList();
    }

    @Override
    public @Nullable String find(View view, String key) {
        String code = code(view);
        return Stream.of(code, withoutRegion(code), ENGLISH)
                .flatMap(language -> Stream.ofNullable(texts(language).get(key)))
                .findFirst()
                .map(markup -> withButtons(view, markup))
                .orElse(null);
    }

    @Override
    public Strings withoutMods() {
        return unmodded == null ? this : unmodded;
    }

    /** Puts in the buttons of the seat that last pressed anything. */
    public static String withButtons(View view, String markup) {
        return withButtons(view, view.seat(), markup);
    }

    /** Puts the picture of a seat's button in place of each action's name in braces. */
    public static String withButtons(View view, int seat, String markup) {
        if (!ACTION.matcher(markup).find()) {
            return markup;
        }
        Map<String, List<Button>> bindings = new HashMap<>();
        view.bindings(seat).forEach((action, buttons) -> bindings.put(Names.action(action), buttons));
        Map<String, List<Button>> first = view.bindings();
        OF_MENUS.forEach(action -> bindings.computeIfPresent(
                action,
                (name, own) -> Stream.concat(own.stream(), first.getOrDefault(name, List.of()).stream())
                        .toList()));
        Device device = view.singleton(Device.class);
        return ACTION.matcher(markup).replaceAll(action -> {
            List<Button> buttons = bindings.get(Names.action(action.group(1)));
            return buttons == null ? action.group() : device.glyph(view, buttons);
        });
    }
}
