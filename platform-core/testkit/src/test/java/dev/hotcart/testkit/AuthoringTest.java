package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the API does so that an author need not write it. */
class AuthoringTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void aSystemRunsForEntitiesThatHaveAllItsComponentsHoweverMany() {
        game.swap(new TestBundle("many").declaring("""
                public record A() {} public record B() {} public record C() {} public record D() {} public record E() {}
                public static final class Seen { public int three; public int four; public int five; public int looped; }
                """).registering("""
                List<Object> all = List.of(new A(), new B(), new C(), new D(), new E());
                all.forEach(each -> registry.component(each.getClass()));
                registry.singleton(Seen.class, Scope.WORLD);
                registry.edit("make COUNT", (world, call) -> {
                    Entity entity = world.spawn();
                    all.subList(0, call.integer(0)).forEach(each -> world.add(entity, each));
                });
                registry.system("three", Phase.THINK, A.class, B.class, C.class, (world, entity, a, b, c) -> world.singleton(Seen.class).three++);
                registry.system("four", Phase.THINK, A.class, B.class, C.class, D.class, (world, entity, a, b, c, d) -> world.singleton(Seen.class).four++);
                registry.system("five", Phase.THINK, List.of(A.class, B.class, C.class, D.class, E.class), (world, entity) -> world.singleton(Seen.class).five++);
                registry.system("loop", Phase.THINK, world -> {
                    for (B b : world.store(B.class)) { world.singleton(Seen.class).looped++; }
                    world.store(E.class).forEach((entity, e) -> world.singleton(Seen.class).looped += 10 * entity.index());
                });
                """));

        assertThat(game.run(
                        "make 2",
                        "make 3",
                        "make 4",
                        "make 5",
                        "wait 1",
                        "get seen.three seen.four seen.five seen.looped"))
                .isEqualTo("3 2 1 34");
    }

    @Test
    void mapsAreHashedRewoundSavedSwappedAndSetLikeAnyField() {
        TestBundle maps = Addons.box(
                        "public enum Side { LEFT, RIGHT } public Map<String, Integer> counts = new HashMap<>(); public Map<Side, List<Double>> sides = new TreeMap<>(); public Map<Entity, String> notes = new TreeMap<>(); public Map<Integer, Boolean> flags = new TreeMap<>();")
                .registering("""
                registry.system("fill", Phase.THINK, world -> {
                    Box held = world.singleton(Box.class);
                    held.counts.merge("key" + world.tick() % 2, 1, Integer::sum);
                    held.sides.computeIfAbsent(Box.Side.RIGHT, side -> new ArrayList<>()).add(0.5);
                    held.notes.put(world.spawn(), "seen");
                    held.flags.put((int) world.tick() * 5, true);
                });
                """);
        Path jar = game.swap(maps);
        String hash = game.run("wait 3", "save slot.save", "hash");

        assertThat(game.run("get box.counts box.sides.RIGHT.2 box.flags.10")).isEqualTo("{key0=2,key1=1} 0.5 true");
        assertThat(game.run("wait 70", "rewind 70", "hash")).isEqualTo(hash);
        assertThat(game.run("set box.counts.key1 9", "get box.counts.key1")).isEqualTo("9");
        game.run("load slot.save", "eject boxes");
        game.swap(jar);
        assertThat(game.hash()).isEqualTo(hash);
    }

    @Test
    void spawnTakesPropertiesAndRefusesWrongOnes() {
        game.swap(new TestBundle("mines")
                .declaring(
                        "public enum Fuse { SHORT, VERY_LONG } public record Mine(int power, Fuse fuse, Entity owner) {}")
                .registering("""
                var power = Property.integer("power", 1, 0, 9);
                var fuse = Property.choice("fuse", Fuse.SHORT);
                var owner = Property.object("owner");
                registry.component(Mine.class);
                registry.kind("mine", (world, spawn) -> world.add(spawn.entity(), new Mine(spawn.get(power), spawn.get(fuse), spawn.entity(owner)))).with(power, fuse, owner);
                registry.edit("pair", (world, call) -> {
                    Entity first = world.spawn("mine", 0, 0, Map.of("name", "first"));
                    world.spawn("mine", 0, 0, Map.of("name", "second", "power", 7, "fuse", Fuse.VERY_LONG, "owner", first));
                });
                registry.edit("lay KEY VALUE", (world, call) -> world.spawn("mine", 0, 0, Map.of(call.text(0), call.text(1))));
                """));

        assertThat(game.run("pair", "get first.mine.power second.mine.power second.mine.fuse second.mine.owner"))
                .isEqualTo("1 7 very-long first");
        assertThat(game.failure("lay power 10")).contains("\"power\" is \"10\"", "from 0 to 9");
        assertThat(game.failure("lay powr 1")).contains("no property \"powr\"; did you mean \"power\"?");
    }

    @Test
    void aCheckRefusesWhatSetWouldPutInData() {
        game.swap(Addons.box("public int level = 1;").registering("""
                registry.check(Box.class, (world, value) -> { if (value.level > 3) { throw new Problem("3 is the most"); } });
                """));

        assertThat(game.failure("set box.level 2", "set box.level 4")).contains("3 is the most");
        assertThat(game.number("box.level")).isEqualTo(2);
    }
}
