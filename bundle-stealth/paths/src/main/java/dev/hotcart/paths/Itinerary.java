package dev.hotcart.paths;

import dev.hotcart.api.Entity;
import dev.hotcart.stealth.api.Errand;
import dev.hotcart.stealth.api.RouteQuery;
import dev.hotcart.stealth.api.Waypoint;
import java.util.ArrayList;
import java.util.List;

/** The path that an entity is following on its errand. */
final class Itinerary {
    /** False keeps it from opening doors, whatever the errand says. Saves of version 0.1.0 hold the choice here. */
    boolean opensDoors = true;

    /** What is left of the path, with the next step last. */
    final List<Waypoint> steps = new ArrayList<>();

    /** Whether there is a path, and the errand's place and the view that it was found for. */
    boolean planned;

    double goalX;
    double goalY;
    boolean overhead;
    RouteQuery.Ending ending = RouteQuery.Ending.THERE;

    /** How many more ticks must pass before the path is found again for a goal that has moved. */
    int rest;

    /** The ticks spent on a leap or a climb, or 0 if it is not on one, and where its feet were when that began. */
    int aloft;

    double fromX;
    double fromY;

    /** The least distance so far to the end of the step, and for how many ticks that has not shrunk. */
    double nearest;

    int stalled;

    /** How often the path has turned out wrong on this errand. */
    int setbacks;

    /** The door that it has tried and is waiting for, and those that would not open. */
    Entity door = Entity.NONE;

    final List<Entity> barred = new ArrayList<>();

    boolean opensDoors(Errand errand) {
        return opensDoors && errand.opensDoors;
    }

    boolean isOnStairs() {
        return aloft > 0 && next().way() == Waypoint.Way.CLIMB;
    }

    Waypoint next() {
        return steps.get(steps.size() - 1);
    }

    void finishStep() {
        steps.remove(steps.size() - 1);
        beginStep();
    }

    void beginStep() {
        aloft = 0;
        stalled = 0;
        nearest = Double.MAX_VALUE;
        door = Entity.NONE;
    }

    void noteDistance(double distance) {
        stalled = distance < nearest ? 0 : stalled + 1;
        nearest = Math.min(nearest, distance);
    }

    void dropPath() {
        planned = false;
        steps.clear();
        beginStep();
    }

    void setBack() {
        if (door.equals(Entity.NONE)) {
            setbacks++;
        } else {
            barred.add(door);
        }
        dropPath();
    }

    void end() {
        dropPath();
        setbacks = 0;
        barred.clear();
    }
}
