package dev.hotcart.runtime.past;

import dev.hotcart.api.Problem;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.history.Step;
import dev.hotcart.runtime.history.Stretch;
import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays history's inputs again under the present code and tunables, on a copy, wherever that leads. */
final class Retrace {
    private final Replays replays;
    private final List<Question> questions;
    private final Inquiry.Visitor visitor;
    private List<Supplier<Reading>> probes = List.of();

    /** Null where the copy cannot go on: it has left its level, or has failed. */
    private @Nullable Simulation copy;

    Retrace(Replays replays, List<Question> questions, Inquiry.Visitor visitor) {
        this.replays = replays;
        this.questions = questions;
        this.visitor = visitor;
    }

    /** Begins at the keyframe before a tick, or with the present world, and goes on through the rewound future. */
    void from(long tick, Timeline timeline) {
        Simulation live = replays.live();
        if (tick >= live.world().tick()) {
            begin(Snapshot.of(live.state()), live.level());
        } else {
            Stretch previous = null;
            for (Stretch stretch : timeline.stretches()) {
                if (stretch.endTick() > tick) {
                    if (previous == null || isAJump(previous, stretch)) {
                        begin(stretch.start(), stretch.level());
                    }
                    take(stretch.steps());
                    previous = stretch;
                }
            }
        }
        take(timeline.future());
    }

    /** Whether something that no step repeats lies between the two, such as a change of level. */
    private static boolean isAJump(Stretch earlier, Stretch later) {
        return earlier.level() != later.level()
                || (earlier.end() == null && earlier.exact() && earlier.code().equals(later.code()));
    }

    private void begin(Snapshot world, TiledMap level) {
        try {
            Simulation opened =
                    replays.open(world, level, replays.live().schedule().switches());
            probes = questions.stream().map(question -> question.in(opened)).toList();
            copy = opened;
            show(opened);
        } catch (Problem | Fault unreadable) {
            copy = null;
        }
    }

    private void take(List<Step> steps) {
        for (Step step : steps) {
            Simulation world = copy;
            try {
                if (world == null || replays.run(world, step, null) || !show(world)) {
                    copy = null;
                }
            } catch (Problem refused) {
                // An edit that no longer applies is left out, as replay leaves it out.
                copy = step instanceof Step.Edit ? world : null;
            } catch (Fault failed) {
                copy = null;
            }
        }
    }

    private boolean show(Simulation world) {
        return visitor.visit(
                world.world().tick(), probes.stream().map(Supplier::get).toList());
    }
}
