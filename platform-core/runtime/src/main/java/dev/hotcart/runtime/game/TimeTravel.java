package dev.hotcart.runtime.game;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.runtime.past.Auditor;
import dev.hotcart.runtime.past.Difference;
import dev.hotcart.runtime.past.Inquiry;
import dev.hotcart.runtime.past.Replays;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.state.Snapshot;
import java.util.List;

/** Moves a game through its history, and holds what can be asked about that. */
public final class TimeTravel {
    private final Game game;
    private final Timeline timeline;
    private final Inquiry inquiry;
    private final Auditor auditor;
    private final Breakpoints breakpoints = new Breakpoints();

    TimeTravel(Game game, Replays replays) {
        this.game = game;
        this.timeline = game.timeline();
        this.inquiry = new Inquiry(replays, timeline);
        this.auditor = new Auditor(replays, timeline, game.view(), game.view()::state);
        timeline.showTo(auditor);
    }

    private long tick() {
        return game.simulation().world().tick();
    }

    public void rewind(long ticks) {
        timeline.rewind(ticks);
        game.recorder().rewound(ticks);
    }

    /** Plays up to this many rewound ticks again, with the edits between them. A breakpoint ends it early. */
    public void replay(long ticks) {
        long from = tick();
        boolean paused = false;
        while (!paused && timeline.hasFuture() && tick() - from < ticks) {
            game.guard(timeline::replayStep);
            paused = pauseIfHit();
        }
        game.recorder().replayed(paused ? tick() - from : ticks);
    }

    /** Goes to a tick of history or of the rewound future, after the edits that were made in it. */
    public void seek(long target) {
        long first = tick() - timeline.reach();
        long last = tick() + timeline.ticksAhead();
        if (target < first || target > last) {
            throw new Problem("history holds the ticks from " + first + " to " + last + ", not " + target);
        }
        if (target < tick()) {
            timeline.rewind(tick() - target);
        } else if (target > tick()) {
            timeline.skipAhead(target - tick());
        }
        while (timeline.hasFuture() && (tick() < target || timeline.hasEditAhead())) {
            game.guard(timeline::replayStep);
        }
        game.recorder().sought(target);
    }

    boolean pauseIfHit() {
        boolean hit = breakpoints.areHit(tick());
        if (hit) {
            game.view().pauseByHost(true);
        }
        return hit;
    }

    /** Runs a bundle's command that should leave the world alone, and reports it if it does not. */
    public void watch(Author author, Runnable command) {
        Snapshot before = Snapshot.of(game.simulation().state());
        game.simulation().caller().call(author, command);
        List<Difference> written =
                Difference.between(before, Snapshot.of(game.simulation().state()));
        if (!written.isEmpty()) {
            timeline.noteForeignChange();
            game.recorder().beginHere();
            auditor.noteWrite(author, written.get(0));
        }
    }

    public Inquiry inquiry() {
        return inquiry;
    }

    public Auditor auditor() {
        return auditor;
    }

    public Breakpoints breakpoints() {
        return breakpoints;
    }
}
