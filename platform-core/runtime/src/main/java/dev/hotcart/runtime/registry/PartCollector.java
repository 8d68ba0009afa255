package dev.hotcart.runtime.registry;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Link;
import dev.hotcart.api.Order;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Problem;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.runtime.names.Qualified;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects the parts of a bundle, or of one of its abilities. */
class PartCollector implements Parts {
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N}_-]*");

    final Draft draft;
    private final @Nullable String ability;

    /** What a bundle and its abilities share while it registers. */
    static final class Draft {
        final Label label;
        final ClassLoader loader;
        final List<Part> parts = new ArrayList<>();
        boolean closed;

        Draft(Label label, ClassLoader loader) {
            this.label = label;
            this.loader = loader;
        }

        void checkOpen() {
            if (closed) {
                throw new IllegalStateException("parts can be registered only inside Cartridge.register");
            }
        }

        Author author(String part) {
            return new Author(label, loader, name(part));
        }

        /** The author of something that goes by another bundle's name for it, which may be qualified. */
        Author referring(String name) {
            name(Qualified.bare(name));
            return new Author(label, loader, name);
        }

        /** Refuses a name that a script could not write. */
        String name(String name) {
            checkOpen();
            if (!NAME.matcher(name).matches()) {
                throw new Problem(
                        "\"" + name + "\" cannot be a name; use letters, digits, - and _, and begin with a letter");
            }
            return name;
        }
    }

    PartCollector(Draft draft, @Nullable String ability) {
        this.draft = draft;
        this.ability = ability;
    }

    @Override
    public Order system(String name, Phase phase, Consumer<World> system) {
        return add(name, new Part.Place(Part.Job.SYSTEM, phase), system, List.of());
    }

    @Override
    public <A> Order system(String name, Phase phase, Class<A> type, Each<A> system) {
        return add(name, new Part.Place(Part.Job.SYSTEM, phase), new EntitySystem(type, system), List.of(type));
    }

    @Override
    public <A, B> Order system(String name, Phase phase, Class<A> first, Class<B> second, EachPair<A, B> system) {
        return add(
                name,
                new Part.Place(Part.Job.SYSTEM, phase),
                new EntitySystem(first, second, system),
                List.of(first, second));
    }

    @Override
    public <A, B, C> Order system(
            String name, Phase phase, Class<A> first, Class<B> second, Class<C> third, EachTriple<A, B, C> system) {
        EachPair<A, B> body = (world, entity, a, b) -> {
            C c = world.find(entity, third);
            if (c != null) {
                system.run(world, entity, a, b, c);
            }
        };
        return add(
                name,
                new Part.Place(Part.Job.SYSTEM, phase),
                new EntitySystem(first, second, body),
                List.of(first, second, third));
    }

    @Override
    public <A, B, C, D> Order system(
            String name,
            Phase phase,
            Class<A> first,
            Class<B> second,
            Class<C> third,
            Class<D> fourth,
            EachQuad<A, B, C, D> system) {
        EachPair<A, B> body = (world, entity, a, b) -> {
            C c = world.find(entity, third);
            D d = world.find(entity, fourth);
            if (c != null && d != null) {
                system.run(world, entity, a, b, c, d);
            }
        };
        return add(
                name,
                new Part.Place(Part.Job.SYSTEM, phase),
                new EntitySystem(first, second, body),
                List.of(first, second, third, fourth));
    }

    @Override
    public Order system(String name, Phase phase, List<Class<?>> types, BiConsumer<World, Entity> system) {
        if (types.isEmpty()) {
            throw new Problem("the system \"" + name + "\" names no component; name one, or leave the list out");
        }
        List<Class<?>> all = List.copyOf(types);
        EntitySystem loop = new EntitySystem(all.get(0), (world, entity, first) -> {
            for (int i = 1; i < all.size(); i++) {
                if (!world.has(entity, all.get(i))) {
                    return;
                }
            }
            system.accept(world, entity);
        });
        return add(name, new Part.Place(Part.Job.SYSTEM, phase), loop, all);
    }

    @Override
    public <S> Order link(String name, Class<S> chain, Link<S> link) {
        return add(name, new Part.Place(Part.Job.LINK, exact(chain)), link, List.of());
    }

    @Override
    public <E> Order on(String name, Class<E> event, BiConsumer<World, E> handler) {
        return add(name, new Part.Place(Part.Job.HANDLER, exact(event)), handler, List.of());
    }

    @Override
    public <E> Order watch(String name, Class<E> event, BiConsumer<View, E> watcher) {
        return add(name, new Part.Place(Part.Job.WATCHER, exact(event)), watcher, List.of());
    }

    @Override
    public Order view(String name, Consumer<View> system) {
        return add(name, Part.Place.VIEW, system, List.of());
    }

    @Override
    public Order draw(String name, BiConsumer<View, Canvas> system) {
        return add(name, Part.Place.DRAW, system, List.of());
    }

    private static Class<?> exact(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new Problem(
                    "chains and events go by their exact class, and " + type.getSimpleName() + " is abstract");
        }
        return type;
    }

    private Part add(String name, Part.Place place, Object body, List<Class<?>> components) {
        Part part = new Part(draft.author(name), place, ability, requireNonNull(body), components, draft::checkOpen);
        if (draft.parts.stream()
                .anyMatch(other ->
                        other.author().part().equals(name) && other.place().equals(place))) {
            throw new Problem("two parts of " + place + " are called \"" + name + "\"; rename one");
        }
        draft.parts.add(part);
        return part;
    }
}
