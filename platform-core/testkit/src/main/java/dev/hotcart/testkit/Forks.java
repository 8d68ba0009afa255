package dev.hotcart.testkit;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Inspection;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.level.Atlas;
import dev.hotcart.api.level.Box;
import dev.hotcart.level.TiledMap;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.world.Simulation;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays a game's world alone, with no view and no history, from any moment that has been kept. */
final class Forks {
    private static final String BASICS = "dev.hotcart.basics.api.";

    private final TestGame test;
    private final Game game;
    private final Simulation simulation;
    private final Class<?> player;
    private final Class<?> body;
    private final Class<?> dying;
    private final Class<?> signal;

    private final Field x;
    private final Field y;

    private final Field halfHeight;
    private final Field grounded;
    private final Field complete;
    private long ticks;

    /** A world that can be gone back to. */
    record Moment(Snapshot world, TiledMap level, Schedule schedule) {}

    /** Where a living player's feet are, in a map and in the pixels of its world. */
    record Spot(String map, double x, double y, double worldX, double worldY, boolean grounded) {
        private static final int CELL = 16;

        Cell cell() {
            // Half a cell up, so that the usual floor is not on the line between two.
            return new Cell(map, (int) Math.floor(x / CELL), (int) Math.floor(y / CELL - 0.5), grounded);
        }

        double distanceTo(Spot other) {
            return Math.abs(worldX - other.worldX) + Math.abs(worldY - other.worldY);
        }

        @Override
        public String toString() {
            return map.replaceFirst(".*[/\\\\]", "") + " (" + Math.round(x) + ", " + Math.round(y) + ")";
        }
    }

    /** Spots that count as one place. */
    record Cell(String map, int column, int row, boolean grounded) {}

    Forks(TestGame test) {
        this.test = test;
        game = test.engine().game();
        simulation = game.simulation();
        player = component("actor.Player");
        body = component("actor.Body");
        dying = component("life.Dying");
        signal = component("signal.Signal");

        try {
            x = body.getField("x");
            y = body.getField("y");

            halfHeight = body.getField("halfHeight");
            grounded = body.getField("grounded");
            complete = signal.getField("complete");
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The bundles have their own copy of each class. */
    private Class<?> component(String name) {
        return simulation.state().tables().stream()
                .<Class<?>>flatMap(table -> Stream.ofNullable(table.type().type()))
                .filter(type -> type.getName().equals(BASICS + name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The game must have the bundle basics"));
    }

    World world() {
        return simulation.world();
    }

    /** How many ticks have been played here. */
    long ticks() {
        return ticks;
    }

    Moment keep() {
        return new Moment(Snapshot.of(simulation.state()), simulation.level(), simulation.schedule());
    }

    void goTo(Moment moment) {
        simulation.restore(moment.world(), moment.level(), moment.schedule());
        simulation.watched().clear();
    }

    void tick(List<String> actions) {
        ticks++;
        simulation.tick(actions);
        travel();
    }

    void edit(Runnable change) {
        simulation.edit(change);
        travel();
    }

    private void travel() {
        Runnable journey = simulation.takeJourney();
        if (journey != null) {
            journey.run();
            simulation.takeWarnings();
        }
        simulation.watched().clear();
    }

    /** Lets scripts go on from the world as it is now. */
    void handBack() {
        game.timeline().noteForeignChange();
    }

    /** The input of the latest tick. */
    List<String> input() {
        return List.copyOf(simulation.input());
    }

    /** The world that the present map lies in, or else the map. */
    String level() {
        return world().atlas().here() == null
                ? world().level().file().name()
                : world().atlas().world();
    }

    List<Entity> players() {
        Store<?> store = world().store(player);
        return IntStream.range(0, store.size()).mapToObj(store::entity).toList();
    }

    boolean isDead(Entity entity) {
        return world().has(entity, dying);
    }

    List<Spot> spots() {
        Atlas.Place here = world().atlas().here();
        Box place = here == null ? new Box(0, 0, 0, 0) : here.box();
        String map = world().level().file().name();
        List<Spot> spots = new ArrayList<>();
        for (Entity entity : players()) {
            Object own = world().find(entity, body);
            if (own != null && !isDead(entity)) {
                double across = (double) read(x, own);
                double feet = (double) read(y, own) + (double) read(halfHeight, own);
                spots.add(new Spot(
                        map, across, feet, place.left() + across, place.top() + feet, (boolean) read(grounded, own)));
            }
        }
        return spots;
    }

    /** How many things in this map have been pressed, opened, taken or otherwise completed. */
    int deeds() {
        Store<?> signals = world().store(signal);
        return (int) IntStream.range(0, signals.size())
                .filter(index -> (boolean) read(complete, signals.at(index)))
                .count();
    }

    private static Object read(Field field, Object component) {
        try {
            return field.get(component);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A value as {@code get} prints it, or nothing if this game has no such value. */
    Optional<String> value(String path) {
        try {
            return Optional.of(game.view().inspection().value(path));
        } catch (Problem absent) {
            return Optional.empty();
        }
    }

    boolean isInAScene() {
        return value("scene.name").filter(name -> !name.equals("none")).isPresent();
    }

    /** The abilities that any player has, and those of some items that any carries. */
    Set<String> equipment(Set<String> items) {
        Set<String> equipment = new TreeSet<>();
        List<Inspection.AbilityInfo> abilities = game.view().inspection().abilities();
        for (Entity entity : players()) {
            abilities.stream()
                    .filter(ability -> !ability.on() && world().can(entity, ability.name()))
                    .forEach(ability -> equipment.add(ability.name()));
            Stream.of(value(entity + ".items").orElse("").split(","))
                    .map(stack -> stack.replaceFirst(":\\d+$", ""))
                    .filter(items::contains)
                    .forEach(equipment::add);
        }
        return equipment;
    }

    /** A game over is no way out of a trap, so there is none. */
    void grantLives() {
        handBack();
        for (Entity entity : players()) {
            value(entity + ".lives")
                    .filter(lives -> !lives.equals("0"))
                    .ifPresent(lives -> test.run("set " + entity + ".lives 99"));
        }
    }

    Set<String> actions() {
        return game.view().bindings().keySet();
    }
}
