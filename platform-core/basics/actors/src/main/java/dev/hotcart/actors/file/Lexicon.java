package dev.hotcart.actors.file;

import dev.hotcart.api.Names;
import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.behaviour.ValueCheck;
import dev.hotcart.basics.api.behaviour.Word;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks up one file's words among those of the running bundles, and reads their values. */
final class Lexicon {
    private static final Logger LOG = LoggerFactory.getLogger(Lexicon.class);

    private final World world;
    private final List<Word> words;

    /** The add-on that has the file, or an empty string. */
    private final String addOn;

    Lexicon(World world, List<Word> words, String file) {
        this.world = world;
        this.words = words;
        this.addOn = qualifier(file);
    }

    private static String qualifier(String name) {
        return name.substring(0, Math.max(0, name.indexOf(':')));
    }

    /** The end of a message about an unknown name. */
    static String hint(String unknown, Collection<String> known) {
        return Names.closeTo(unknown, known)
                .map(near -> "; did you mean \"" + near + "\"?")
                .orElse("; use one of " + String.join(", ", new TreeSet<>(known)));
    }

    Stream<Word> all(Word.Sort sort) {
        return words.stream().filter(word -> word.sort() == sort);
    }

    /** The words that a bare name may mean: the file's own add-on's, else the game's or the shipped one, else any add-on's. */
    List<Word> meanings(Word.Sort sort, String typed) {
        List<Word> named = all(sort)
                .filter(word -> word.name().equalsIgnoreCase(Names.bare(typed)))
                .toList();
        String qualifier = qualifier(typed);
        return (qualifier.isEmpty() ? Stream.of(addOn, "") : Stream.of(qualifier))
                .flatMap(owner -> named.stream().filter(word -> word.addOn().equals(owner)))
                .findFirst()
                .map(List::of)
                .orElse(qualifier.isEmpty() ? named : List.of());
    }

    /**
     * The word that a file means. One that looks misspelt is a {@link Problem}. Any other may be of a bundle that is absent, so it is
     * reported and left out.
     *
     * @param others names that are no words, but may stand in the same place
     */
    Optional<Word> find(Word.Sort sort, String typed, Data place, List<String> others) {
        List<Word> meanings = meanings(sort, typed);
        if (meanings.size() > 1) {
            throw place.problem("\"" + typed + "\" may mean "
                    + meanings.stream()
                            .map(word -> word.addOn() + ":" + word.name())
                            .collect(Collectors.joining(" or "))
                    + "; write one of those");
        }
        if (meanings.isEmpty()) {
            List<String> known =
                    Stream.concat(all(sort).map(Word::name), others.stream()).toList();
            Problem problem = place.problem("no running bundle has the "
                    + sort.name().toLowerCase(Locale.ROOT) + " \"" + typed + "\"" + hint(typed, known));
            if (Names.closeTo(typed, known).isPresent()) {
                throw problem;
            }
            LOG.error("{}", problem.getMessage());
        }
        return meanings.stream().findFirst();
    }

    /** Reads and checks one of a word's values, which is present. */
    Object read(Word word, Property<?> property, Data written) {
        Object value = property.from(written);
        if (!(value instanceof String text)) {
            return value;
        }
        String folder = word.folder(property);
        String name = folder == null || ActorWords.isNone(text) ? text.strip() : written.asset(folder, "");
        check(property, name, written);
        return name;
    }

    void check(Property<?> property, String text, Data place) {
        String complaint;
        try {
            complaint = world.run(new ValueCheck(property, text)).complaint;
        } catch (Problem problem) {
            throw place.problem(problem.getMessage());
        }
        if (!complaint.isEmpty()) {
            throw place.problem("it is \"" + text + "\", but " + complaint);
        }
    }
}
