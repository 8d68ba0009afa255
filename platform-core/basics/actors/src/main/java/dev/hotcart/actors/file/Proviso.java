package dev.hotcart.actors.file;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.level.Properties;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.behaviour.Condition;
import dev.hotcart.basics.api.behaviour.Phrase;
import dev.hotcart.basics.api.behaviour.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Conditions joined as in {@code near 60 or hurt and not below 50%}, where {@code and} binds closer than {@code or}.
 *
 * @param choices it holds if all the clauses of any one of these do
 */
public record Proviso(List<List<Clause>> choices) {
    static final Proviso ALWAYS = new Proviso(List.of(List.of()));

    /** Words that make a condition read better, and mean nothing. */
    private static final Set<String> FILLERS = Set.of("is", "tick", "ticks", "health", "px", "pixels");

    /** One condition. Its phrase is null if no running bundle has the word, and such a condition does not hold. */
    public record Clause(@Nullable Phrase phrase, boolean negated) {}

    /** Reads a sentence, or a list of sentences of which any one will do. */
    static Proviso read(Data written, Lexicon lexicon) {
        List<List<Clause>> choices = new ArrayList<>();
        for (Data sentence : written.isList() ? written.items() : List.of(written)) {
            for (String choice : sentence.text().split("(?i)(?<!\\S)or(?!\\S)", -1)) {
                choices.add(Stream.of(choice.split("(?i)(?<!\\S)and(?!\\S)", -1))
                        .map(clause -> clause(clause, sentence, lexicon))
                        .toList());
            }
        }
        return new Proviso(List.copyOf(choices));
    }

    private static Clause clause(String text, Data place, Lexicon lexicon) {
        List<String> words = Stream.of(text.replaceAll("(\\d)\\h*%", "$1 %").split("[\\s\\h]+", -1))
                .filter(word -> !word.isEmpty() && !FILLERS.contains(word.toLowerCase(Locale.ROOT)))
                .toList();
        boolean negated = !words.isEmpty() && words.get(0).equalsIgnoreCase("not");
        int first = negated ? 1 : 0;
        if (words.size() == first) {
            throw place.problem(
                    "\"" + place.text() + "\" lacks a condition; write one such as \"near 40 or after 60\"");
        }
        Phrase phrase = lexicon.find(Word.Sort.CONDITION, words.get(first), place, List.of())
                .map(word -> phrase(word, words.subList(first + 1, words.size()), place, lexicon))
                .orElse(null);
        return new Clause(phrase, negated);
    }

    private static Phrase phrase(Word word, List<String> written, Data place, Lexicon lexicon) {
        Map<String, Object> values = new HashMap<>();
        List<String> arguments = new ArrayList<>(written);
        List<Property<?>> wanted = new ArrayList<>(word.values());
        if (wanted.remove(Condition.PERCENT) && arguments.remove("%")) {
            values.put(Condition.PERCENT.name(), true);
        }
        if (arguments.size() < word.least() || arguments.size() > wanted.size()) {
            String form = wanted.stream()
                    .map(each -> " " + each.name().toUpperCase(Locale.ROOT))
                    .collect(Collectors.joining());
            throw place.problem("in \"" + place.text() + "\", write \"" + word.name() + form
                    + "\", with \"and\" or \"or\" before the next condition");
        }
        for (int i = 0; i < arguments.size(); i++) {
            Property<?> property = wanted.get(i);
            try {
                values.put(property.name(), property.from(new Properties(Map.of(property.name(), arguments.get(i)))));
            } catch (Problem problem) {
                throw place.problem("in \"" + place.text() + "\", " + problem.getMessage());
            }
            if (property.initial() instanceof String) {
                lexicon.check(property, arguments.get(i), place);
            }
        }
        return new Phrase(word, Map.copyOf(values));
    }
}
