package dev.hotcart.runtime.past;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Past;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.history.Step;
import dev.hotcart.runtime.history.Stretch;
import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.runtime.world.Cause;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import dev.hotcart.runtime.world.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows values through history. */
public final class Inquiry {
    private static final String UNKNOWN = "?";

    private final Replays replays;
    private final Timeline timeline;

    /** Is shown the past one moment at a time. */
    @FunctionalInterface
    public interface Visitor {
        /** Returns whether to go on. A tick is shown again after each edit in it. */
        boolean visit(long tick, List<Reading> readings);
    }

    public Inquiry(Replays replays, Timeline timeline) {
        this.replays = replays;
        this.timeline = timeline;
    }

    /** The latest changes of a path, newest first. */
    public List<Past.Change> why(Question question, int count) {
        List<Stretch> history = timeline.stretches();
        return replays.aside(() -> {
            List<Past.Change> changes = new ArrayList<>();
            Reading later = question.in(replays.live()).get();
            Simulation copy = null;
            for (int i = history.size() - 1; i >= 0 && changes.size() < count; i--) {
                copy = tryToOpen(history.get(i), copy);
                if (copy == null) {
                    break;
                }
                Reading first = question.in(copy).get();
                List<Past.Change> found = changesIn(history, i, copy, question, later);
                for (int j = found.size() - 1; j >= 0 && changes.size() < count; j--) {
                    changes.add(found.get(j));
                }
                later = first;
            }
            return changes;
        });
    }

    /**
     * Null if the present code cannot read that far back.
     *
     * @param used a copy that has served, which is quicker to restore than a new one is to make
     */
    private @Nullable Simulation tryToOpen(Stretch stretch, @Nullable Simulation used) {
        try {
            return used == null ? replays.open(stretch) : replays.reopen(used, stretch);
        } catch (Problem | Fault unreadable) {
            return null;
        }
    }

    /** A quick replay tells whether a stretch holds any change, and only then is it followed part by part. */
    private List<Past.Change> changesIn(
            List<Stretch> history, int index, Simulation copy, Question question, Reading later) {
        Stretch stretch = history.get(index);
        Reading first = question.in(copy).get();
        Writers quick = replays.isFaithful(stretch) ? follow(stretch, copy, question, false) : null;
        boolean changed =
                quick != null && (!quick.writes().isEmpty() || !quick.latest().isLike(later));
        Writers writers = changed ? follow(stretch, replays.open(stretch), question, true) : quick;
        if (writers == null) {
            return first.isLike(later)
                    ? List.of()
                    : List.of(new Past.Change(
                            stretch.endTick(),
                            UNKNOWN,
                            first.text(),
                            later.text(),
                            List.of("since tick " + stretch.tick() + ", under code or assets that have changed")));
        }
        List<Past.Change> changes = new ArrayList<>();
        writers.writes()
                .forEach(write -> changes.add(new Past.Change(
                        write.tick(),
                        write.cause().part(),
                        write.before().text(),
                        write.after().text(),
                        trail(write.deed(), write.cause(), history.subList(0, index + 1)))));
        if (!writers.latest().isLike(later)) {
            changes.add(jump(history, index, writers, later));
        }
        return changes;
    }

    /** A change between a stretch's last step and the world that history goes on from. */
    private Past.Change jump(List<Stretch> history, int index, Writers writers, Reading later) {
        Stretch stretch = history.get(index);
        Stretch next = history.get(Math.min(index + 1, history.size() - 1));
        Cause traveller = writers.traveller();
        String part = UNKNOWN;
        List<String> trail = List.of("no replay repeats it, so run audit");
        if (traveller != null) {
            part = traveller.part();
            trail = trail("began a level", traveller, history.subList(0, index + 1));
        } else if (!next.code().equals(stretch.code())) {
            part = Cause.ofCore("swap").part();
            trail = List.of("the code changed");
        } else if (!next.switches().equals(stretch.switches())) {
            part = Cause.ofCore("set").part();
            trail = List.of("a tunable or a switch changed");
        } else if (stretch.end() == null) {
            trail = List.of("a reload, or a command that is no edit");
        }
        return new Past.Change(stretch.endTick(), part, writers.latest().text(), later.text(), trail);
    }

    /** Null if the replay does not get to the end. */
    private @Nullable Writers follow(Stretch stretch, Simulation copy, Question question, boolean deep) {
        copy.takeEffect();
        Writers writers = new Writers(question.in(copy));
        Tracer tracer = new Tracer(writers, deep);
        try {
            for (Step step : stretch.steps()) {
                writers.step(copy.world().tick() + (step instanceof Step.Tick ? 1 : 0));
                replays.run(copy, step, tracer);
            }
            return writers;
        } catch (Fault | Problem unrepeatable) {
            return null;
        }
    }

    /** How a cause came to run, then who led to that and how, and so on back to a system or a command. */
    private List<String> trail(String deed, Cause cause, List<Stretch> history) {
        List<String> trail = new ArrayList<>(deed.isEmpty() ? List.of() : List.of(deed));
        for (Cause step = cause; step != null; ) {
            trail.add(
                    step.author() == null
                            ? (step.via().equals("tick") ? "the core" : "command")
                            : step.via().toString());
            step = step.parent();
            if (step != null && step.via() instanceof Cause.Delayed delayed) {
                step = senderOf(delayed.holder(), history, trail);
            }
            if (step != null) {
                trail.add(step.part());
            }
        }
        return trail;
    }

    /** Finds who emitted a delayed event, and notes when. */
    private @Nullable Cause senderOf(Entity holder, List<Stretch> history, List<String> trail) {
        List<Cause> senders = new ArrayList<>();
        Tracer tracer = new Tracer(
                new Tracer.Listener() {
                    @Override
                    public void ran(Cause cause) {}

                    @Override
                    public void delayed(Cause cause, Entity entity) {
                        if (entity.equals(holder)) {
                            senders.add(cause);
                        }
                    }
                },
                true);
        for (int i = history.size() - 1; i >= 0 && replays.isRepeatable(history.get(i)); i--) {
            Simulation copy = replays.open(history.get(i));
            for (Step step : copy.world().exists(holder)
                    ? List.<Step>of()
                    : history.get(i).steps()) {
                replays.run(copy, step, tracer);
                if (!senders.isEmpty()) {
                    trail.add("delayed since tick " + copy.world().tick());
                    return senders.get(0);
                }
            }
        }
        trail.add("delayed since before history");
        return null;
    }

    /** Shows some paths at each tick from one on, oldest first. Where the code of then is gone, only keyframes are shown. */
    public void visit(List<Question> questions, long fromTick, Visitor visitor) {
        walk(fromTick, null, copy -> {
            List<Supplier<Reading>> probes =
                    questions.stream().map(question -> question.in(copy)).toList();
            return () -> visitor.visit(
                    copy.world().tick(), probes.stream().map(Supplier::get).toList());
        });
    }

    /** Shows what some paths would hold from a tick on, and through the rewound future, under the present code and tunables. */
    public void retrace(List<Question> questions, long fromTick, Visitor visitor) {
        replays.aside(() -> {
            new Retrace(replays, questions, visitor).from(fromTick, timeline);
            return true;
        });
    }

    /** The events that were emitted from a tick on, each sort once a tick. */
    public List<Past.Mark> events(long fromTick) {
        Set<String> sorts = new TreeSet<>();
        List<Past.Mark> marks = new ArrayList<>();
        Tracer tracer = new Tracer(
                new Tracer.Listener() {
                    @Override
                    public void ran(Cause cause) {}

                    @Override
                    public void emitted(Object event) {
                        sorts.add(event.getClass().getSimpleName());
                    }
                },
                false);
        walk(fromTick + 1, tracer, copy -> () -> {
            sorts.forEach(sort -> marks.add(new Past.Mark(copy.world().tick(), Past.Mark.Sort.EVENT, sort)));
            sorts.clear();
            return true;
        });
        return marks;
    }

    private void walk(long fromTick, @Nullable Tracer tracer, Function<Simulation, BooleanSupplier> lookAt) {
        List<Stretch> history = timeline.stretches();
        replays.aside(() -> {
            Simulation copy = null;
            for (Stretch stretch : history) {
                if (stretch.endTick() >= fromTick) {
                    List<Step> steps = replays.isFaithful(stretch) ? stretch.steps() : List.of();
                    copy = tryToOpen(stretch, copy);
                    if (copy != null && !walk(copy, steps, fromTick, tracer, lookAt.apply(copy))) {
                        return false;
                    }
                }
            }
            return true;
        });
    }

    private boolean walk(
            Simulation copy, List<Step> steps, long fromTick, @Nullable Tracer tracer, BooleanSupplier look) {
        boolean goOn = copy.world().tick() < fromTick || look.getAsBoolean();
        for (int i = 0; goOn && i < steps.size(); i++) {
            boolean wanted = copy.world().tick() + (steps.get(i) instanceof Step.Tick ? 1 : 0) >= fromTick;
            try {
                // Nobody saw the world between a step and the change of level that it asked for.
                goOn = replays.run(copy, steps.get(i), wanted ? tracer : null) || !wanted || look.getAsBoolean();
            } catch (Fault unrepeatable) {
                return true;
            }
        }
        return goOn;
    }

    Simulation live() {
        return replays.live();
    }

    /** What each part did in the latest step. There is nothing if no step has led to the present world. */
    List<Footprints.Print> latestFootprints() {
        return timeline.stretches().stream()
                .filter(stretch -> !stretch.steps().isEmpty())
                .reduce((earlier, later) -> later)
                .map(stretch -> replays.aside(() -> {
                    int last = stretch.steps().size() - 1;
                    Simulation copy =
                            replays.run(replays.open(stretch), stretch.steps().subList(0, last));
                    return Footprints.of(replays, copy, stretch.steps().get(last));
                }))
                .orElse(List.of());
    }
}
