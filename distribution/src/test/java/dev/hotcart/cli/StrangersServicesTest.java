package dev.hotcart.cli;

import static dev.hotcart.testkit.Playthrough.FLOOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.asset.Image;
import dev.hotcart.testkit.Playthrough;
import dev.hotcart.testkit.RecordingCanvas;
import dev.hotcart.testkit.RecordingCanvas.Mark;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import dev.hotcart.testkit.TestSound;
import dev.hotcart.ui.api.Palette;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A stranger's provider of each service takes over in mid-play, shipped bundles obey it, and the default comes back. */
class StrangersServicesTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    private int rooms;

    /**
     * One service's trial.
     *
     * @param signs each is true while, and only while, a shipped bundle obeys the stranger
     */
    private record Trial(String provider, List<BooleanSupplier> signs) {
        Trial(String provider, BooleanSupplier... signs) {
            this(provider, List.of(signs));
        }
    }

    /** The player stands behind a guard, in front of a dummy and beside a platform. */
    private void begin() {
        game.run("menu none", "enable fonts");
        game.level(Playthrough.yard(240)
                .point("guard", 320, FLOOR)
                .point("vent", 600, FLOOR)
                .point("dummy", 30, FLOOR)
                .point("crate", 150, FLOOR)
                .box("platform", 700, 200, 64, 8)
                .with("dx", 100));
        game.run("wait 5");
    }

    private boolean prints(String expected, String... script) {
        return game.run(script).equals(expected);
    }

    private boolean isUnseen() {
        return prints("false", "set player.x 380", "wait 1", "get guard.sees");
    }

    private List<Mark> picture(String... script) {
        game.run(script);
        game.run("wait 15");
        RecordingCanvas canvas = new RecordingCanvas(384, 216);
        game.draw(canvas, 1);
        return canvas.marks();
    }

    private String words(String... script) {
        return picture(script).stream().map(Mark::words).collect(Collectors.joining());
    }

    private Map<String, Trial> trialsOfTheWorld() {
        return Map.of(
                "Terrain",
                new Trial(
                        """
                        new Terrain() {
                            public boolean sense(World world, Sensor sensor) { sensor.distance = sensor.reach; return false; }
                            public boolean cast(World world, Ray ray) { ray.x = ray.fromX; ray.y = ray.fromY; return true; }
                            public boolean isBlocked(World world, Entity entity, Body body) { return false; }
                            public void move(World world, Move move) { move.hitWall = false; move.hitCeiling = false; }
                        }""",
                        () -> prints("240", "hold left 10", "get player.x"),
                        () -> prints("100", "set crate.y 100", "wait 10", "get crate.y"),
                        this::isUnseen),
                "Space",
                new Trial(
                        """
                        new Space() {
                            public List<Entity> inBox(World w, Class<?> c, double l, double t, double r, double b, List<Entity> found) { found.clear(); return found; }
                            public List<Entity> inCircle(World w, Class<?> c, double x, double y, double r, List<Entity> found) { found.clear(); return found; }
                            public Entity nearest(World w, Class<?> c, double x, double y, double r, Entity except) { return Entity.NONE; }
                        }""",
                        () -> prints("true", "set player.x 600", "wait 10", "get player.grounded"),
                        () -> prints("10", "set player.x 50", "hold attack 20", "get dummy.health"),
                        () -> prints("220", "set player.x 150", "set player.y 180", "wait 30", "get player.y"),
                        () -> prints("idle", "hold attack 5", "get guard.state")),
                "Lighting",
                new Trial("(world, x, y) -> 7", this::isUnseen, () -> prints("7", "get player.light")),
                "Acoustics",
                new Trial("(world, x1, y1, x2, y2) -> 1", () -> prints("idle", "hold attack 5", "get guard.state")),
                "Pathfinding",
                new Trial(
                        "(world, query) -> query.waypoints.add(new Waypoint(500, query.y, Waypoint.Way.WALK))",
                        () -> Double.parseDouble(game.run("hold attack 30", "get guard.x")) > 330,
                        () -> Double.parseDouble(game.run("use overhead", "wait 2", "hold attack 30", "get guard.x"))
                                > 330),
                "Items",
                new Trial(
                        "name -> new Item(name, name, \"\", \"items\", \"key\", 500, false, 0)",
                        () -> game.run("try give key 400", "get player.items").endsWith("key:400")),
                "Scenes",
                new Trial("""
                        new dev.hotcart.basics.api.scene.Scenes() {
                            public boolean canPlay(String name) { return false; }
                            public List<String> mistakesIn(World world, String name) { return List.of("a stranger objects"); }
                        }""", () -> {
                    int before = game.log().size();
                    game.level(Playthrough.yard(100).point("scene", 500, FLOOR).with("scene", "any"));
                    return game.log().stream().skip(before).anyMatch(line -> line.contains("a stranger objects"));
                }),
                "Armoury",
                new Trial("""
                        new Armoury() {
                            public boolean hasWeapon(String name) { return false; }
                            public List<String> prizes() { return List.of(); }
                            public boolean hasLoot(String name) { return false; }
                        }""", () -> {
                    int before = game.log().size();
                    game.level(Playthrough.yard(100).point("knight", 500, FLOOR));
                    return game.log().stream().skip(before).anyMatch(line -> line.contains("spear"));
                }));
    }

    private Map<String, Trial> trialsOfTheView() {
        return Map.of(
                "Sheets",
                        new Trial(
                                """
                        new Sheets() {
                            public void draw(Pen pen, String sheet, String tag, double ticks, double x, double y, Facing facing) { pen.text("<" + sheet + ">", x, y); }
                            public Box bounds(String sheet, String tag) { return new Box(-8, -16, 16, 16); }
                            public int duration(String sheet, String tag) { return 10; }
                        }""",
                                () -> words().contains("<crate>"),
                                () -> words().contains("<hero>"),
                                () -> words().contains("<heart>"),
                                () -> words("hold jump 2").contains("<particles>")),
                "Fonts",
                        new Trial(
                                "name -> dev.hotcart.ui.api.font.Font.builtIn()",
                                () -> words("menu pause").contains("OOpptt")),
                "Strings",
                        new Trial(
                                "(view, key) -> \"Zzz\"",
                                () -> words("disable fonts", "menu pause").contains("ZZzzzz")),
                "Theme",
                        new Trial(
                                "role -> 0xFF123456",
                                () -> picture("menu pause").stream()
                                        .anyMatch(mark -> mark.style().tint() == 0xFF123456)),
                "Voices",
                        new Trial(
                                """
                        new Voices() {
                            public int count() { return 1; }
                            public int choose(Voices.Voice wanted, List<Voices.Voice> voices, int last) { return -1; }
                        }""",
                                () -> TestSound.during(game, "wait 90", "hold jump 10")
                                                .between(90, 100)
                                                .peak()
                                        == 0),
                "PcmSource",
                        new Trial(
                                "samples -> Arrays.fill(samples, (short) 16384)",
                                () -> TestSound.during(game, "wait 30")
                                                .between(20, 30)
                                                .level()
                                        > 0.45));
    }

    private Map<String, Trial> trialsOfTheLook() {
        return Map.of(
                "Skins",
                new Trial(
                        """
                        name -> new dev.hotcart.ui.api.Skin(new Image(3, 77, new int[231]),
                                new dev.hotcart.ui.api.Skin.Insets(1, 1, 1, 1), new dev.hotcart.ui.api.Skin.Insets(1, 1, 1, 1), false)""",
                        () -> picture("menu pause").stream()
                                .anyMatch(mark -> mark.picture() != null
                                        && mark.picture().image().height() == 77)),
                "MenuEdits",
                new Trial("""
                        java.util.Optional.of(registry.resource((assets, name) -> new dev.hotcart.ui.api.MenuEdit(assets.data(assets.find(name)))))
                                .<dev.hotcart.ui.api.MenuEdits>map(edits -> () -> java.util.Map.of("pause", edits.get("edit.toml"))).get()""", () -> !words("disable fonts", "menu pause").contains("OOpptt")),
                "Silhouettes",
                new Trial("level -> box -> true", this::sketchesAnEmptyRoomAsSolid));
    }

    /** The sketch is made on another thread, and kept by its map's name. */
    private boolean sketchesAnEmptyRoomAsSolid() {
        String room = "room-" + ++rooms;
        game.write(
                room + ".tmx",
                new TestLevel(20, 12)
                        .solid(0, 160, 320, 32)
                        .point("player", 16, 160)
                        .xml());
        game.level(game.write(room + ".world", "{\"maps\": [{\"fileName\": \"" + room + ".tmx\"}]}"));
        Image walls = Stream.generate(this::picture)
                .limit(2_000)
                .flatMap(List::stream)
                .filter(mark -> mark.style().tint() == Palette.MAP_WALL.standard() && mark.picture() != null)
                .findFirst()
                .orElseThrow()
                .picture()
                .image();
        return walls.pixels()[walls.height() / 2 * walls.width() + walls.width() / 2] >>> 24 == 0xFF;
    }

    @Test
    void shippedBundlesObeyAStrangersProviderOfEveryServiceUntilItGoes() {
        Map<String, Trial> trials = new TreeMap<>(trialsOfTheWorld());
        trials.putAll(trialsOfTheView());
        trials.putAll(trialsOfTheLook());
        List<Class<?>> services = game.engine().game().library().bundles().stream()
                .<Class<?>>flatMap(bundle ->
                        Stream.concat(bundle.services().keySet().stream(), bundle.neutralServices().keySet().stream()))
                .distinct()
                .toList();
        assertThat(services.stream().map(Class::getSimpleName))
                .as("every service that ships has a trial here")
                .containsExactlyInAnyOrderElementsOf(trials.keySet());

        SoftAssertions signs = new SoftAssertions();
        for (Class<?> service : services) {
            Trial trial = trials.get(service.getSimpleName());
            Path jar = game.build(new TestBundle("stranger")
                    .asset("edit.toml", "remove = ['options']")
                    .registering("registry.provide(" + service.getName() + ".class, " + trial.provider() + ");"));
            for (int i = 0; i < trial.signs().size(); i++) {
                String sign = "sign " + (i + 1) + " of " + service.getSimpleName();
                begin();
                game.swap(jar);
                signs.assertThat(trial.signs().get(i).getAsBoolean())
                        .as(sign + ", with the stranger")
                        .isTrue();
                begin();
                game.run("eject stranger");
                signs.assertThat(trial.signs().get(i).getAsBoolean())
                        .as(sign + ", once it has gone")
                        .isFalse();
            }
        }
        signs.assertAll();
    }
}
