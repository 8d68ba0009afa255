package dev.hotcart.guards.brain;

import dev.hotcart.api.Registry;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/** The brain's tunables. */
final class BrainSettings {
    final DoubleSupplier walkSpeed;
    final DoubleSupplier briskSpeed;
    final DoubleSupplier runSpeed;
    final DoubleSupplier overshoot;
    final DoubleSupplier callRange;
    final IntSupplier pauseTicks;
    final IntSupplier loseTicks;
    final IntSupplier searchTicks;
    final IntSupplier alertTicks;
    final IntSupplier holdTicks;
    final IntSupplier struggles;
    final IntSupplier startleTicks;
    final BooleanSupplier parries;
    final BooleanSupplier fightsBack;
    final BooleanSupplier takedowns;
    final BooleanSupplier findsFallen;

    BrainSettings(Registry registry) {
        walkSpeed = registry.tunable("walkSpeed", 0.7, 0.1, 16, "Speed on patrol and on the way back, px/tick");
        briskSpeed = registry.tunable("briskSpeed", 1.1, 0.1, 16, "Speed on the way to a noise, px/tick");
        runSpeed = registry.tunable("runSpeed", 2.0, 0.1, 16, "Speed in a chase, px/tick");
        overshoot = registry.tunable("overshoot", 96.0, 0, 4096, "How far on a guard looks if there is no room, px");
        callRange = registry.tunable("callRange", 240.0, 0, 4096, "How far a guard's call carries, px");
        pauseTicks = registry.tunable("pauseTicks", 60, 1, 3600, "The wait at each end of a patrol");
        loseTicks = registry.tunable("loseTicks", 90, 1, 3600, "How long out of sight loses the player");
        searchTicks = registry.tunable("searchTicks", 180, 1, 36_000, "How long a guard looks around a place");
        alertTicks = registry.tunable("alertTicks", 600, 0, 36_000, "How long a guard stays alert after its return");
        holdTicks = registry.tunable("holdTicks", 180, 1, 36_000, "How long a grab lasts before it hurts");
        struggles = registry.tunable("struggles", 6, 1, 99, "How many presses break a grab");
        startleTicks = registry.tunable("startleTicks", 30, 0, 3600, "How long a first noise leaves a guard off guard");
        parries = registry.tunable("parries", true, "Whether an alert guard parries what comes from the front");
        fightsBack = registry.tunable("fightsBack", true, "Whether a guard who has a weapon uses it");
        takedowns = registry.tunable("takedowns", true, "Whether one blow takes an unaware guard down");
        findsFallen = registry.tunable("findsFallen", true, "Whether a guard who finds one down raises the alarm");
    }
}
