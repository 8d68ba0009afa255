package dev.hotcart.guards;

import dev.hotcart.testkit.TestLevel;

/** The two ways of seeing a level, each with an empty stretch on which actors stand at {@link #FLOOR}. */
enum View {
    SIDE,
    OVERHEAD;

    static final int FLOOR = 320;

    TestLevel level() {
        TestLevel level = new TestLevel(120, 40);
        return this == SIDE ? level.solid(0, FLOOR, 1920, 32) : level.property("movement", "overhead");
    }

    /** The player, and a guard called {@code g} that faces right. It is the level's latest object. */
    TestLevel level(double playerX, double guardX) {
        return level().point("player", playerX, FLOOR)
                .point("guard", guardX, FLOOR)
                .named("g");
    }
}
