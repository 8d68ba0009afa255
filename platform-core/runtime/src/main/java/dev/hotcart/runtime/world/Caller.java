package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.core.Asker;
import dev.hotcart.runtime.asset.AssetIndex;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.schedule.Schedule;
import org.jspecify.annotations.Nullable;

/** Keeps track of whose code is running on the game thread, and so of whose names count first. */
public final class Caller {
    private @Nullable Author running;
    private @Nullable ClassLoader hostLoader;
    private @Nullable Schedule schedule;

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

    /** Makes names mean what they do under a schedule. */
    void follow(Schedule present) {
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
    public @Nullable Author enter(Author author) {
        Author outer = running;
        if (outer == null) {
            hostLoader = Thread.currentThread().getContextClassLoader();
            Asker.CURRENT.set(asker);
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
    }

    private void switchTo(@Nullable Author author) {
        if (author == null || running == null || author.loader() != running.loader()) {
            Thread.currentThread().setContextClassLoader(author == null ? hostLoader : author.loader());
        }
        running = author;
        if (author == null) {
            Asker.CURRENT.set(Asker.NOBODY);
        }
    }

    /** Turns what was thrown into a fault of the innermost part that never returned. The core's own errors pass. */
    public RuntimeException fault(Throwable thrown) {
        Author author = running;
        if (author == null) {
            return thrown instanceof RuntimeException own ? own : new IllegalStateException(thrown);
        }
        switchTo(null);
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
            Author outer = enter(author);
            code.run();
            leave(outer);
        } catch (Throwable thrown) {
            throw problemOrFault(thrown);
        }
    }
}
