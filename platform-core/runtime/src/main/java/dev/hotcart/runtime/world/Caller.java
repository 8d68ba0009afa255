package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Problem;
import dev.hotcart.api.core.Asker;
import dev.hotcart.runtime.asset.AssetIndex;
import dev.hotcart.runtime.guard.Reserve;
import dev.hotcart.runtime.guard.Stint;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.Schedule;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps track of whose code is running on the game thread, and so of whose names count first. */
public final class Caller {
    private @Nullable Author running;
    private @Nullable ClassLoader hostLoader;
    private @Nullable Schedule schedule;
    private final Stint stint;
    private @Nullable Author latest;
    private @Nullable Tracer tracer;

    private final Asker asker = new Asker() {
        @Override
        public String bundle() {
            return asker();
        }

        @Override
        public String action(String name) {
            return Caller.this.action(name);
        }

        @Override
        public String asset(String bundle, String folder, String name) {
            return assets().qualify(bundle, folder, name);
        }

        @Override
        public String shorten(String folder, String name) {
            return assets().shorten(asker(), folder, name);
        }
    };

    public Caller(Stint stint) {
        this.stint = stint;
    }

    /** Makes names mean what they do under a schedule. */
    void follow(Schedule present) {
        Author author = latest;
        if (present != schedule && author != null) {
            // A retired bundle must not be kept in memory.
            latest = present.library().bundles().stream().anyMatch(bundle -> bundle.loader() == author.loader())
                    ? author
                    : null;
        }
        schedule = present;
    }

    private AssetIndex assets() {
        return requireNonNull(schedule).library().shelf().index();
    }

    /** Who is asking for a name. */
    public String asker() {
        return running == null ? Owner.NOBODY : running.bundle().asker();
    }

    /** The stored name of the action that the running bundle means. */
    public String action(String name) {
        return running == null ? name : requireNonNull(schedule).actions().keyOf(name, running.bundle());
    }

    /**
     * Notes that a part is about to run, and makes its bundle the context for libraries that use {@code ServiceLoader}.
     *
     * @return what to hand to {@link #leave} if the part returns normally
     */
    public @Nullable Author enter(Part part) {
        return enter(part.author(), part.place(), part.place().key() == LevelStarted.class ? Stint.ONCE : 1);
    }

    /** The same for code that is no part, with a word for how it came to run. */
    public @Nullable Author enter(Author author, String via) {
        return enter(author, via, Stint.ONCE);
    }

    /** @param allowance how many times the usual patience it gets, unless another part has called it */
    @Nullable
    Author enter(Author author, Object via, int allowance) {
        if (tracer != null) {
            tracer.enter(author, via);
        }
        Author outer = running;
        if (outer == null) {
            hostLoader = Thread.currentThread().getContextClassLoader();
            Asker.CURRENT.set(asker);
            stint.begin(allowance);
        }
        switchTo(author);
        return outer;
    }

    /** The part that is running now. */
    public Author running() {
        return requireNonNull(running, "this may be called only from a bundle's part or command");
    }

    public void leave(@Nullable Author outer) {
        switchTo(outer);
        if (tracer != null) {
            tracer.leave();
        }
    }

    /** Goes on with a part after code that it called has thrown. */
    public void resume(Author author) {
        if (running == null) {
            enter(author, "", 1);
        }
    }

    /** Follows all that runs from now on, or stops following. */
    public void trace(@Nullable Tracer follower) {
        tracer = follower;
    }

    @Nullable
    Tracer tracer() {
        return tracer;
    }

    /** Does some work as if no part were running, even if one has asked for it. */
    public <T> T aside(Supplier<T> work) {
        Author outer = running;
        if (outer == null) {
            return work.get();
        }
        Tracer follower = tracer;
        tracer = null;
        switchTo(null);
        try {
            return work.get();
        } finally {
            enter(outer, "", 1);
            tracer = follower;
        }
    }

    private void switchTo(@Nullable Author author) {
        if (author == null || running == null || author.loader() != running.loader()) {
            Thread.currentThread().setContextClassLoader(author == null ? hostLoader : author.loader());
        }
        if (author == null) {
            Asker.CURRENT.set(Asker.NOBODY);
            stint.end();
            latest = running;
        }
        running = author;
    }

    /** Turns what was thrown into a fault of the innermost part that never returned. The core's own errors pass. */
    public RuntimeException fault(Throwable thrown) {
        boolean anybodys = thrown instanceof OutOfMemoryError || thrown instanceof BadState;
        if (thrown instanceof OutOfMemoryError) {
            Reserve.release();
        }
        Author author = running == null && anybodys ? latest : running;
        if (author == null) {
            return thrown instanceof RuntimeException own ? own : new IllegalStateException(thrown);
        }
        if (running != null) {
            switchTo(null);
        }
        return new Fault(author, thrown);
    }

    /** Like {@link #fault}, for code that may refuse a person's input: a {@link Problem} stays one. */
    public RuntimeException problemOrFault(Throwable thrown) {
        RuntimeException fault = fault(thrown);
        return thrown instanceof Problem problem ? problem : fault;
    }

    /** Runs a command or a reader of a bundle's. */
    public void call(Author author, Runnable code) {
        try {
            Author outer = enter(author, "command");
            code.run();
            leave(outer);
        } catch (Throwable thrown) {
            throw problemOrFault(thrown);
        }
    }
}
