package dev.hotcart.runtime.world;

import dev.hotcart.api.Entity;
import dev.hotcart.api.World;
import dev.hotcart.runtime.state.BadValue;

/** Says that the world has become something that it may not be. A replay has yet to tell whose doing that is. */
public final class BadState extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Runnable waiver;
    private final boolean overgrown;

    private BadState(String deed, boolean overgrown, Runnable waiver) {
        super(deed, null, false, false);
        this.overgrown = overgrown;
        this.waiver = waiver;
    }

    public static BadState of(BadValue bad, World world) {
        String owner = bad.entity().equals(Entity.NONE)
                ? ""
                : (world.nameOf(bad.entity()).isEmpty() ? bad.entity().toString() : world.nameOf(bad.entity())) + ".";
        return new BadState(
                "wrote " + bad.flaw().value() + " to " + owner + bad.table() + "."
                        + bad.flaw().field(),
                false,
                bad.flaw().waiver());
    }

    /** A world past its limit, which the waiver raises. */
    public static BadState overgrown(long limit, Runnable waiver) {
        return new BadState("made the world grow past its limit of " + Math.max(1, limit >> 20) + " MB", true, waiver);
    }

    public boolean isOvergrown() {
        return overgrown;
    }

    /** Lets the world be like this from now on. */
    public void waive() {
        waiver.run();
    }

    /** What somebody did, as in "wrote NaN to player.body.y". */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
