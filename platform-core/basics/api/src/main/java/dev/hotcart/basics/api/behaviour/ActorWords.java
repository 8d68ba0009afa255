package dev.hotcart.basics.api.behaviour;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Names;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;

/**
 * Adds words to actors' files. Their values are checked as a file is read, and a misspelt one is reported.
 *
 * <pre>{@code
 * Property<Double> lift = Property.number("lift", 3, 0, 16);
 * ActorWords words = new ActorWords(registry);
 * words.move("hop", (world, act) -> world.emit(Impulse.setY(act.entity, -act.get(lift))), lift);
 * words.condition("falling", (world, condition) -> condition.body.vy > 0);
 * }</pre>
 *
 * <p>A bundle makes one of these. Each word becomes a link with the word's name.
 */
public final class ActorWords {
    private final Parts parts;
    private final List<Word> words = new ArrayList<>();

    /** Gives an entity a key's value. It may be called again in play, so it should change only what the key stands for. */
    @FunctionalInterface
    public interface Setter<T> {
        void set(World world, Entity entity, T value);
    }

    public ActorWords(Parts parts) {
        this.parts = parts;
        parts.link("actorWords", Vocabulary.class, (world, vocabulary, next) -> {
            String addOn = Names.addOn();
            for (int i = 0; i < words.size(); i++) {
                words.get(i).belongTo(addOn);
                vocabulary.words.add(words.get(i));
            }
            next.pass();
        });
    }

    /** Adds a key, which is also a property in Tiled. If an edit takes the key out, it is set to its default. */
    public <T> Word key(Property<T> property, Setter<T> setter) {
        Word word = key(property);
        parts.link(property.name() + "Key", ActorKey.class, (world, key, next) -> {
            if (word.equals(key.phrase().word())) {
                setter.set(world, key.entity(), key.phrase().get(property));
            } else {
                next.pass();
            }
        });
        return word;
    }

    /** Adds a key that has no link. */
    public Word key(Property<?> property) {
        return add(Word.Sort.KEY, property.name(), property);
    }

    /** Adds a move, with the keys that it reads from its state. */
    public Word move(String name, BiConsumer<World, Act> move, Property<?>... values) {
        Word word = add(Word.Sort.MOVE, name, values);
        parts.link(name, Act.class, (world, act, next) -> {
            if (word.equals(act.phrase.word())) {
                move.accept(world, act);
            } else {
                next.pass();
            }
        });
        return word;
    }

    /** Adds a condition, with the values that may follow its name. It must change nothing. */
    public Word condition(String name, BiPredicate<World, Condition> test, Property<?>... values) {
        Word word = add(Word.Sort.CONDITION, name, values);
        parts.link(name, Condition.class, (world, condition, next) -> {
            if (word.equals(condition.phrase.word())) {
                condition.holds = test.test(world, condition);
            } else {
                next.pass();
            }
        });
        return word;
    }

    /**
     * Checks the text that is given for a value of any bundle's word. The check returns a {@linkplain ValueCheck#complaint
     * complaint}, which is an error in a file and a warning in a level, or throws a {@link Problem} to refuse both.
     */
    public static void check(Parts parts, Property<String> value, BiFunction<World, String, String> check) {
        parts.link(value.name() + "Check", ValueCheck.class, (world, question, next) -> {
            if (value.equals(question.property)) {
                question.complaint = check.apply(world, question.text);
            }
            if (question.complaint.isEmpty()) {
                next.pass();
            }
        });
    }

    /** Whether a name that a file or a level gives means nothing: it is empty, or {@code none}. */
    public static boolean isNone(String name) {
        return name.isBlank() || name.strip().equalsIgnoreCase("none");
    }

    private Word add(Word.Sort sort, String name, Property<?>... values) {
        Word word = new Word(sort, name, List.of(values));
        words.add(word);
        return word;
    }
}
