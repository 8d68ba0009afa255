package dev.hotcart.runtime.registry;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Link;
import dev.hotcart.api.Order;
import dev.hotcart.api.Personal;
import dev.hotcart.api.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A system, link or handler, with the constraints that place it among the others of its {@link Place}. */
public final class Part implements Order {
    private final Author author;
    private final Place place;
    private final @Nullable String ability;
    private final Object body;
    private List<Class<?>> components;
    private final Runnable checkOpen;
    private final List<String> before = new ArrayList<>();
    private final List<String> after = new ArrayList<>();
    private int rank;
    private @Nullable String replaced;

    /** What a part does, which also fixes the type of its body. */
    public enum Job {
        SYSTEM,
        LINK,
        HANDLER,
        WATCHER,
        VIEW,
        DRAW
    }

    /**
     * One ordered list of parts.
     *
     * @param key the phase, or the class of the chain or event
     */
    public record Place(Job job, Object key) {
        public static final Place VIEW = new Place(Job.VIEW, "view");
        public static final Place DRAW = new Place(Job.DRAW, "draw");

        public String name() {
            return key instanceof Class<?> type
                    ? type.getSimpleName()
                    : key.toString().toLowerCase(Locale.ROOT);
        }

        @Override
        public String toString() {
            String name = name();
            return switch (job) {
                case SYSTEM, VIEW, DRAW -> "phase " + name;
                case LINK -> "chain " + name;
                case HANDLER -> "event " + name;
                case WATCHER -> "watch " + name;
            };
        }
    }

    Part(
            Author author,
            Place place,
            @Nullable String ability,
            Object body,
            List<Class<?>> components,
            Runnable checkOpen) {
        this.author = author;
        this.place = place;
        this.ability = ability;
        this.body = body;
        this.components = components;
        this.checkOpen = checkOpen;
    }

    @Override
    public Order before(String target) {
        checkOpen.run();
        before.add(requireNonNull(target));
        return this;
    }

    @Override
    public Order after(String target) {
        checkOpen.run();
        after.add(requireNonNull(target));
        return this;
    }

    @Override
    public Order first() {
        checkOpen.run();
        rank = -1;
        return this;
    }

    @Override
    public Order last() {
        checkOpen.run();
        rank = 1;
        return this;
    }

    @Override
    public Order replaces(String part) {
        checkOpen.run();
        replaced = requireNonNull(part);
        return this;
    }

    @Override
    public Order onlyWith(Class<?> component) {
        checkOpen.run();
        if (place.job() != Job.LINK || !Personal.class.isAssignableFrom((Class<?>) place.key())) {
            throw new Problem("\"" + author.part() + "\" of " + place
                    + " cannot have onlyWith, which is for the links of a Personal chain");
        }
        if (!components.isEmpty()) {
            throw new Problem("\"" + author.part() + "\" has onlyWith twice; keep the rarer component");
        }
        components = List.of(component);
        return this;
    }

    /** The part that it asks to run instead of. */
    public @Nullable String replaced() {
        return replaced;
    }

    public Author author() {
        return author;
    }

    public Place place() {
        return place;
    }

    public @Nullable String ability() {
        return ability;
    }

    /** The components that a per-entity system loops over, or the one without which a link is passed over. */
    public List<Class<?>> components() {
        return components;
    }

    /** -1 for first, 1 for last and 0 for neither. */
    public int rank() {
        return rank;
    }

    /** The targets that it asks to run before. */
    public List<String> runsBefore() {
        return before;
    }

    public List<String> runsAfter() {
        return after;
    }

    /** The body of a system or view system. */
    @SuppressWarnings("unchecked")
    public Consumer<Object> system() {
        return (Consumer<Object>) body;
    }

    /** The body of a handler, watcher or draw system. */
    @SuppressWarnings("unchecked")
    public BiConsumer<Object, Object> handler() {
        return (BiConsumer<Object, Object>) body;
    }

    @SuppressWarnings("unchecked")
    public Link<Object> link() {
        return (Link<Object>) body;
    }
}
