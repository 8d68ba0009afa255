package dev.hotcart.runtime.state;

/** The core's component on an entity that per-entity systems skip. */
public final class Frozen {
    /** The tick count at which it thaws. */
    public long until;
}
