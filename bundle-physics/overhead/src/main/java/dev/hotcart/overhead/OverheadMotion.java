package dev.hotcart.overhead;

/** What overhead movement remembers about a body between ticks, beyond the body itself. */
final class OverheadMotion {
    /** The tick that overhead expects to run next. Any other means that it is taking over from another provider. */
    long nextTick = -1;

    Heading heading = Heading.RIGHT;

    /** Whether a push has it off its feet, until it has slowed enough. */
    boolean sliding;
}
