package dev.hotcart.runtime.schedule;

import dev.hotcart.api.Problem;
import dev.hotcart.api.level.Level;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The providers and tunables that a level's map properties choose, for that level alone. */
public final class LevelChoices {
    private final Library library;
    private final Level level;

    public LevelChoices(Library library, Level level) {
        this.library = library;
        this.level = level;
    }

    /** Whether the level says which provider fills a slot. */
    public boolean fills(String slot) {
        return text(slot, Switches.NONE).isPresent();
    }

    /**
     * The switches as they are in this level. A wrong value is a {@link Problem}.
     *
     * @param chosen the providers that play has chosen. One that is switched off or suspended does not count.
     */
    Switches over(Switches base, List<String> chosen) {
        Switches switches = base;
        for (Map.Entry<String, List<String>> slot : library.slots().entrySet()) {
            Optional<String> provider = chosen.stream()
                    .filter(name -> slot.getValue().contains(name)
                            && !base.disabled().contains(name)
                            && !base.suspended().contains(name))
                    .findFirst()
                    .or(() -> text(slot.getKey(), base).flatMap(name -> match(name, slot.getValue())));
            if (provider.isPresent()) {
                switches = switches.withProvider(slot.getKey(), provider.get());
            }
        }
        for (String name : level.properties().names()) {
            Tunable tunable = library.tunable(name).orElse(null);
            Optional<String> value = text(name, Switches.NONE);
            if (tunable != null && value.isPresent() && !base.overrides().has(level, tunable.name())) {
                switches = switches.withTunable(tunable.name(), parse(tunable, value.get()));
            }
        }
        return switches;
    }

    /** The properties that look like choices, and name something that is not installed. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        library.slots()
                .forEach((slot, providers) -> text(slot, Switches.NONE)
                        .filter(name -> match(name, providers).isEmpty())
                        .ifPresent(name -> warnings.add("the map asks for \"" + name + "\" as its " + slot
                                + ", which is not installed" + Suggestion.after(name, providers))));
        Set<String> tunables = library.tunables().keySet();
        for (String name : level.properties().names()) {
            if (name.contains(".") && library.tunable(name).isEmpty()) {
                Suggestion.closeTo(name, tunables)
                        .ifPresent(near -> warnings.add(
                                "the map property \"" + name + "\" is not a tunable; did you mean \"" + near + "\"?"));
            }
        }
        return warnings;
    }

    private double parse(Tunable tunable, String value) {
        try {
            return tunable.parse(value);
        } catch (Problem problem) {
            throw new Problem(level.file().name() + ": map property " + problem.getMessage(), problem);
        }
    }

    private Optional<String> text(String name, Switches switches) {
        return Optional.ofNullable(level.properties().find(name))
                .filter(value -> !switches.overrides().has(level, name))
                .map(value -> value.toString().strip())
                .filter(value -> !value.isEmpty());
    }

    private static Optional<String> match(String name, Collection<String> known) {
        return known.stream().filter(name::equalsIgnoreCase).findFirst();
    }
}
