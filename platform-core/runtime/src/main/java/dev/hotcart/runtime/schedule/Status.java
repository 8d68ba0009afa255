package dev.hotcart.runtime.schedule;

import dev.hotcart.runtime.text.Literals;

/**
 * Whether a bundle runs.
 *
 * @param lack what it is waiting for, as the end of a sentence, or an empty string
 */
public record Status(Standing standing, String lack) {
    /** The states that {@code bundles} prints. */
    public enum Standing {
        ACTIVE,
        /** Its slot has another provider. */
        STANDBY,
        DISABLED,
        WAITING,
        SUSPENDED
    }

    static Status of(Standing standing) {
        return new Status(standing, "");
    }

    public boolean isActive() {
        return standing == Standing.ACTIVE;
    }

    @Override
    public String toString() {
        return Literals.spell(standing.name());
    }
}
