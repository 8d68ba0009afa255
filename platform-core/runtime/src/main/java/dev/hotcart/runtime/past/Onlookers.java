package dev.hotcart.runtime.past;

import dev.hotcart.api.Problem;
import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.runtime.history.Stretch;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.state.Migration;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.world.Cause;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import dev.hotcart.runtime.world.Tracer;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs strangers' watchers, view systems and draws beside a replay, to catch one that writes to the world. They get a copy of the
 * view's data, and whatever else they do is dropped.
 */
final class Onlookers implements Tracer.Listener {
    private final Replays replays;
    private final View live;
    private final State viewState;
    private final List<Object> events = new ArrayList<>();

    Onlookers(Replays replays, View live, State liveViewState) {
        this.replays = replays;
        this.live = live;
        this.viewState =
                new Migration(replays.live().schedule().library().viewData()).restore(Snapshot.of(liveViewState));
    }

    @Override
    public void ran(Cause cause) {}

    @Override
    public void emitted(Object event) {
        events.add(event);
    }

    Optional<Finding> run(Stretch stretch) {
        Simulation copy = replays.open(stretch);
        View view = proxy(View.class, (self, method, arguments) -> answer(copy, method, arguments));
        Tracer tracer = new Tracer(this, false);
        Optional<Finding> found = look(copy, view);
        for (int i = 0; found.isEmpty() && i < stretch.steps().size(); i++) {
            replays.run(copy, stretch.steps().get(i), tracer);
            found = look(copy, view);
        }
        return found;
    }

    private Optional<Finding> look(Simulation copy, View view) {
        Schedule schedule = copy.schedule();
        List<Map.Entry<Part, Runnable>> calls = new ArrayList<>();
        events.forEach(event -> Stream.of(schedule.watchers(event.getClass()))
                .forEach(part -> calls.add(Map.entry(part, () -> part.handler().accept(view, event)))));
        events.clear();
        Stream.of(schedule.parts(Part.Place.VIEW))
                .forEach(part -> calls.add(Map.entry(part, () -> part.system().accept(view))));
        Stream.of(schedule.parts(Part.Place.DRAW))
                .forEach(part -> calls.add(Map.entry(part, () -> part.handler().accept(view, blank(Canvas.class)))));
        Snapshot before = Snapshot.of(copy.state());
        for (Map.Entry<Part, Runnable> call : calls) {
            Author author = call.getKey().author();
            if (!author.bundle().isShipped()) {
                try {
                    copy.caller().call(author, call.getValue());
                } catch (Fault | Problem confused) {
                    // It has no real window here, and only what it writes matters.
                }
                List<Difference> written = Difference.between(before, Snapshot.of(copy.state()));
                if (!written.isEmpty()) {
                    return Optional.of(
                            new Finding(
                                    copy.world().tick(),
                                    author.id(),
                                    "writes " + written.get(0).path()
                                            + " from the view, which no replay repeats; write it in a system, or request an edit"));
                }
            }
        }
        return Optional.empty();
    }

    private @Nullable Object answer(Simulation copy, Method method, Object @Nullable [] arguments)
            throws ReflectiveOperationException {
        Object first = arguments == null ? "" : arguments[0];
        return switch (method.getName()) {
            case "world" -> copy.world();
            case "singleton" -> viewState.singleton((Class<?>) first);
            case "held" -> copy.world().held((String) first);
            case "pressed" -> copy.world().pressed((String) first);
            default -> method.getReturnType() == void.class ? null : method.invoke(live, arguments);
        };
    }

    /** An object that does nothing, and answers with zeros and with more of its sort. */
    private static <T> T blank(Class<T> type) {
        return proxy(type, (self, method, arguments) -> {
            Class<?> result = method.getReturnType();
            if (result.isInterface()) {
                return blank(result);
            }
            return result.isPrimitive() && result != void.class ? Array.get(Array.newInstance(result, 1), 0) : null;
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
