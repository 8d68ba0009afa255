package dev.hotcart.powerups;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Replays recordings of the classic game through the real bundles, and compares every tick exactly. */
@EnabledIfSystemProperty(named = "hotcart.data", matches = ".+")
class RecordingsTest extends Stage {
    private static final int START_X = 20_000;
    private static final int FLOOR = 20_000;
    private static final Map<Character, String> ACTIONS =
            Map.of('L', "left", 'R', "right", 'U', "up", 'D', "down", 'J', "jump");

    /** Speeds and positions are in 1/256 px. */
    private record Recording(Map<String, String> start, List<Map<String, String>> rows) {
        static Recording read(Path file) throws IOException {
            List<String> lines = Files.readAllLines(file);
            Map<String, String> start = Stream.of(lines.get(1).split(" ", -1))
                    .filter(word -> word.contains("="))
                    .map(word -> word.split("=", -1))
                    .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
            String[] columns = lines.get(2).split(",", -1);
            return new Recording(
                    start,
                    lines.stream()
                            .skip(3)
                            .map(line -> line.split(",", -1))
                            .map(cells -> IntStream.range(0, columns.length)
                                    .boxed()
                                    .collect(Collectors.toMap(i -> columns[i], i -> cells[i])))
                            .toList());
        }
    }

    @Test
    void everyRecordedStretchMatchesExactly() throws IOException {
        game.swap(new TestBundle("surveying").registering("""
                java.util.function.IntSupplier angle = registry.tunable("angle", -1, -1, 255, "The ground's, if any");
                registry.link("ground", Foothold.class, (world, foothold, next) -> {
                    if (angle.getAsInt() >= 0) {
                        foothold.offer(0, angle.getAsInt(), Entity.NONE);
                    }
                });
                registry.edit("reel", (world, call) -> world.emit(new Hurt(Player.in(world), Entity.NONE, "test")));
                """));
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("hotcart.data"), "momentum"))) {
            List<Path> stretches = files.filter(
                            file -> file.getFileName().toString().matches("\\d.*\\.csv"))
                    .sorted()
                    .toList();
            assertThat(stretches).isNotEmpty().allSatisfy(file -> replay(Recording.read(file)));
        }
    }

    private void replay(Recording recording) {
        begin(recording.start(), recording.rows().get(0));
        boolean angles = recording.start().get("world").equals("angles");
        for (Map<String, String> row :
                recording.rows().subList(1, recording.rows().size())) {
            double x = player("x");
            double y = player("y");
            if (angles) {
                game.run("set surveying.angle " + row.get("angle"));
            }
            flood(row);
            tick(actions(row));

            Map<String, Double> actual = Map.of(
                    "gsp", 256 * player("groundSpeed"),
                    "xsp", 256 * player("vx"),
                    "ysp", 256 * player("vy"),
                    "dx", 256 * (player("x") - x),
                    "dy", 256 * (player("y") - y),
                    "angle", player("angle"),
                    "air", is("grounded") ? 0.0 : 1.0,
                    "roll", is("rolling") ? 1.0 : 0.0,
                    "left", game.text("player.facing").equalsIgnoreCase("left") ? 1.0 : 0.0);
            actual.forEach((column, value) -> {
                if (!row.get(column).isEmpty()) {
                    assertThat(value)
                            .as("%s in frame %s", column, row.get("frame"))
                            .isEqualTo(Double.parseDouble(row.get(column)));
                }
            });
        }
    }

    private void begin(Map<String, String> start, Map<String, String> row) {
        TestLevel level = new TestLevel(2500, 2500)
                .property("movement", "momentum")
                .point("player", START_X, FLOOR)
                .with("facing", isSet(row, "left") ? "left" : "right")
                .box("water", 0, 0, 40_000, 10_000)
                .named("pool");
        game.level(start.get("world").equals("flat") ? level.solid(0, FLOOR, 40_000, 64) : level);
        game.run("set surveying.angle " + (start.get("world").equals("angles") ? row.get("angle") : "-1"));

        // One tick in which the keys go down and do nothing, so that holding them on is no press.
        List<String> abilities = List.of("run", "jump", "spinDash", "crouch");
        abilities.forEach(ability -> game.run("disable " + ability));
        flood(row);
        tick(actions(row));
        abilities.forEach(ability -> game.run("enable " + ability));

        if (isSet(start, "shoes")) {
            game.run("power-up speed-shoes");
        }
        if (!start.get("shield").equals("none")) {
            game.run("power-up " + start.get("shield").replace("lightning", "thunder") + "-shield");
        }
        if (isSet(start, "hurt")) {
            game.run("reel");
        }
        place(start, row);
    }

    private void place(Map<String, String> start, Map<String, String> row) {
        boolean rolling = isSet(row, "roll");
        set("x", START_X + pixels(start, "x_frac"));
        set("y", FLOOR - (rolling ? 15 : 20) + pixels(start, "y_frac"));
        set("groundSpeed", pixels(row, "gsp"));
        if (start.get("world").equals("flat") && !rolling && row.get("gsp").equals(row.get("xsp"))) {
            return;
        }
        // What follows is state that only earlier play could have led to.
        set("stance", rolling ? "rolling" : "standing");
        set("body.halfHeight", rolling ? 15 : 20);
        set("grounded", !isSet(row, "air"));
        set("angle", row.get("angle"));
        set("vx", pixels(row, "xsp"));
        set("vy", pixels(row, "ysp"));
        for (String speed : List.of("gsp", "xsp", "ysp")) {
            set("momentumMotion." + speed, Math.round(256 * pixels(row, speed)));
        }
        set("momentumMotion.jumping", isSet(start, "jumping"));
        set("momentumMotion.rollJump", isSet(start, "rolljump"));
        set("momentumMotion.committed", isSet(start, "rolljump"));
        set("momentumMotion.lockTicks", 0);
    }

    /** Puts the surface well above or below the player. */
    private void flood(Map<String, String> row) {
        game.run("set pool.y " + (player("y") + 5000 + (isSet(row, "wet") ? -100 : 100)));
    }

    private void set(String path, Object value) {
        game.run("set player." + path + " " + value);
    }

    private static boolean isSet(Map<String, String> cells, String name) {
        return cells.get(name).equals("1");
    }

    private static double pixels(Map<String, String> cells, String name) {
        return cells.get(name).isEmpty() ? 0 : Integer.parseInt(cells.get(name)) / 256.0;
    }

    private static String actions(Map<String, String> row) {
        return row.get("keys").chars().mapToObj(key -> ACTIONS.get((char) key)).collect(Collectors.joining(" "));
    }
}
