package dev.hotcart.testkit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Presses buttons much as a person does: a direction for a while, with jumps of all heights and now and then something else. */
final class RandomPlayer {
    /** These are for menus, or would take a player out of the game. */
    private static final Set<String> UNUSED = Set.of("left", "right", "up", "down", "jump", "join", "pause", "map");

    private static final List<String> USUAL = List.of("attack", "interact", "confirm");
    private static final List<String> ACROSS = List.of("left", "right", "left", "right", "");
    private static final List<String> UPRIGHT = List.of("up", "up", "down", "", "", "");

    private final Random random;
    private final List<String> extras = new ArrayList<>();
    private final int seats;
    private final String[] across;
    private final String[] upright;

    /** In how many of four moves it jumps. One who never does stays on a ladder. */
    private int jumpiness;

    RandomPlayer(Random random, Set<String> actions, int seats) {
        this.random = random;
        this.seats = seats;
        actions.stream().filter(action -> !UNUSED.contains(action)).sorted().forEach(extras::add);
        for (int i = 0; i < 2; i++) {
            USUAL.stream().filter(actions::contains).forEach(extras::add);
        }
        across = new String[seats];
        upright = new String[seats];
        turn();
    }

    /** Picks new directions for all, and a new mood. */
    void turn() {
        jumpiness = random.nextInt(4);
        for (int seat = 0; seat < seats; seat++) {
            across[seat] = any(ACROSS);
            upright[seat] = any(UPRIGHT);
        }
    }

    /**
     * The input of each of the next few ticks.
     *
     * @param together whether every seat does as the first does
     */
    List<List<String>> move(boolean together) {
        List<String> steering = new ArrayList<>();
        List<String> all = new ArrayList<>();
        List<String> buttons = List.of();
        for (int seat = 0; seat < seats; seat++) {
            int own = together ? 0 : seat;
            if (own == seat) {
                across[own] = random.nextInt(5) == 0 ? any(ACROSS) : across[own];
                upright[own] = random.nextInt(5) == 0 ? any(UPRIGHT) : upright[own];
                buttons = List.of(
                        random.nextInt(4) < jumpiness ? "jump" : "",
                        random.nextInt(3) == 0 && !extras.isEmpty() ? any(extras) : "");
            }
            String prefix = seat == 0 ? "" : (seat + 1) + ":";
            Stream.of(across[own], upright[own])
                    .filter(word -> !word.isEmpty())
                    .forEach(word -> steering.add(prefix + word));
            buttons.stream().filter(word -> !word.isEmpty()).forEach(word -> all.add(prefix + word));
        }
        all.addAll(steering);
        List<List<String>> ticks = new ArrayList<>(Collections.nCopies(
                2 + random.nextInt(28), all.stream().sorted().toList()));
        // The buttons come up for a tick, so that the next move presses them anew.
        ticks.add(steering.stream().sorted().toList());
        return ticks;
    }

    private String any(List<String> words) {
        return words.get(random.nextInt(words.size()));
    }
}
