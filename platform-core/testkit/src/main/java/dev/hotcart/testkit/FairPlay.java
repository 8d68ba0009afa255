package dev.hotcart.testkit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Checks that a level, or a world of maps, is fair: that its checkpoints are safe, and that a player cannot get stuck in it.
 *
 * <pre>{@code
 * game.open(folder);
 * FairPlay fair = FairPlay.along(game, folder.resolve("recordings/cave.script"), "key");
 * fair.assertCheckpointsAreSafe();
 * fair.assertNoSoftLock(1, 20);
 * }</pre>
 *
 * <p>It switches the game's audit off, and leaves the game wherever it last played.
 */
public final class FairPlay {
    private static final int LONGEST_WALK_MOVES = 60;
    private static final int MOST_LOCKS = 3;

    private final TestGame game;
    private final Trail trail;
    private long patience = 300_000;

    private FairPlay(TestGame game, Trail trail) {
        this.game = game;
        this.trail = trail;
    }

    /**
     * Plays a script that finishes the level, to learn the way.
     *
     * @param items those without which the level cannot be finished, such as keys
     */
    public static FairPlay along(TestGame game, Path playthrough, String... items) {
        return new FairPlay(game, new Trail(game.audit(false), Set.of(items), playthrough));
    }

    /** For the present level, with no playthrough. The only place that is known to be good is then the start. */
    public static FairPlay of(TestGame game) {
        return new FairPlay(game, new Trail(game.audit(false), Set.of()));
    }

    /** Sets for how many ticks a way out is looked for, before a player counts as stuck. It is 300,000 at first. */
    public FairPlay patience(long ticks) {
        patience = ticks;
        return this;
    }

    /**
     * Fails unless players who come back to life at any checkpoint, and stand still for ten seconds, are unhurt, still there and wholly
     * in the picture. Returns how many checkpoints there are.
     */
    public int assertCheckpointsAreSafe() {
        game.run("playback on");
        Vigil vigil = new Vigil(game, trail);
        List<String> faults = vigil.keep();
        trail.forks().handBack();
        game.run("playback off");
        if (!faults.isEmpty()) {
            throw new AssertionError("A checkpoint is not safe:\n" + String.join("\n", faults));
        }
        return vigil.watched();
    }

    /**
     * Has random players wander off from moments all along the playthrough, for up to a quarter of a minute each time, and fails if
     * they get stuck. They are stuck if no play can be found, dying included, that takes them out of the level or to ground on which
     * the playthrough stood at that moment or later, with every ability and item that it had there.
     */
    public void assertNoSoftLock(long seed, int walks) {
        List<Trail.Camp> all = trail.camps();
        List<Trail.Camp> camps = all.stream()
                .filter(camp -> camp.level().equals(all.get(0).level()))
                .toList();
        List<String> locks = new ArrayList<>();
        Random seeds = new Random(seed);
        try {
            for (int walk = 0; walk < walks && locks.size() < MOST_LOCKS; walk++) {
                Random random = new Random(seeds.nextLong());
                Trail.Camp camp = camps.get((int) ((walk + random.nextDouble()) * camps.size() / walks));
                wander(camp, random).ifPresent(locks::add);
            }
        } finally {
            trail.forks().handBack();
        }
        if (!locks.isEmpty()) {
            throw new AssertionError("The random player of seed " + seed + " is stuck:\n" + String.join("\n", locks));
        }
    }

    /** Returns the story of the walk if it ends in a trap. */
    private Optional<String> wander(Trail.Camp camp, Random random) {
        Forks forks = trail.forks();
        forks.goTo(camp.moment());
        forks.grantLives();
        RandomPlayer player = new RandomPlayer(
                random, forks.actions(), forks.world().seating().seats());
        boolean together = random.nextBoolean();
        for (int move = random.nextInt(LONGEST_WALK_MOVES - 5); move < LONGEST_WALK_MOVES; move++) {
            player.move(together).forEach(forks::tick);
            if (!forks.level().equals(camp.level())) {
                return Optional.empty();
            }
        }
        List<Forks.Spot> spots = forks.spots();
        WayOut search = new WayOut(trail, camp, random, player);
        return search.find(patience)
                ? Optional.empty()
                : Optional.of(
                        (spots.isEmpty() ? "after a death" : "at " + spots.get(0)) + ", having left the playthrough at "
                                + camp.spot() + " in its tick " + camp.tick() + "; " + search.places()
                                + " places could be reached, and none leads on");
    }
}
