package dev.hotcart.runtime.view;

import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.world.Caller;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@link View} that bundles see, and the runner of their view parts. A part that throws is a {@link Fault}. */
public final class GameView implements View {
    private final Simulation simulation;
    private final Timeline timeline;
    private final int width;
    private final int height;
    private final Set<String> pausedBy = new HashSet<>();
    private final Deque<List<String>> requests = new ArrayDeque<>();

    private DeviceState devices = new DeviceState();
    private State state;
    private boolean pausedByHost;
    private List<String> actions = List.of();
    private List<String> earlierActions = List.of();
    private double blend = 1;

    public GameView(Simulation simulation, Timeline timeline, int width, int height) {
        this.simulation = simulation;
        this.timeline = timeline;
        this.width = width;
        this.height = height;
        this.state = State.empty(simulation.schedule().library().viewData());
    }

    /** The data that the core itself keeps in the view. */
    public static List<DataType> coreData() {
        return List.of(DataType.of(Bindings.class, Schema.Role.PROFILE, false, List.of()));
    }

    public State state() {
        return state;
    }

    public void adopt(State next) {
        state = next;
    }

    /** Connects a window's devices. Until then nothing is ever pressed. */
    public void connect(DeviceState window) {
        devices = window;
    }

    /** Takes in one step's actions. */
    public void hold(List<String> now) {
        earlierActions = actions;
        actions = now;
    }

    /** Tells the watchers of what the world has done, then runs the view systems. */
    public void run() {
        Schedule schedule = simulation.schedule();
        Caller caller = simulation.caller();
        List<Object> events = timeline.watched();
        try {
            for (int i = 0; i < events.size(); i++) {
                call(schedule.watchers(events.get(i).getClass()), events.get(i));
            }
            for (Part system : schedule.parts(Part.Place.VIEW)) {
                Author outer = caller.enter(system.author());
                system.system().accept(this);
                caller.leave(outer);
            }
        } catch (Throwable thrown) {
            throw caller.fault(thrown);
        } finally {
            events.clear();
        }
    }

    public void draw(Canvas canvas, double between) {
        blend = isPaused() ? 1 : between;
        try {
            call(simulation.schedule().parts(Part.Place.DRAW), canvas);
        } catch (Throwable thrown) {
            throw simulation.caller().fault(thrown);
        } finally {
            blend = 1;
        }
    }

    private void call(Part[] parts, Object argument) {
        for (Part part : parts) {
            Author outer = simulation.caller().enter(part.author());
            part.handler().accept(this, argument);
            simulation.caller().leave(outer);
        }
    }

    /** The next command that a bundle has asked for, or null. */
    public @Nullable List<String> takeRequest() {
        return requests.poll();
    }

    public void pauseByHost(boolean paused) {
        pausedByHost = paused;
    }

    public boolean isPausedByHost() {
        return pausedByHost;
    }

    @Override
    public World world() {
        return simulation.world();
    }

    @Override
    public <T> T singleton(Class<T> type) {
        T value = state.singleton(type);
        if (value == null) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " is not a singleton of Scope.VIEW or Scope.PROFILE");
        }
        return value;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public double blend() {
        return blend;
    }

    @Override
    public int cuts() {
        return timeline.cuts();
    }

    @Override
    public boolean held(String action) {
        return actions.contains(action);
    }

    @Override
    public boolean pressed(String action) {
        return held(action) && !earlierActions.contains(action);
    }

    @Override
    public DeviceState devices() {
        return devices;
    }

    @Override
    public void pause(boolean paused) {
        String bundle = simulation.caller().running().bundle().name();
        if (paused) {
            pausedBy.add(bundle);
        } else {
            pausedBy.remove(bundle);
        }
    }

    @Override
    public boolean isPaused() {
        return pausedByHost
                || (!pausedBy.isEmpty()
                        && pausedBy.stream()
                                .anyMatch(bundle ->
                                        simulation.schedule().status(bundle).isActive()));
    }

    @Override
    public void request(String command, String... arguments) {
        requests.add(Stream.concat(Stream.of(command), Stream.of(arguments))
                .map(Objects::requireNonNull)
                .toList());
    }
}
