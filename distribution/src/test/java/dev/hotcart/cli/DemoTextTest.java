package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Data;
import dev.hotcart.level.FileAsset;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.asset.Shelf;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every word that the demo shows is a key, and every key is in both of its languages. */
class DemoTextTest {
    private static final Pattern BUTTON = Pattern.compile("\\{[^}]+}");
    private static final Set<String> WORDS = Set.of("say", "choice", "text", "speaker");
    private static final Set<String> STEPS = Set.of("then", "else", "options");

    private final Assets assets = new Shelf(Launcher.DEMO);
    private final Map<String, String> english = texts("en");

    @Test
    void portugueseHasEveryKeyAndShowsTheSameButtons() {
        Map<String, String> portuguese = texts("pt");

        assertThat(portuguese.keySet()).isEqualTo(english.keySet());
        english.forEach((key, text) -> {
            assertThat(portuguese.get(key)).as(key).isNotEqualTo(text);
            assertThat(buttons(portuguese.get(key))).as(key).isEqualTo(buttons(text));
        });
    }

    @Test
    void levelsSayNothingButKeys() {
        List<String> said = new ArrayList<>();
        for (String level : RandomPlay.demoLevels()) {
            said.add(level.replaceAll("levels/(.*)\\.tmx", "level.$1"));
            TiledMap.read(new FileAsset(Launcher.DEMO.resolve(level))).objects().stream()
                    .flatMap(object -> WORDS.stream()
                            .flatMap(name ->
                                    Stream.ofNullable(object.properties().find(name))))
                    .map(String::valueOf)
                    .filter(text -> !text.isEmpty())
                    .forEach(said::add);
        }

        assertThat(said).contains("hint.jump").isSubsetOf(english.keySet());
    }

    @Test
    void scenesSayNothingButKeys() {
        List<String> said = new ArrayList<>();
        for (String path : assets.list("scenes")) {
            Data scene = assets.data(assets.find(path));
            collect(scene, said);
            scene.keys().stream().map(scene::get).filter(Data::isList).forEach(part -> collect(part, said));
        }

        assertThat(said).contains("opening.listen", "pedlar.apple").isSubsetOf(english.keySet());
    }

    private static void collect(Data step, List<String> said) {
        if (step.isList()) {
            step.items().forEach(item -> collect(item, said));
        } else if (step.isTable()) {
            step.keys().stream()
                    .filter(key -> WORDS.contains(key) || STEPS.contains(key))
                    .forEach(key -> collect(step.get(key), said));
        } else if (!step.text().isEmpty()) {
            said.add(step.text());
        }
    }

    private static List<String> buttons(String text) {
        return BUTTON.matcher(text).results().map(MatchResult::group).sorted().toList();
    }

    private Map<String, String> texts(String language) {
        Map<String, String> texts = new TreeMap<>();
        assets.list("strings").stream()
                .filter(path -> path.endsWith("." + language + ".toml"))
                .forEach(path -> flatten("", assets.data(assets.find(path)), texts));
        return texts;
    }

    private static void flatten(String prefix, Data table, Map<String, String> texts) {
        for (String key : table.keys()) {
            if (table.get(key).isTable()) {
                flatten(prefix + key + ".", table.get(key), texts);
            } else {
                texts.put(prefix + key, table.get(key).text());
            }
        }
    }
}
