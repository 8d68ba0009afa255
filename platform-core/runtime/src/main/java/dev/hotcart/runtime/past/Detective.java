package dev.hotcart.runtime.past;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.history.Step;
import dev.hotcart.runtime.history.Stretch;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.BadValue;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.world.BadState;
import dev.hotcart.runtime.world.Cause;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import dev.hotcart.runtime.world.Tracer;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds who is behind a fault, by running what led up to it again. */
public final class Detective {
    /** How many steps a suspect is left out for. More would change so much that the fault might be missed by chance. */
    private static final int STEPS_WITHOUT = 3;

    private final Replays replays;

    public Detective(Replays replays) {
        this.replays = replays;
    }

    /** Who wrote the bad value that the evidence ends with, if it ends with one that it did not begin with. */
    public Optional<Verdict> badValue(Stretch evidence) {
        return investigate(() -> {
            Simulation copy = replays.open(evidence);
            if (copy.state().firstBadValue(true) != null) {
                return Optional.empty();
            }
            for (int i = 0; i < evidence.steps().size(); i++) {
                if (i == evidence.steps().size() - 1
                        || goesWrong(copy, evidence.steps().get(i))) {
                    return writer(evidence, i);
                }
            }
            return Optional.empty();
        });
    }

    private Optional<Verdict> investigate(Supplier<Optional<Verdict>> work) {
        return replays.aside(() -> {
            try {
                return work.get();
            } catch (Fault | Problem unrepeatable) {
                return Optional.empty();
            }
        });
    }

    private boolean goesWrong(Simulation copy, Step step) {
        try {
            replays.run(copy, step, null);
            return copy.state().firstBadValue(true) != null;
        } catch (Fault fault) {
            return true;
        }
    }

    private Optional<Verdict> writer(Stretch evidence, int index) {
        Simulation copy = replays.run(replays.open(evidence), evidence.steps().subList(0, index));
        Spoiler spoiler = new Spoiler(copy);
        try {
            replays.run(copy, evidence.steps().get(index), new Tracer(spoiler, true));
        } catch (Fault fault) {
            // That is the victim, or the spoiler has seen enough.
        }
        Cause cause = spoiler.cause;
        Author writer = cause == null ? null : cause.author();
        if (cause == null || writer == null) {
            return Optional.empty();
        }
        long position = evidence.position() + index;
        Author stranger = cause.stranger();
        if (writer.equals(stranger)) {
            return Optional.of(new Verdict(writer.bundle().name(), spoiler.deed + " in " + writer.part(), position));
        }
        String made = "made " + writer.id() + " write" + spoiler.deed.substring("wrote".length());
        if (stranger != null) {
            return Optional.of(new Verdict(stranger.bundle().name(), made + " in " + stranger.part(), position));
        }
        List<String> strangers = copy.schedule()
                .running()
                .filter(bundle -> !bundle.label().isShipped() && !bundle.isContract())
                .map(Contribution::name)
                .toList();
        return eliminate(evidence, index, strangers, made)
                .or(() -> Optional.of(
                        new Verdict(writer.bundle().name(), spoiler.deed + " in " + writer.part(), position)));
    }

    /** The first of some suspects without which the evidence's last step does not fail. */
    public Optional<Verdict> provoker(Stretch evidence, List<String> suspects, String deed) {
        return investigate(() -> eliminate(evidence, evidence.steps().size() - 1, suspects, deed));
    }

    private Optional<Verdict> eliminate(Stretch evidence, int failing, List<String> suspects, String deed) {
        int from = Math.max(0, failing + 1 - STEPS_WITHOUT);
        Snapshot before =
                Snapshot.of(replays.run(replays.open(evidence), evidence.steps().subList(0, from))
                        .state());
        List<Step> steps = evidence.steps().subList(from, failing + 1);
        Predicate<Switches> fails = switches -> {
            Simulation copy = replays.open(before, evidence.level(), switches);
            return steps.stream().anyMatch(step -> goesWrong(copy, step));
        };
        return suspects.isEmpty() || !fails.test(evidence.switches())
                ? Optional.empty()
                : suspects.stream()
                        .filter(suspect -> !fails.test(evidence.switches().withSuspended(suspect, true)))
                        .findFirst()
                        .map(culprit -> new Verdict(culprit, deed, evidence.position() + from));
    }

    /** The stranger that made the world grow the most, if one did. Its verdict undoes the whole of the evidence. */
    public Optional<Verdict> growth(Stretch evidence, String deed) {
        return replays.aside(() -> new Growth(replays).culprit(evidence))
                .map(author -> new Verdict(author.bundle().name(), deed + " in " + author.part(), evidence.position()));
    }

    /** Whether the evidence runs to its end under the present code and these switches. */
    public boolean passes(Stretch evidence, Switches switches) {
        return replays.aside(() -> {
            try {
                replays.run(replays.open(evidence.start(), evidence.level(), switches), evidence.steps());
                return true;
            } catch (Fault | Problem fails) {
                return false;
            }
        });
    }

    /**
     * Notes who leaves a bad value. One that is mended before the next system begins is forgiven.
     */
    private static final class Spoiler implements Tracer.Listener {
        private final Simulation copy;
        private @Nullable Cause cause;
        private String deed = "";
        private boolean settled;

        Spoiler(Simulation copy) {
            this.copy = copy;
        }

        @Override
        public void ran(Cause latest) {
            BadValue bad = settled ? null : copy.state().firstBadValue(true);
            if (bad != null && cause == null) {
                cause = latest;
                deed = BadState.of(bad, copy.world()).getMessage();
            } else if (bad == null && !settled) {
                cause = null;
            }
        }

        @Override
        public void entering(Cause next) {
            settled |= cause != null && next.via() instanceof Part.Place place && place.job() == Part.Job.SYSTEM;
        }
    }
}
