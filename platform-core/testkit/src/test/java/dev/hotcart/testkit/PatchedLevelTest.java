package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.runtime.game.PlayerSlots;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PatchedLevelTest {
    private static final TestBundle THINGS =
            new TestBundle("things").declaring("""
            public static final class Spot { public double x; public int worth; public Entity friend = Entity.NONE; }
            public static final class Pace { public int ticks; }
            public static final class Tally { public int things; }
            """).registering("""
            var worth = Property.integer("worth", 1);
            var friend = Property.object("friend");
            registry.component(Spot.class);
            registry.component(Pace.class);
            registry.singleton(Tally.class, Scope.WORLD);
            java.util.function.BiConsumer<World, Spawn> place = (world, spawn) -> {
                Spot spot = world.add(spawn.entity(), new Spot());
                spot.x = spawn.x();
                spot.worth = spawn.get(worth);
                spot.friend = spawn.entity(friend);
            };
            registry.kind("gem", place).with(worth, friend);
            registry.kind("hero", place).controlled();
            registry.kind("pacer", place.andThen((world, spawn) -> world.add(spawn.entity(), new Pace())));
            registry.kind("nest", place.andThen((world, spawn) -> {
                for (int egg = 0; egg < spawn.get(worth); egg++) {
                    world.get(spawn.entity(), Spot.class).friend = world.spawn("gem", spawn.x() + egg, 0);
                }
            }));
            registry.system("pace", Phase.MOVE, Pace.class, Spot.class, (world, entity, pace, spot) -> spot.x++);
            registry.on("count", LevelStarted.class, (world, started) -> world.singleton(Tally.class).things = world.store(Spot.class).size());
            registry.edit("take THING", (world, call) -> world.despawn(call.entity(0)));
            registry.command("count", (view, call) -> call.print("" + view.world().store(Spot.class).size()));
            registry.command("owners", (view, call) -> view.world().level().objects()
                    .forEach(object -> call.print(object.name() + "=" + view.world().nameOf(view.world().entityOf(object)))));
            """);

    @RegisterExtension
    final TestGame game = new TestGame();

    @BeforeEach
    void install() {
        game.swap(THINGS);
    }

    private static String object(int id, String type, String name, int x, String... properties) {
        StringBuilder xml = new StringBuilder(
                "<object id='%d' type='%s' name='%s' x='%d' y='0'><properties>".formatted(id, type, name, x));
        for (int i = 0; i < properties.length; i += 2) {
            xml.append("<property name='%s' value='%s'/>".formatted(properties[i], properties[i + 1]));
        }
        return xml + "</properties><point/></object>";
    }

    private void design(String... objects) {
        game.write(
                "level.tmx",
                "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'><objectgroup>"
                        + String.join("", objects) + "</objectgroup></map>");
    }

    private void play(String... script) {
        game.run("level level.tmx");
        game.run(script);
        game.run("save slot.save");
    }

    @Test
    void objectsGoByTheirIdsWhateverTheirOrderAndNewOnesAppearAndDeletedOnesGo() {
        design(
                object(1, "gem", "a", 10),
                object(2, "gem", "b", 20),
                object(3, "gem", "c", 30),
                object(4, "gem", "d", 40));
        play("take a", "set b.spot.worth 7");
        design(
                object(5, "gem", "e", 50, "friend", "2"),
                object(3, "gem", "c", 30),
                object(2, "gem", "b", 20),
                object(1, "gem", "a", 11),
                object(6, "gem", "f", 60));

        assertThat(game.run("load slot.save", "owners").lines()).containsExactly("e=e", "c=c", "b=b", "a=", "f=f");
        assertThat(game.run("get b.spot.worth e.spot.x e.spot.friend tally.things", "count"))
                .isEqualTo("7 50 b 5\n4");
    }

    @Test
    void whatPlayHasNotTouchedTakesItsNewPlaceAndWhatItHasStays() {
        design(object(1, "gem", "a", 10), object(2, "gem", "b", 20, "friend", "1"));
        play("set b.spot.x 25");
        design(object(1, "gem", "renamed", 110, "worth", "3"), object(2, "gem", "b", 120, "friend", "1"));

        assertThat(game.run("load slot.save", "get renamed.spot.x renamed.spot.worth b.spot.x b.spot.friend"))
                .isEqualTo("110 3 25 renamed");
    }

    @Test
    void movingByItselfIsNotBeingTouched() {
        design(object(1, "pacer", "moved", 10), object(2, "pacer", "left", 20), object(3, "pacer", "hurt", 30));
        play("wait 5", "set hurt.spot.worth 0");
        design(object(1, "pacer", "moved", 110), object(2, "pacer", "left", 20), object(3, "pacer", "hurt", 130));

        assertThat(game.run("load slot.save", "get moved.spot.x left.spot.x hurt.spot.x tick"))
                .isEqualTo("110 25 35 5");
    }

    @Test
    void thePlayerStaysEvenIfTheirObjectIsReplaced() {
        design(object(1, "hero", "", 10));
        play("set hero.spot.worth 4");
        design(object(8, "hero", "", 99));

        assertThat(game.run("load slot.save", "get hero.spot.x hero.spot.worth", "count"))
                .isEqualTo("10 4\n1");
    }

    @Test
    void whatASpawnerMadeBesidesFollowsItsObject() {
        design(
                object(1, "nest", "grown", 10, "worth", "1"),
                object(2, "nest", "shrunk", 20, "worth", "3"),
                object(3, "nest", "gone", 30, "worth", "2"));
        play();
        design(object(1, "nest", "grown", 10, "worth", "4"), object(2, "nest", "shrunk", 20, "worth", "1"));

        assertThat(game.run("load slot.save", "count")).isEqualTo("7");
        assertThat(game.number(game.text("grown.spot.friend") + ".spot.x")).isEqualTo(13);
    }

    @Test
    void anObjectThatChangesClassIsANewOneAndAPatchedSaveCanBePatchedAgain() {
        design(object(1, "gem", "a", 10), object(2, "gem", "b", 20));
        play("take a", "take b");
        design(object(1, "pacer", "a", 10), object(2, "gem", "b", 20));
        game.run("load slot.save", "wait 2", "save slot.save");
        design(object(1, "pacer", "a", 10), object(2, "gem", "b", 20), object(3, "gem", "c", 30));

        assertThat(game.run("load slot.save", "get a.spot.x c.spot.x", "count")).isEqualTo("12 30\n2");
    }

    @Test
    void theThingsOfABundleThatIsOffKeepTheirState() {
        design(object(1, "gem", "a", 10));
        play("set a.spot.worth 5");
        design(object(1, "gem", "a", 10), object(2, "gem", "b", 20));

        assertThat(game.run("disable things", "load slot.save", "enable things", "get a.spot.worth b.spot.x"))
                .isEqualTo("5 20");
    }

    @Test
    void aLaterSaveInRealTimeFitsAnEditedLevelThoughItsSpawnersNoteTheTick() {
        game.swap(new TestBundle("candles")
                .declaring("public static final class Wick { public long lit; public int left; }")
                .registering("""
                registry.component(Wick.class);
                var length = Property.integer("length", 1);
                registry.kind("candle", (world, spawn) -> {
                    Wick wick = world.add(spawn.entity(), new Wick());
                    wick.lit = world.tick();
                    wick.left = spawn.get(length);
                }).with(length);
                """));
        design(object(1, "candle", "kept", 0), object(2, "candle", "edited", 0));
        game.engine().useProfile(game.folder().resolve("player/profile.toml"));
        PlayerSlots slots = game.engine().game().slots();
        slots.writeAside();
        slots.startNow(1, game.folder(), "level.tmx");
        slots.saveNow();
        game.run("wait 50");
        slots.saveNow();

        design(object(1, "candle", "kept", 0), object(2, "candle", "edited", 0, "length", "7"));
        slots.loadNow(1);

        assertThat(game.run("get tick kept.wick.lit edited.wick.left edited.wick.lit"))
                .isEqualTo("50 0 7 50");
    }
}
