package dev.hotcart.actors.file;

import dev.hotcart.api.asset.Data;
import dev.hotcart.api.asset.Want;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.actor.Stature;
import dev.hotcart.basics.api.behaviour.ActorWords;
import dev.hotcart.basics.api.behaviour.Word;
import dev.hotcart.basics.api.show.Sheets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of an actor's file, read and checked. */
public final class Definition {
    /** The size of an actor whose file gives none. */
    public static final Stature SMALL = new Stature(16, 16, 12);

    private static final int LARGEST = 1024;
    private static final List<String> OWN_KEYS = Stream.concat(
                    Stream.of("like", "size", "lowHeight", "components", "persist", "landing", "death"),
                    Machine.KEYS.stream())
            .toList();

    private final String name;
    private final List<Word> words = new ArrayList<>();

    /** The keys that the file names, and those that an actor with no Java needs even if it does not. */
    private final Map<String, Object> named = new TreeMap<>();

    private final Map<String, Object> implied;

    private final Optional<Stature> size;
    private final Optional<Boolean> persist;
    private final Optional<Effects> death;
    private final Effects landing;
    private final Machine machine;
    private final Data components;
    private final int componentsDigest;
    private final int version;

    Definition(Source source, Lexicon lexicon) {
        Data file = source.data();
        name = source.name();
        readKeys(file, lexicon);
        size = readSize(file.get("size"), file.get("lowHeight"));
        persist = Optional.of(file.get("persist")).filter(Data::isPresent).map(Data::flag);
        death = Optional.of(file.get("death")).filter(Data::isPresent).map(Effects::readAlone);
        landing = Effects.readAlone(file.get("landing"));
        machine = new MachineReader(file, lexicon).read();
        components = file.get("components");
        componentsDigest = components.keys().isEmpty() ? 1 : digest(spell(components));
        boolean flies = machine.states()
                .anyMatch(state -> state.move() != null && state.move().is("fly"));
        implied = new TreeMap<>(Map.of("sheet", source.sheet(), "health", 1, "weight", !flies));
        version = digest(named + " " + implied + size + componentsDigest + machine.isEmpty());
    }

    private static Optional<Stature> readSize(Data size, Data low) {
        if (!size.isPresent()) {
            if (low.isPresent()) {
                throw low.problem("it needs a size beside it, such as size = [16, 32]");
            }
            return Optional.empty();
        }
        if (!size.isList() || size.items().size() != 2) {
            throw size.problem("it must be [width, height] in pixels, such as [16, 32]");
        }
        int width = size.items().get(0).within(1, LARGEST).integer();
        int height = size.items().get(1).within(1, LARGEST).integer();
        return Optional.of(new Stature(width, height, low.within(1, height).integer((3 * height + 2) / 4)));
    }

    private void readKeys(Data file, Lexicon lexicon) {
        Map<String, Word> byName = new TreeMap<>();
        lexicon.all(Word.Sort.KEY)
                .map(word -> lexicon.meanings(Word.Sort.KEY, word.name()))
                .filter(meanings -> meanings.size() == 1)
                .forEach(meanings -> byName.put(meanings.get(0).name(), meanings.get(0)));
        for (String key : file.keys()) {
            if (!OWN_KEYS.contains(key)) {
                lexicon.find(Word.Sort.KEY, key, file.get(key), OWN_KEYS).ifPresent(word -> {
                    byName.put(word.name(), word);
                    named.put(word.name(), lexicon.read(word, word.values().get(0), file.get(key)));
                });
            }
        }
        // A stranger's key may build on what the shipped ones have given.
        byName.values().stream().sorted(Comparator.comparing(Word::addOn)).forEach(words::add);
    }

    /** It is never 0, which stands for nothing applied. */
    private static int digest(String text) {
        return text.hashCode() == 0 ? 1 : text.hashCode();
    }

    private static String spell(Data value) {
        if (value.isTable()) {
            return value.keys().stream()
                    .map(key -> key + "=" + spell(value.get(key)))
                    .toList()
                    .toString();
        }
        return value.isList()
                ? value.items().stream().map(Definition::spell).toList().toString()
                : value.text();
    }

    /** Differs whenever an entity would have to be fitted again. The states are not counted, since they are read each tick. */
    public int version() {
        return version;
    }

    /** Every key that it could have. */
    public List<Word> words() {
        return words;
    }

    /** The keys that an object may override. A kind that Java spawns offers only those that its file names. */
    public List<Word> offered(boolean coded) {
        return words.stream()
                .filter(word -> !coded || named.containsKey(word.name()))
                .toList();
    }

    /** A key's value, or null if the file leaves it alone. */
    public @Nullable Object value(String key, boolean coded) {
        return coded ? named.get(key) : named.getOrDefault(key, implied.get(key));
    }

    /** A key's property, with the file's value as its default. */
    @SuppressWarnings("unchecked")
    public <T> Property<T> property(Property<T> key) {
        Object value = value(key.name(), false);
        return key.initial().getClass().isInstance(value) ? key.withInitial((T) Objects.requireNonNull(value)) : key;
    }

    public Optional<Stature> size() {
        return size;
    }

    public Optional<Boolean> persist() {
        return persist;
    }

    public Optional<Effects> death() {
        return death;
    }

    public Effects landing() {
        return landing;
    }

    public Machine machine() {
        return machine;
    }

    public Data components() {
        return components;
    }

    public int componentsDigest() {
        return componentsDigest;
    }

    /** The tags that its states and its bar play. */
    List<Want> wants() {
        List<Want> wants = new ArrayList<>();
        if (value("sheet", machine.isEmpty()) instanceof String sheet && !ActorWords.isNone(sheet)) {
            Stream<String> tags = machine.states()
                    .flatMap(state -> Stream.ofNullable(
                            state.animation() != null || state.move() == null
                                    ? state.animation()
                                    : state.move().word().animation()));
            wants.add(Sheets.tags(
                            sheet,
                            Stream.concat(Stream.of("idle"), tags).distinct().toArray(String[]::new))
                    .forKind(name));
        }
        if (named.get("bar") instanceof String bar && !bar.isEmpty()) {
            wants.add(Sheets.tags(bar, "full", "empty"));
        }
        return wants;
    }
}
