package dev.hotcart.runtime.schedule;

import dev.hotcart.api.Problem;
import dev.hotcart.api.host.Button;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Memo;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.registry.AxisDefinition;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Label;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The actions and axes of the installed bundles. They stay known while their bundle is off, so that scripts keep running. */
public final class Actions {
    private static final Logger LOG = LoggerFactory.getLogger(Actions.class);

    private final Library library;

    /** Each entry's value is the action's stored name. */
    private final Directory<String> directory;

    private final Map<String, List<Button>> buttons = new TreeMap<>();
    private final Map<String, List<Button>> secondKeys = new TreeMap<>();
    private final Map<String, AxisDefinition> axes = new TreeMap<>();
    private final Memo<String> answers = new Memo<>();

    Actions(Library library, List<Contribution> running) {
        this.library = library;
        List<Owned<String>> all = new ArrayList<>();
        List<Contribution> bundles = library.bundles().stream()
                .sorted(Comparator.comparing(Contribution::rank))
                .toList();
        for (Contribution bundle : bundles) {
            namesOf(bundle)
                    .forEach(name -> all.add(
                            new Owned<>(bundle.ownerOf(name, running.contains(bundle)), name, key(bundle, name))));
        }
        this.directory = new Directory<>("action", all.stream());
        bundles.forEach(this::take);
    }

    private static Set<String> namesOf(Contribution bundle) {
        Set<String> names = new TreeSet<>(bundle.actions().keySet());
        names.addAll(bundle.axes().keySet());
        return names;
    }

    private String key(Contribution bundle, String name) {
        return library.key(bundle, name, Actions::namesOf);
    }

    private void take(Contribution bundle) {
        UnaryOperator<String> meaning = action -> action.isEmpty() ? action : resolve(action, bundle.label());
        bundle.actions().forEach((name, own) -> buttons.putIfAbsent(key(bundle, name), own));
        bundle.secondKeys().forEach((name, own) -> secondKeys.putIfAbsent(key(bundle, name), own));
        bundle.axes()
                .forEach((name, axis) -> axes.putIfAbsent(
                        key(bundle, name),
                        new AxisDefinition(
                                axis.source(), meaning.apply(axis.negative()), meaning.apply(axis.positive()))));
    }

    /** The stored name of the action that a person has named. Any other name is a {@link Problem}. */
    public String action(String typed, String asker) {
        String key = directory.get(typed, asker).value();
        if (!buttons.containsKey(key)) {
            throw new Problem(
                    "\"" + typed + "\" is an axis, not an action; a script sets it with: axis " + typed + " VALUE");
        }
        return key;
    }

    /** The same for an axis. */
    public String axis(String typed, String asker) {
        return new Directory<>("axis", directory.entries().filter(entry -> axes.containsKey(entry.value())))
                .get(typed, asker)
                .value();
    }

    /** The axes by their stored names, with the stored names of their actions. */
    public Map<String, AxisDefinition> axes() {
        return axes;
    }

    /** The keys that an action has in the second seat. */
    public List<Button> secondKeys(String key) {
        return secondKeys.getOrDefault(key, List.of());
    }

    public Directory<String> directory() {
        return directory;
    }

    /** Each action's own buttons, by its stored name. The caller may change the map. */
    public Map<String, List<Button>> buttons() {
        return new TreeMap<>(buttons);
    }

    /**
     * The stored name of the action that a bundle means, or the name itself if it means none. One that is ambiguous or looks
     * misspelt is reported once. Asking again allocates nothing.
     */
    public String keyOf(String name, Label asker) {
        String known = answers.get(asker.name(), "key", name);
        return known != null ? known : answers.put(asker.name(), "key", name, resolve(name, asker));
    }

    private String resolve(String name, Label asker) {
        String complaint;
        try {
            Optional<Owned<String>> action = directory
                    .find(name, asker.asker())
                    .filter(found -> found.name().equals(Qualified.bare(name)));
            if (action.isPresent() || asker.isShipped()) {
                return action.map(Owned::value).orElse(name);
            }
            complaint = meant(name)
                    .map(near -> "no bundle has the action \"" + name + "\"; did you mean \"" + near + "\"?")
                    .orElse("");
        } catch (Problem ambiguous) {
            complaint = ambiguous.getMessage();
        }
        if (!complaint.isEmpty() && library.isNews(asker.digest() + name)) {
            LOG.warn("{} asks for an action, but {}", asker, complaint);
        }
        return name;
    }

    /** A name that is near no other may be of a bundle that is simply absent. */
    private Optional<String> meant(String name) {
        if (!Qualified.isQualified(name)) {
            return Suggestion.closeTo(name, directory.entries().map(Owned::name).toList());
        }
        return Suggestion.nearest(
                name,
                directory
                        .entries()
                        .filter(action -> action.owner().name().equals(Qualified.qualifier(name)))
                        .map(Owned::qualified)
                        .toList());
    }

    /** The shortest name that means a stored action to the asker. */
    public String nameOf(String key, String asker) {
        String known = answers.get(asker, "name", key);
        return known != null
                ? known
                : answers.put(
                        asker,
                        "name",
                        key,
                        directory
                                .entries()
                                .filter(action -> action.value().equals(key))
                                .findFirst()
                                .map(action -> directory.shortest(action, asker))
                                .orElse(key));
    }
}
