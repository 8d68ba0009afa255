package dev.hotcart.runtime.view;

import dev.hotcart.api.History;
import dev.hotcart.api.Inspection;
import dev.hotcart.api.Message;
import dev.hotcart.api.Mods;
import dev.hotcart.api.Past;
import dev.hotcart.api.Problem;
import dev.hotcart.api.SaveSlots;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.text.InputWord;
import dev.hotcart.runtime.world.Caller;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@link View} that bundles see, and the runner of their view parts. A part that throws is a {@link Fault}. */
public final class GameView implements View {
    private final Simulation simulation;
    private final Timeline timeline;
    private final int width;
    private final int height;
    private final Holders pausers;
    private final Holders captors;
    private final Messages messages = new Messages();

    /** The last presses of a bundle's pause, which are kept from the world until they are let go. */
    private final List<String> withheld = new ArrayList<>();

    private final Deque<Request> requests = new ArrayDeque<>();

    private DeviceState devices = new DeviceState();
    private State state;
    private boolean pausedByHost;
    private boolean playingBack;
    private Optional<Path> profileFolder = Optional.empty();
    private @Nullable GameFacts facts;
    private @Nullable ModHost modHost;
    private Optional<Mods> mods = Optional.empty();
    private List<String> actions = List.of();
    private List<String> earlierActions = List.of();

    /** The latest input that had axes, with and without them. */
    private List<String> tilted = List.of();

    private List<String> untilted = List.of();
    private int seat = 1;
    private double blend = 1;

    /** The schedule of the latest revision. It must not keep retired bundles in memory. */
    private WeakReference<Schedule> revised = new WeakReference<>(null);

    private int revision;

    /** A command that a bundle has asked for, and who that is to its names. */
    public record Request(List<String> words, String asker) {}

    public GameView(Simulation simulation, Timeline timeline, int width, int height) {
        this.simulation = simulation;
        this.timeline = timeline;
        this.width = width;
        this.height = height;
        this.pausers = new Holders(simulation);
        this.captors = new Holders(simulation);
        this.state = State.empty(simulation.schedule().library().viewData());
    }

    /** The data that the core itself keeps in the view. */
    public static List<DataType> coreData() {
        return List.of(
                DataType.of(Bindings.class, Schema.Role.PROFILE, false, List.of()),
                DataType.of(WindowChoice.class, Schema.Role.PROFILE, false, List.of()),
                DataType.of(ModChoice.class, Schema.Role.PROFILE, false, List.of()));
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

    /** Connects the game, once all of it has been made. No view part runs before that. */
    public void answerWith(GameFacts game) {
        facts = game;
    }

    private GameFacts facts() {
        return Objects.requireNonNull(facts);
    }

    /** Lets bundles keep the player's files in a folder, or in none. */
    public void keepFilesIn(Optional<Path> folder) {
        profileFolder = folder;
    }

    public void hostMods(ModHost host) {
        modHost = host;
        mods = Optional.of(host);
    }

    public @Nullable ModHost modHost() {
        return modHost;
    }

    public void playBack(boolean on) {
        playingBack = on;
    }

    public Messages inbox() {
        return messages;
    }

    /** Takes in one step's actions, and returns those that the world may have. */
    public List<String> hold(List<String> now) {
        earlierActions = actions;
        actions = playingBack ? List.of() : withoutAxes(now);
        boolean anyPressed = false;
        for (int i = 0; i < actions.size(); i++) {
            if (!earlierActions.contains(actions.get(i))) {
                anyPressed = true;
                seat = InputWord.isOfLaterSeat(actions.get(i)) ? actions.get(i).charAt(0) - '0' : 1;
            }
        }
        if (pausers.any() && anyPressed) {
            withheld.clear();
            // What the world last saw down is no new press to it.
            actions.stream()
                    .filter(action -> !earlierActions.contains(action)
                            && !simulation.input().contains(action))
                    .forEach(withheld::add);
        }
        if (withheld.isEmpty()) {
            return now;
        }
        withheld.retainAll(actions);
        return now.stream().filter(action -> !withheld.contains(action)).toList();
    }

    private List<String> withoutAxes(List<String> words) {
        if (!InputWord.hasAxis(words)) {
            return words;
        }
        if (!InputWord.same(words, tilted)) {
            tilted = List.copyOf(words);
            untilted = words.stream().filter(word -> !InputWord.isAxis(word)).toList();
        }
        return untilted;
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
                if (simulation.admits(system, this)) {
                    Author outer = caller.enter(system);
                    system.system().accept(this);
                    caller.leave(outer);
                }
            }
        } catch (Throwable thrown) {
            throw caller.fault(thrown);
        } finally {
            events.clear();
            devices.spend();
            earlierActions = actions;
        }
    }

    public void draw(Canvas canvas, double between) {
        blend = isPaused() ? 1 : between;
        try {
            call(simulation.schedule().parts(Part.Place.DRAW), canvas);
            devices.aim(canvas.worldX(0), canvas.worldY(0), canvas.zoom());
        } catch (Throwable thrown) {
            throw simulation.caller().fault(thrown);
        } finally {
            blend = 1;
        }
    }

    private void call(Part[] parts, Object argument) {
        for (Part part : parts) {
            if (simulation.admits(part, argument)) {
                Author outer = simulation.caller().enter(part);
                part.handler().accept(this, argument);
                simulation.caller().leave(outer);
            }
        }
    }

    /** The next command that a bundle has asked for, or null. */
    public @Nullable Request takeRequest() {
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
        return holds(action, List.of());
    }

    @Override
    public boolean pressed(String action) {
        return holds(action, earlierActions);
    }

    private boolean holds(String action, List<String> ignored) {
        String key = simulation.caller().action(action);
        boolean found = false;
        for (int i = 0; i < actions.size(); i++) {
            found |= InputWord.names(actions.get(i), key) && !ignored.contains(actions.get(i));
        }
        return found;
    }

    @Override
    public int seat() {
        return seat;
    }

    @Override
    public DeviceState devices() {
        return devices;
    }

    @Override
    public void capture(boolean captured) {
        captors.set(captured);
    }

    /** Whether a running bundle has taken the devices. */
    public boolean isCaptured() {
        return captors.any();
    }

    @Override
    public boolean isCapturedByAnother() {
        return captors.anyButTheCaller();
    }

    @Override
    public void pause(boolean paused) {
        pausers.set(paused);
    }

    @Override
    public boolean isPaused() {
        return pausedByHost || (!playingBack && pausers.any());
    }

    @Override
    public boolean isPlayingBack() {
        return playingBack;
    }

    @Override
    public void request(String command, String... arguments) {
        requests.add(new Request(words(command, arguments), simulation.caller().asker()));
    }

    @Override
    public List<String> query(String command, String... arguments) {
        Author asking = simulation.caller().running();
        try {
            return facts().query(words(command, arguments));
        } catch (Problem problem) {
            // A refusal by another bundle's reader has unwound the caller, and the asker may carry on.
            simulation.caller().resume(asking);
            throw problem;
        }
    }

    @Override
    public Past past() {
        return facts().past();
    }

    private static List<String> words(String command, String... arguments) {
        return Stream.concat(Stream.of(command), Stream.of(arguments))
                .map(Objects::requireNonNull)
                .toList();
    }

    @Override
    public String gameName() {
        return facts().gameName();
    }

    @Override
    public List<String> levels() {
        return facts().levels();
    }

    @Override
    public Map<String, List<Button>> bindings(int ofSeat) {
        return facts().bindings(ofSeat);
    }

    @Override
    public int pad(int ofSeat) {
        return singleton(Bindings.class).pad(ofSeat);
    }

    @Override
    public double deadZone(int ofSeat) {
        return singleton(Bindings.class).deadZone(ofSeat);
    }

    @Override
    public History history() {
        return new History(timeline.reach(), timeline.ticksAhead());
    }

    @Override
    public boolean isFullScreen() {
        return facts().isFullScreen();
    }

    @Override
    public SaveSlots saves() {
        return facts().saves();
    }

    @Override
    public Optional<Mods> mods() {
        return mods;
    }

    @Override
    public Inspection inspection() {
        return facts().inspection();
    }

    @Override
    public int revision() {
        if (!revised.refersTo(simulation.schedule())) {
            revised = new WeakReference<>(simulation.schedule());
            revision++;
        }
        return revision;
    }

    @Override
    public List<Message> messages() {
        return messages.latest();
    }

    @Override
    public Optional<Path> profileFolder() {
        return profileFolder;
    }
}
