package dev.hotcart.testkit;

import dev.hotcart.api.World;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.script.Terminal;
import dev.hotcart.runtime.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a playthrough proves: the places from which the game can be finished, and with what. Its ticks count from 0. */
final class Trail {
    private static final int TICKS_BETWEEN_CAMPS = 90;

    private final Forks forks;
    private final Set<String> items;
    private final List<List<String>> inputs = new ArrayList<>();
    private final List<Camp> camps = new ArrayList<>();
    private final Map<Forks.Cell, List<Visit>> visits = new HashMap<>();
    private Set<String> equipment = Set.of();

    /** A moment of the playthrough at which a player stood on the ground, free to act. */
    record Camp(int tick, Forks.Moment moment, String level, Forks.Spot spot, List<String> providers) {}

    private record Visit(int tick, Set<String> equipment) {}

    /** A trail that is only the place where the players come to stand. */
    Trail(TestGame game, Set<String> items) {
        this.forks = new Forks(game);
        this.items = items;
        for (int tick = 0; camps.isEmpty() && tick < 60 * World.TICKS_PER_SECOND; tick++) {
            forks.tick(tick % 2 == 1 && forks.isInAScene() ? List.of("back", "confirm") : List.of());
            note();
        }
        forks.handBack();
    }

    /** Plays a script, a tick at a time. */
    Trail(TestGame game, Set<String> items, Path script) {
        this.forks = new Forks(game);
        this.items = items;
        Terminal terminal = Terminal.of(Disk.folderOf(script), line -> {});
        for (String line : Disk.text(new FileAsset(script)).lines().toList()) {
            List<String> words = new ArrayList<>(Words.split(line));
            boolean plays = words.size() > 1
                    && List.of("hold", "wait").contains(words.get(0))
                    && words.get(words.size() - 1).matches("\\d+");
            int ticks = plays ? Integer.parseInt(words.set(words.size() - 1, "1")) : 1;
            for (int i = 0; i < ticks; i++) {
                long before = forks.world().tick();
                game.engine().run(words, terminal);
                if (forks.world().tick() == before + 1) {
                    note();
                }
            }
        }
    }

    private void note() {
        int tick = inputs.size();
        inputs.add(forks.input());
        List<Forks.Spot> standing =
                forks.spots().stream().filter(Forks.Spot::grounded).toList();
        boolean due = camps.isEmpty() || tick - camps.get(camps.size() - 1).tick() >= TICKS_BETWEEN_CAMPS;
        if (due || tick % 10 == 0) {
            equipment = forks.equipment(items);
        }
        for (Forks.Spot spot : standing) {
            visits.computeIfAbsent(spot.cell(), cell -> new ArrayList<>()).add(new Visit(tick, equipment));
        }
        if (due && !standing.isEmpty() && !forks.isInAScene()) {
            camps.add(new Camp(
                    tick,
                    forks.keep(),
                    forks.level(),
                    standing.get(0),
                    forks.world().providers().chosen()));
        }
    }

    Forks forks() {
        return forks;
    }

    List<Camp> camps() {
        if (camps.isEmpty()) {
            throw new AssertionError("No player ever stood on the ground outside a scene; start a level first");
        }
        return camps;
    }

    /** What the playthrough held in the ticks after one, for at most so many. */
    List<List<String>> inputsAfter(int tick, int most) {
        return inputs.subList(tick + 1, Math.min(inputs.size(), tick + 1 + most));
    }

    /** Whether the playthrough stood here at a tick or later, with nothing that the players lack now. */
    boolean leadsOn(Forks.Cell cell, int tick) {
        List<Visit> here = visits.getOrDefault(cell, List.of());
        if (here.isEmpty() || here.get(here.size() - 1).tick() < tick || forks.isInAScene()) {
            return false;
        }
        Set<String> held = forks.equipment(items);
        return here.stream().anyMatch(visit -> visit.tick() >= tick && held.containsAll(visit.equipment()));
    }

    /** The last time before a tick that the playthrough stood here, or -1. */
    int lastVisit(Forks.Cell cell, int before) {
        return visits.getOrDefault(cell, List.of()).stream()
                .mapToInt(Visit::tick)
                .filter(tick -> tick < before)
                .max()
                .orElse(-1);
    }
}
