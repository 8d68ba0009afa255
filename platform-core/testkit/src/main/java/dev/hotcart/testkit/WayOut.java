package dev.hotcart.testkit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/**
 * Looks for any play that takes the players from the present world back to a {@link Trail}, no further back than the camp at which they
 * left it. It keeps the world at each new place that it reaches, and plays on from those that promise most or were tried least.
 */
final class WayOut {
    private static final int MOVES = 8;
    private static final int LONGEST_IMITATION = 240;

    /** How many camps ahead count as somewhere to head for. */
    private static final int SIGNPOSTS = 30;

    private final Trail trail;
    private final Forks forks;
    private final Trail.Camp camp;
    private final Random random;
    private final RandomPlayer player;
    private final List<Forks.Spot> signposts;
    private final Map<Forks.Cell, Foothold> reached = new LinkedHashMap<>();
    private final List<Foothold> footholds = new ArrayList<>();
    private List<Forks.Cell> earlier = List.of();

    private static final class Foothold {
        Forks.Moment moment;
        int deeds;
        int tries;
        double distance;

        /** When the playthrough last stood here before the camp, or -1. */
        int visit = -1;

        Foothold(Forks.Moment moment) {
            this.moment = moment;
        }
    }

    WayOut(Trail trail, Trail.Camp camp, Random random, RandomPlayer player) {
        this.trail = trail;
        this.forks = trail.forks();
        this.camp = camp;
        this.random = random;
        this.player = player;
        signposts = trail.camps().stream()
                .filter(later -> later.tick() >= camp.tick() && later.level().equals(camp.level()))
                .limit(SIGNPOSTS)
                .map(Trail.Camp::spot)
                .toList();
    }

    /** Returns whether it found one within so many ticks of trying. */
    boolean find(long patience) {
        long end = forks.ticks() + patience;
        Foothold start = new Foothold(forks.keep());
        start.distance = Double.MAX_VALUE / 2;
        footholds.add(start);
        while (forks.ticks() < end) {
            int plan = random.nextInt(3);
            Foothold from = switch (plan) {
                case 0 -> best(foothold -> foothold.tries + random.nextDouble());
                case 1 -> best(foothold -> foothold.distance + 24.0 * foothold.tries);
                default ->
                    best(foothold ->
                            foothold.visit < 0 ? 1e9 + foothold.tries : 20.0 * foothold.tries - foothold.visit);
            };
            from.tries++;
            if (tryFrom(from, plan == 2 && from.visit >= 0)) {
                return true;
            }
        }
        return false;
    }

    /** How many places it has been to. */
    int places() {
        return reached.size();
    }

    private Foothold best(ToDoubleFunction<Foothold> cost) {
        Foothold best = footholds.get(0);
        double least = Double.MAX_VALUE;
        for (Foothold foothold : footholds) {
            double own = cost.applyAsDouble(foothold);
            best = own < least ? foothold : best;
            least = Math.min(least, own);
        }
        return best;
    }

    /** @param imitates whether to begin by pressing what the playthrough pressed from here */
    private boolean tryFrom(Foothold from, boolean imitates) {
        forks.goTo(from.moment);
        earlier = forks.spots().stream().map(Forks.Spot::cell).toList();
        if (imitates) {
            List<List<String>> inputs =
                    trail.inputsAfter(Math.max(0, from.visit - random.nextInt(8)), random.nextInt(LONGEST_IMITATION));
            for (int tick = 0; tick < inputs.size(); tick += 12) {
                if (play(inputs.subList(tick, Math.min(inputs.size(), tick + 12)))) {
                    return true;
                }
            }
        }
        player.turn();
        boolean together = random.nextInt(4) > 0;
        // Dying may be the way out, so a try does not end while all lie dead.
        for (int move = 0; move < MOVES || (forks.spots().isEmpty() && move < 4 * MOVES); move++) {
            if (play(player.move(together))) {
                return true;
            }
        }
        return false;
    }

    private boolean play(List<List<String>> inputs) {
        for (List<String> input : inputs) {
            forks.tick(input);
            List<Forks.Cell> cells =
                    forks.spots().stream().map(Forks.Spot::cell).toList();
            // They must come to the place, and not just be there, to show that they can still move.
            if (!forks.level().equals(camp.level())
                    || cells.stream().anyMatch(cell -> !earlier.contains(cell) && trail.leadsOn(cell, camp.tick()))) {
                return true;
            }
            earlier = cells;
        }
        forks.spots().forEach(this::note);
        return false;
    }

    /** A place is worth a new start if more has been done on the way, since a door may now be open. */
    private void note(Forks.Spot spot) {
        Foothold known = reached.get(spot.cell());
        int deeds = forks.deeds();
        if (known == null) {
            Foothold foothold = new Foothold(forks.keep());
            foothold.deeds = deeds;
            foothold.distance =
                    signposts.stream().mapToDouble(spot::distanceTo).min().orElseThrow();
            foothold.visit = trail.lastVisit(spot.cell(), camp.tick());
            // Much of the air is over a pit.
            foothold.tries = spot.grounded() ? 0 : 2;
            reached.put(spot.cell(), foothold);
            footholds.add(foothold);
        } else if (deeds > known.deeds || (deeds == known.deeds && known.tries > 3 && random.nextInt(8) == 0)) {
            // Now and then another speed or another moment is tried too.
            known.tries = deeds > known.deeds ? 0 : known.tries;
            known.moment = forks.keep();
            known.deeds = deeds;
        }
    }
}
