package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.Providers;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.text.Suggestion;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@link Providers} of one world. A choice waits here until the step ends, since it changes the schedule that is running. */
final class GameProviders implements Providers {
    private final GameWorld world;
    private @Nullable List<String> wanted;

    GameProviders(GameWorld world) {
        this.world = world;
    }

    static List<String> chosenIn(State state) {
        return requireNonNull(state.singleton(Choices.class)).providers;
    }

    @Override
    public void use(String provider) {
        String slot = slotOf(provider);
        restore(Stream.concat(without(slot::equals).stream(), Stream.of(provider))
                .sorted()
                .toList());
    }

    @Override
    public boolean isInUse(String provider) {
        return world.schedule().runs(provider);
    }

    @Override
    public String slotOf(String provider) {
        return findSlot(provider).orElseThrow(() -> {
            List<String> known = world.schedule().library().slots().values().stream()
                    .flatMap(List::stream)
                    .toList();
            return new Problem(
                    "\"" + provider + "\" is no installed provider of a slot" + Suggestion.after(provider, known));
        });
    }

    private Optional<String> findSlot(String provider) {
        return world.schedule().library().bundle(provider).flatMap(Contribution::filledSlot);
    }

    @Override
    public List<String> chosen() {
        return wanted == null ? chosenIn(world.state()) : wanted;
    }

    @Override
    public void restore(List<String> chosen) {
        world.checkWritable();
        wanted = chosen.equals(chosenIn(world.state())) ? null : List.copyOf(chosen);
    }

    /** The choices that remain when those for some slots are dropped. */
    List<String> without(Predicate<String> slots) {
        return chosen().stream()
                .filter(provider -> findSlot(provider).filter(slots).isEmpty())
                .toList();
    }

    /** Notes choices at once. The caller then points the world again, so that its schedule follows. */
    void note(List<String> chosen) {
        world.singleton(Choices.class).providers = chosen;
        wanted = null;
    }

    boolean hasWish() {
        return wanted != null;
    }

    void forgetWish() {
        wanted = null;
    }

    /** Carries out the choices that wait. */
    void settle() {
        if (wanted != null) {
            note(wanted);
            world.point(world.state(), world.level(), world.schedule());
            world.edit(world.spawner()::reconcile);
        }
    }
}
