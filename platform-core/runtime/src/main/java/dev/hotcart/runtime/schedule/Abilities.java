package dev.hotcart.runtime.schedule;

import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The abilities of the installed bundles. */
public final class Abilities {
    private final Map<String, String> keys = new HashMap<>();

    /** Each entry's value is the ability's stored name. */
    private final Directory<String> directory;

    Abilities(Library library, List<Contribution> running) {
        List<Owned<String>> all = new ArrayList<>();
        for (Contribution bundle : library.bundles()) {
            for (String name : bundle.abilities()) {
                String key = library.key(bundle, name, Contribution::abilities);
                keys.put(Qualified.of(bundle.name(), name), key);
                all.add(new Owned<>(bundle.owner(running.contains(bundle)), name, key));
            }
        }
        this.directory = new Directory<>("ability", all.stream());
    }

    public Directory<String> directory() {
        return directory;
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
