package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrationTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @Test
    void fieldsMoveByNameAndAnAddedOneTakesItsDefault() {
        game.swap(Addons.box("public int a; public String b = \"\";"));
        game.run("set box.a 4", "set box.b 'two words'");

        game.swap(Addons.box("public double c = 2.5; public String b = \"\"; public int a;"));

        assertThat(game.run("get box.a box.b box.c")).isEqualTo("4 two words 2.5");
    }

    @ParameterizedTest
    @CsvSource({
        "byte, int, -7",
        "int, long, 70000",
        "int, double, 3",
        "float, double, 0.5",
        "int, Integer, 9",
        "long, int, 12"
    })
    void aNumberMovesToAnyTypeThatHoldsItExactly(String from, String to, String value) {
        game.swap(Addons.box("public " + from + " n;"));
        game.run("set box.n " + value);

        game.swap(Addons.box("public " + to + " n;"));

        assertThat(game.text("box.n")).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({
        "double, int, 3",
        "long, int, 3000000000",
        "String, int, 3",
        "int, boolean, 1",
        "double, float, 0.1",
        "int, int[], 1"
    })
    void aChangeThatWouldLoseSomethingIsRefusedByField(String from, String to, String value) {
        game.swap(Addons.box("public " + from + " n;"));
        game.run("set box.n " + value);

        assertThat(game.failure(
                        "swap " + game.build(Addons.box("public " + to + " n;")).getFileName()))
                .contains("box.n holds", "migration(1");
        assertThat(game.text("box.n")).isEqualTo(value);
    }

    @Test
    void aRemovedFieldIsReported() {
        game.swap(Addons.box("public int kept; public int gone;"));

        game.swap(Addons.box("public int kept;"));

        assertThat(game.log())
                .filteredOn(line -> line.contains("box.gone is no longer a field"))
                .hasSize(1);
    }

    @Test
    void oneAnnotationRenamesAFieldAConstantOrAClass() {
        game.swap(Addons.box("public enum Mood { CALM, CROSS } public Mood mood = Mood.CALM; public int hp;"));
        game.run("set box.mood cross", "set box.hp 7");

        game.swap(new TestBundle("boxes")
                .registering("registry.singleton(Crate.class, Scope.WORLD);")
                .declaring("""
                public enum Mood { NEW, @Formerly("CROSS") ANGRY, CALM }
                @Formerly("Box") public static final class Crate { public Mood mood; @Formerly("hp") public int health; }
                """));

        assertThat(game.run("get crate.mood crate.health")).isEqualTo("angry 7");
        assertThat(game.failure("get box.hp")).contains("no entity, tunable or singleton");
    }

    @Test
    void aConstantThatIsInUseCannotBeRemoved() {
        game.swap(Addons.box(
                "public enum Mood { CALM, CROSS } public List<Mood> moods = List.of(Mood.CALM, Mood.CROSS);"));

        Path jar = game.build(Addons.box("public enum Mood { CALM } public List<Mood> moods;"));

        assertThat(game.failure("swap " + jar.getFileName())).contains("box.moods.1 holds the text \"CROSS\"");
    }

    @Test
    void nestedValuesArraysAndListsAllArriveAsTheNewClasses() {
        game.swap(Addons.box("""
                public record Spot(int x, String tag) {}
                public Spot[] spots = {new Spot(1, "a"), null};
                public List<double[]> rows = List.of(new double[] {0.5, 2});
                public char[] letters = {'h'};
                public Entity owner = Entity.NONE;
                """));

        game.swap(Addons.box("""
                public record Spot(long x, String tag, int added) {}
                public List<Spot> spots; public double[][] rows; public List<Character> letters; public Entity owner;
                """).registering("""
                registry.command("sum", (view, call) -> {
                    Box it = view.world().singleton(Box.class);
                    call.print(it.spots.get(0).x() + it.rows[0][0] + " " + it.letters.get(0) + " " + it.spots.get(1));
                });
                """));

        assertThat(game.run("sum", "get box.spots box.owner")).isEqualTo("1.5 h null\n[{added=0,tag=a,x=1},none] none");
    }

    @Test
    void migrationsRunInOrderAndOnlyOnce() {
        game.swap(Addons.box("public int percent;"));
        game.run("set box.percent 50", "save old.save");
        TestBundle third = Addons.box("public double litres;").registering("""
                box.migration(2, old -> old.set("litres", old.number("pints") / 2).remove("pints"));
                box.migration(1, old -> old.set("pints", (int) old.number("percent") / 10).remove("percent"));
                """);

        game.swap(game.swap(third));

        assertThat(game.text("box.litres")).isEqualTo("2.5");
        assertThat(game.run("set box.litres 0", "load old.save", "get box.litres"))
                .isEqualTo("2.5");
        assertThat(game.log()).noneMatch(line -> line.startsWith("WARN"));
    }

    @Test
    void olderCodeRefusesNewerData() {
        Path first = game.swap(Addons.box("public int n;"));
        game.swap(Addons.box("public int n;").registering("box.migration(1, old -> {});"));

        assertThat(game.failure("swap " + first.getFileName())).contains("box is stored as version 2");
    }

    @Test
    void aQueuedEventIsDeliveredAsTheNewClassOnItsTick() {
        String common =
                "registry.event(Bell.class); registry.edit(\"ring\", (world, call) -> world.emit(new Bell(%s), 10));";
        game.swap(Addons.box("public String heard = \"\";")
                .declaring("public enum Tone { LOW } public record Bell(int volume, Tone tone) {}")
                .registering(common.formatted("3, Tone.LOW")));
        game.run("ring", "wait 4");

        game.swap(
                Addons.box("public String heard = \"\";")
                        .declaring(
                                "public enum Tone { HIGH, LOW } public record Bell(@Formerly(\"volume\") double loudness, Tone tone) {}")
                        .registering(common.formatted("0, Tone.HIGH"))
                        .registering(
                                "registry.on(\"hear\", Bell.class, (world, bell) -> world.singleton(Box.class).heard += bell + \"@\" + world.tick());"));

        assertThat(game.run("wait 20", "get box.heard")).isEqualTo("Bell[loudness=3.0, tone=LOW]@10");
    }

    @Test
    void viewDataSurvivesASwapAndIsNeitherHashedNorRewound() {
        TestBundle menu = new TestBundle("menu")
                .declaring("public static final class Menu { public int frames; }")
                .registering("""
                registry.singleton(Menu.class, Scope.VIEW);
                registry.view("count", view -> view.singleton(Menu.class).frames++);
                """);
        String empty = game.hash();
        Path jar = game.swap(menu);
        game.run("wait 5");

        game.swap(jar);

        assertThat(game.run("rewind 5", "get menu.frames", "hash")).isEqualTo("5\n" + empty);
    }
}
