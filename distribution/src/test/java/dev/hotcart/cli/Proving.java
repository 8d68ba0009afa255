package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Playthrough;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the two tables share: an add-on with an enemy and a weapon of its own, a referee, and the page that shows them. */
final class Proving {
    static final int FLOOR = Playthrough.FLOOR;
    static final List<String> PROVIDERS = List.of("arcade", "momentum");
    static final String NOTHING = "-";

    /** It knows nothing of blows or surroundings. */
    private static final TestBundle STRANGER = new TestBundle("stranger")
            .asset(
                    "weapons/wand.toml",
                    "type = 'magic'\nsheet = 'sword'\nframes = [{ ticks = 8, box = [8, -30, 40, 16] }]")
            .registering("""
            registry.kind("slime", (world, spawn) -> {
                SpawnBody.fixed(world, spawn, 20, 20);
                world.add(spawn.entity(), new Weight());
                world.add(spawn.entity(), Health.of(5));
                world.add(spawn.entity(), new Hazard());
            });
            """);

    private static final TestBundle REFEREE =
            new TestBundle("referee").declaring("""
            public static final class Bout {
                public Entity it = Entity.NONE;
                public int health;
                public boolean pinned;
                public boolean seeksWeapon;
                public double x;
                public double y;
                public int sinceBlow = -1;
                public String outcome = "-";
                public boolean harmed;
                public double lowest = -1e9;
                public double rise;
                public double drift;
                public int falling;
            }

            static void bring(World world, Bout bout, double x, double y) {
                bout.pinned = true;
                bout.x = x;
                bout.y = y;
                world.get(bout.it, Body.class).teleport(x, y);
            }

            static int health(World world, Entity entity) {
                return world.has(entity, Health.class) ? world.get(entity, Health.class).points : 0;
            }

            static void judge(World world, Bout bout) {
                Body body = world.find(bout.it, Body.class);
                bout.harmed |= body == null || health(world, bout.it) < bout.health || world.has(bout.it, Dying.class);
                if (body != null) {
                    bout.lowest = Math.max(bout.lowest, body.bottom());
                    bout.rise = Math.max(bout.rise, bout.lowest - body.bottom());
                    bout.drift = Math.max(bout.drift, Math.abs(body.x - bout.x));
                    bout.falling += body.grounded ? 0 : 1;
                }
                if (bout.sinceBlow >= 0 && bout.sinceBlow++ < 4) {
                    boolean complete = world.has(bout.it, Signal.class) && world.get(bout.it, Signal.class).complete;
                    String effect = bout.harmed || complete ? "hit" : body.stance == Stance.ROLLING ? "rolls" : "resists";
                    bout.outcome = effect + (health(world, Player.in(world)) < 3 ? " but hurts" : "");
                }
            }
            """).registering("""
            registry.singleton(Bout.class, Scope.WORLD);
            registry.edit("follow THING", (world, call) -> {
                Bout bout = world.singleton(Bout.class);
                bout.it = call.entity(0);
                bout.health = health(world, bout.it);
                bout.x = world.get(bout.it, Body.class).x;
            });
            registry.edit("bring ACROSS DOWN", (world, call) -> {
                Bout bout = world.singleton(Bout.class);
                Body player = world.get(Player.in(world), Body.class);
                Body body = world.get(bout.it, Body.class);
                bring(world, bout, player.x + call.integer(0) * (player.halfWidth + body.halfWidth + 3), call.integer(1) == 0
                        ? Math.floor(player.bottom()) - body.halfHeight
                        : player.y + call.integer(1) * (player.halfHeight + body.halfHeight + 3));
            });
            registry.edit("wield WEAPON", (world, call) -> {
                world.singleton(Bout.class).seeksWeapon = true;
                world.emit(new Attack(Player.in(world), call.text(0)));
            });
            registry.edit("bowl THING", (world, call) -> world.run(new Damage(call.entity(0), Player.in(world), DamageTypes.ROLL, 1)
                    .by(Damage.Means.BODY, Player.in(world), Direction.RIGHT)));
            registry.edit("set-off THING", (world, call) -> Signal.activate(world, call.entity(0)));
            registry.alias("role", (world, entity) -> (Targets.includes(world, entity) ? " target" : "")
                    + (world.has(entity, Weight.class) ? " heavy" : "")
                    + (world.has(entity, Health.class) ? " mortal" : "")
                    + (world.has(entity, Hazard.class) && !world.has(entity, Health.class)
                            ? world.get(entity, Hazard.class).enabled ? " hazard" : " hazard waiting"
                            : "")
                    + ".");
            registry.system("pin", Phase.THINK, world -> {
                Bout bout = world.singleton(Bout.class);
                if (bout.pinned && world.exists(bout.it)) {
                    bring(world, bout, bout.x, bout.y);
                }
            }).after("objects.hover");
            registry.system("meetWeapon", Phase.CONTACT, Hitbox.class, Body.class, (world, entity, hitbox, box) -> {
                Bout bout = world.singleton(Bout.class);
                if (bout.seeksWeapon && hitbox.enabled && box.x > world.get(Player.in(world), Body.class).right()) {
                    bout.seeksWeapon = false;
                    Body body = world.get(bout.it, Body.class);
                    bring(world, bout, box.x + 2 + body.halfWidth, Math.min(box.y, 240 - body.halfHeight));
                }
            }).after("weapons.followHand");
            registry.link("notice", Damage.class, (world, damage, next) -> {
                next.pass();
                Bout bout = world.singleton(Bout.class);
                if (damage.target.equals(bout.it) && !damage.missed && bout.sinceBlow < 0) {
                    bout.sinceBlow = 0;
                }
            }).first().before("basics.invulnerability");
            registry.system("judge", Phase.SETTLE, world -> judge(world, world.singleton(Bout.class)));
            """);

    private Proving() {}

    /** Installs the add-ons, and returns what each registered kind is, such as a target or a hazard. */
    static Map<String, String> roles(TestGame game) {
        game.swap(STRANGER);
        game.swap(REFEREE);
        Map<String, String> roles = new TreeMap<>();
        List<String> kinds = game.engine().game().simulation().schedule().kinds().directory().names().stream()
                .filter(kind -> !kind.equals("player"))
                .toList();
        for (String kind : kinds) {
            game.level(Playthrough.yard(100).point(kind, 400, FLOOR).named("it"));
            roles.put(kind, game.text("it.role"));
        }
        return roles;
    }

    static List<String> having(Map<String, String> roles, String role) {
        return roles.keySet().stream()
                .filter(kind -> roles.get(kind).contains(role))
                .toList();
    }

    /** Adds a thing that stands still, facing left, and notices nobody. */
    static TestLevel withCalm(TestLevel level, String kind, String name, double x, double y) {
        return level.point(kind, x, y)
                .named(name)
                .with("facing", "left")
                .with("speed", 0)
                .with("range", 0)
                .with("patrol", 0)
                .with("hearing", 0)
                .with("threshold", 1000);
    }

    /** One cell for both providers, with a stroke between them where they differ. */
    static String cell(List<String> outcomes) {
        return outcomes.stream().distinct().collect(Collectors.joining("/"));
    }

    static void assertIsInTheDocs(String corner, List<String> columns, Map<String, List<String>> rows)
            throws IOException {
        StringBuilder table = new StringBuilder("| " + corner + " | " + String.join(" | ", columns) + " |\n");
        table.append("| --- ".repeat(columns.size() + 1)).append("|\n");
        rows.forEach((name, cells) -> table.append("| " + name + " | " + String.join(" | ", cells) + " |\n"));
        String page = Files.readString(Path.of("../docs/blows.md")).replace("\r\n", "\n");
        assertThat(page.contains(table + "\n"))
                .as("docs/blows.md has this table:%n%s", table)
                .isTrue();
    }
}
