package dev.hotcart.runtime.schedule;

import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Memo;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The abilities of the installed bundles. */
public final class Abilities {
    private final Map<String, String> keys = new HashMap<>();

    /** Each entry's value is the ability's stored name. */
    private final Directory<String> directory;

    private final Set<String> optional = new HashSet<>();
    private final Set<String> disabled;
    private final Memo<Optional<Standing>> found = new Memo<>();

    /** An ability by its stored name, and whether an entity has it without a grant. */
    public record Standing(String key, boolean common) {}

    Abilities(Library library, List<Contribution> running, Switches switches) {
        this.disabled = switches.disabled();
        List<Owned<String>> all = new ArrayList<>();
        for (Contribution bundle : library.bundles()) {
            for (String name : bundle.abilities()) {
                String key = library.key(bundle, name, Contribution::abilities);
                if (bundle.optionalAbilities().contains(name)) {
                    optional.add(key);
                }
                keys.put(Qualified.of(bundle.name(), name), key);
                all.add(new Owned<>(bundle.ownerOf(name, running.contains(bundle)), name, key));
            }
        }
        this.directory = new Directory<>("ability", all.stream());
    }

    public Directory<String> directory() {
        return directory;
    }

    public Standing standing(String key) {
        return new Standing(
                key,
                optional.contains(key)
                        ? disabled.contains(Switches.restriction(key))
                        : !disabled.contains(Switches.ability(key)));
    }

    /** The switches under which everybody has an ability, or nobody does without a grant. */
    public Switches toggle(Switches switches, String key, boolean on) {
        return optional.contains(key)
                ? switches.withDisabled(Switches.restriction(key), on)
                : switches.withDisabled(Switches.ability(key), !on);
    }

    /** The ability that a name means. Asking again allocates nothing. */
    public Optional<Standing> find(String typed, String asker) {
        Optional<Standing> known = found.get(asker, "", typed);
        return known != null
                ? known
                : found.put(asker, "", typed, directory.find(typed, asker).map(entry -> standing(entry.value())));
    }

    /** The stored name of the ability that a part belongs to, or null. */
    public @Nullable String keyOf(Part part) {
        String ability = part.ability();
        return ability == null
                ? null
                : keys.get(Qualified.of(part.author().bundle().name(), ability));
    }

    /** The shortest name by which a script means a stored ability. */
    public String nameOf(String key) {
        return directory
                .entries()
                .filter(ability -> ability.value().equals(key))
                .findFirst()
                .map(ability -> directory.shortest(ability, Owner.NOBODY))
                .orElse(key);
    }
}
