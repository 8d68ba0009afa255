package dev.hotcart.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.hotcart.runtime.registry.Author;

/** Something that a bundle's code threw, with the part that the core had last called. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Author running;

    public Fault(Author running, Throwable cause) {
        super(running.id() + " threw " + cause, cause, false, false);
        this.running = running;
    }

    /** The part that was running. The culprit may be a service that it called. */
    public Author running() {
        return running;
    }

    public Throwable thrown() {
        return requireNonNull(getCause());
    }

    public boolean isOutOfMemory() {
        return thrown() instanceof OutOfMemoryError;
    }
}
