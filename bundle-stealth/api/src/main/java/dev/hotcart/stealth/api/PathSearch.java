package dev.hotcart.stealth.api;

import dev.hotcart.api.World;
import dev.hotcart.basics.api.space.Lengths;
import java.util.Arrays;

/**
 * A* over whole-pixel places that a {@link Graph} discovers as it goes. It looks at a bounded number of them, and
 * reuses its arrays.
 */
public final class PathSearch {
    /** No place: what comes before the start. */
    public static final int NONE = -1;

    /** The places, and the ways between them. */
    public interface Graph {
        /** Calls {@link PathSearch#offer} for each place that is one step from this one. */
        void expand(World world, int x, int y);

        boolean isGoal(World world, int x, int y);
    }

    private final int capacity;
    private final int[] xs;
    private final int[] ys;
    private final int[] parents;
    private final int[] ways;
    private final int[] slots;
    private final double[] costs;
    private final boolean[] noReturn;
    private final int[] table;
    private final Frontier frontier;

    private int size;
    private int current;
    private double goalX;
    private double goalY;
    private double budget;
    private int end;

    /** Makes a search that looks at no more than this many places, a power of two. */
    public PathSearch(int capacity) {
        this.capacity = capacity;
        xs = new int[capacity];
        ys = new int[capacity];
        parents = new int[capacity];
        ways = new int[capacity];
        slots = new int[capacity];
        costs = new double[capacity];
        noReturn = new boolean[capacity];
        table = new int[2 * capacity];
        frontier = new Frontier(capacity);
        Arrays.fill(table, NONE);
    }

    /** Sets where the next run heads, and the most that its path may cost. */
    public PathSearch towards(double x, double y, double mostCost) {
        goalX = x;
        goalY = y;
        budget = mostCost;
        return this;
    }

    /** Returns whether a goal was reached. If not, {@link #end} is the nearest place that has a way back. */
    public boolean run(World world, Graph graph, int startX, int startY) {
        clear();
        offer(startX, startY, 0, 0, false);
        end = 0;
        while (!frontier.isEmpty()) {
            current = frontier.take();
            if (graph.isGoal(world, xs[current], ys[current])) {
                end = current;
                return true;
            }
            if (!noReturn[current] && remaining(xs[current], ys[current]) < remaining(xs[end], ys[end])) {
                end = current;
            }
            graph.expand(world, xs[current], ys[current]);
        }
        return false;
    }

    private void clear() {
        for (int place = 0; place < size; place++) {
            table[slots[place]] = NONE;
        }
        size = 0;
        current = NONE;
        frontier.clear();
    }

    /** Whether a step would be of any use. Ask before paying to find out whether it is possible. */
    public boolean wants(int x, int y, double stepCost) {
        int place = table[slot(x, y)];
        double cost = costAfter(stepCost);
        return place == NONE
                ? size < capacity && (size == 0 || cost + remaining(x, y) <= budget)
                : cost < costs[place] && frontier.holds(place);
    }

    /**
     * Offers a step from the place that is being expanded.
     *
     * @param way the graph's own note of how the step is taken
     * @param oneWay whether it cannot be taken back
     */
    public void offer(int x, int y, double stepCost, int way, boolean oneWay) {
        if (!wants(x, y, stepCost)) {
            return;
        }
        int slot = slot(x, y);
        boolean fresh = table[slot] == NONE;
        int place = fresh ? size++ : table[slot];
        table[slot] = place;
        slots[place] = slot;
        xs[place] = x;
        ys[place] = y;
        parents[place] = current;
        ways[place] = way;
        costs[place] = costAfter(stepCost);
        noReturn[place] = oneWay || (current != NONE && noReturn[current]);
        frontier.put(place, costs[place] + remaining(x, y), fresh);
    }

    /** Whether the last run ran out of room, so that there may be a way that it did not find. */
    public boolean wasCutShort() {
        return size == capacity;
    }

    /** The last place of the path. Follow {@link #before} back to the start. */
    public int end() {
        return end;
    }

    public int before(int place) {
        return parents[place];
    }

    public int x(int place) {
        return xs[place];
    }

    public int y(int place) {
        return ys[place];
    }

    public int way(int place) {
        return ways[place];
    }

    private double costAfter(double stepCost) {
        return current == NONE ? 0 : costs[current] + stepCost;
    }

    private double remaining(int x, int y) {
        return Lengths.of(goalX - x, goalY - y);
    }

    private int slot(int x, int y) {
        int mask = table.length - 1;
        int slot = ((x * 0x9E3779B1 + y * 0x85EBCA6B) >>> 15) & mask;
        while (table[slot] != NONE && (xs[table[slot]] != x || ys[table[slot]] != y)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
