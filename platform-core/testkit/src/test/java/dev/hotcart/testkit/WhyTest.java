package dev.hotcart.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Asking the past. */
class WhyTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    /** A hero who is hurt through a chain and an event whenever {@code hit} is pressed. */
    @BeforeEach
    void play() {
        game.swap(Addons.shipped("rules")
                .exporting("Life", "public final class Life { public int points = 10; public double x; }")
                .exporting("Harm", "public final class Harm { public Entity victim; public int amount = 1; }")
                .exporting("Touch", "public record Touch(Entity entity) {}")
                .registering("""
                        registry.action("hit");
                        registry.action("go");
                        registry.component(Life.class);
                        registry.event(Touch.class);
                        var pace = registry.tunable("pace", 1.0, 0, 9, "Pixels a tick");
                        registry.alias("health", Life.class, "points");
                        registry.alias("mood", (world, entity) -> world.get(entity, Life.class).points < 9 ? "sore" : "well");
                        registry.kind("hero", (world, spawn) -> world.add(spawn.entity(), new Life()));
                        registry.kind("coin", (world, spawn) -> world.add(spawn.entity(), new Life()));
                        registry.system("touch", Phase.CONTACT, Life.class, (world, entity, life) -> {
                            if (world.pressed("hit")) { world.emit(new Touch(entity)); }
                        });
                        registry.system("walk", Phase.MOVE, Life.class, (world, entity, life) -> life.x += world.held("go") ? pace.getAsDouble() : 0);
                        registry.on("sting", Touch.class, (world, touch) -> { Harm harm = new Harm(); harm.victim = touch.entity(); world.run(harm); });
                        registry.link("armour", Harm.class, (world, harm, next) -> next.pass());
                        registry.link("wound", Harm.class, (world, harm, next) -> world.get(harm.victim, Life.class).points -= harm.amount);
                        """));
        game.level(new TestLevel(9, 9).point("hero", 0, 0));
    }

    private void plant(String statements) {
        game.swap(new TestBundle("bug").registering(statements));
    }

    @Test
    void whyGivesEachChangeWithItsTrailAndChangesNothing() {
        String hash = game.run("wait 9", "hold hit 1", "wait 100", "set hero.health 5", "wait 70", "hash");

        assertThat(game.run("why hero.health").lines())
                .containsExactly(
                        "110\thotcart.set\t9\t5\tcommand",
                        "10\trules.wound\t10\t9\tchain Harm < rules.sting < event Touch < rules.touch < phase contact");
        assertThat(game.run("why hero.mood 1")).startsWith("110\thotcart.set\twell\tsore");
        assertThat(game.run("hash", "history")).isEqualTo(hash + "\n180\t0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            registry.system("drain", Phase.THINK, Life.class, (w, e, life) -> life.points -= w.tick() == 76 ? 3 : 0); | hero.health | 77 bug.drain 9 6 phase think
            registry.link("pierce", Harm.class, (w, harm, next) -> w.get(harm.victim, Life.class).x = -5); | hero.life.x | 21 bug.pierce 0 -5 chain Harm < rules.sting
            registry.on("heal", Touch.class, (w, touch) -> w.get(touch.entity(), Life.class).points = 99).last(); | hero.health | 21 bug.heal 9 99 event Touch < rules.touch
            registry.system("reap", Phase.THINK, Life.class, (w, e, life) -> { if (w.tick() == 90) w.despawn(e); }); | hero.health | 91 bug.reap 9 none removed
            registry.system("reap", Phase.THINK, Life.class, (w, e, life) -> { if (w.tick() == 90) w.despawn(e); }); | hero | 91 bug.reap hero none removed
            registry.system("mint", Phase.THINK, w -> { if (w.tick() == 130) w.spawn("coin", 0, 0); }); | coin | 131 bug.mint none coin spawned
            registry.system("mint", Phase.THINK, w -> { if (w.tick() == 130) w.spawn("coin", 0, 0); }); | coin.health | 131 rules.coin none 10 spawned < spawn < bug.mint
            registry.system("fuse", Phase.THINK, Life.class, (w, e, life) -> { if (w.tick() == 30) w.emit(new Touch(e), 100); }); | hero.health | 131 rules.wound 9 8 chain Harm < rules.sting < event Touch < delayed since tick 31 < bug.fuse
            """)
    void aPlantedBugIsFoundWithOneCommand(String bug, String path, String answer) {
        plant(bug);
        game.run("wait 20", "hold hit 1", "wait 200");

        assertThat(game.run("why " + path + " 1").replace('\t', ' ')).startsWith(answer);
    }

    @Test
    void aChangeOfLevelOrOfATunableIsAnsweredToo() {
        game.write(
                "next.tmx",
                new TestLevel(9, 9).point("coin", 0, 0).point("hero", 0, 0).xml());
        plant(
                "registry.system(\"leave\", Phase.SETTLE, Life.class, (w, e, life) -> { if (w.tick() == 40) w.travel(\"next.tmx\", \"\", e); });");
        game.run("hold hit 1", "wait 60", "set rules.pace 2", "wait 5");

        assertThat(game.run("why hero.health").lines().map(line -> line.replace('\t', ' ')))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("41 bug.leave 9 10 began a level < phase settle"),
                        line -> assertThat(line).startsWith("1 rules.wound 10 9"));
        assertThat(game.run("why rules.pace")).startsWith("61\thotcart.set\t1\t2");
    }

    @Test
    void whatRanUnderCodeThatIsGoneIsNotMadeUp() {
        plant(
                "registry.system(\"drain\", Phase.THINK, Life.class, (w, e, life) -> life.points -= w.tick() == 70 ? 3 : 0);");
        game.run("hold hit 1", "wait 99");
        plant("registry.system(\"drain\", Phase.THINK, w -> {});");

        assertThat(game.run("why hero.health").lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("100\t?\t9\t6\tsince tick 60"),
                        line -> assertThat(line).startsWith("1\trules.wound"));
    }

    @Test
    void whenAndTraceAgreeWithWhatGetPrintedAtTheTime() {
        List<String> seen = new ArrayList<>(List.of("0\t0\t10"));
        Random random = new Random(17);
        for (int tick = 0; tick < 150; tick++) {
            game.run(List.of("wait 1", "hold go 1", "hold hit 1", "set rules.pace " + random.nextInt(5) + "\nhold go 1")
                    .get(random.nextInt(4)));
            seen.add(game.run("get tick hero.life.x hero.health").replace(' ', '\t'));
        }

        assertThat(game.run("trace hero.life.x hero.health").lines()).containsExactlyElementsOf(seen);
        assertThat(game.run("trace hero.life.x hero.health 2").lines())
                .containsExactlyElementsOf(seen.subList(149, 151));
        assertThat(game.run("when hero.life.x >= 100"))
                .isEqualTo(seen.stream()
                        .map(line -> line.split("\t"))
                        .filter(line -> Double.parseDouble(line[1]) >= 100)
                        .findFirst()
                        .orElseThrow()[0]);
        assertThat(game.failure("when hero.life.x < 0")).contains("has not held since tick 0");
        assertThat(game.failure("why hero.helth")).contains("did you mean \"health\"");
    }

    @Test
    void seekGoesToExactlyWhatWasPlayedInBothDirections() {
        Map<Integer, String> hashes = new TreeMap<>();
        for (int leg = 1; leg <= 5; leg++) {
            hashes.put(leg * 37, game.run("hold go 37", "set rules.pace " + leg, "set hero.health " + leg, "hash"));
        }

        for (int tick : List.of(37, 148, 74, 185, 111, 185)) {
            assertThat(game.run("seek " + tick, "hash")).as("tick %d", tick).isEqualTo(hashes.get(tick));
        }
        assertThat(game.failure("seek 186")).contains("from 0 to 185");
    }

    @Test
    void untilPausesInTheTickThatMakesItTrueAndCanBeListedAndCancelled() {
        game.run("until hero.life.x > 30", "until hero.life.x >= 50", "until hero.health < 10");
        assertThat(game.run("until cancel 2", "until")).isEqualTo("1\thero.life.x > 30\n2\thero.health < 10");

        assertThat(game.run("hold go 100", "get tick", "resume", "hold go 100", "get tick", "until"))
                .isEqualTo("31\n131\n1\thero.health < 10");
        assertThat(game.run("until cancel", "hold hit 9", "get tick")).isEqualTo("140");
        assertThat(game.failure("until hero.mood > 3")).contains("not a number");
    }

    @Test
    void aViewAsksThroughTypedCalls() {
        plant("""
                registry.command("ask", (view, call) -> {
                    call.print(view.past().why("hero.health", 1).get(0).part() + view.past().trace(List.of("hero.health"), 1));
                    view.past().events(50).forEach(mark -> call.print(mark.tick() + " " + mark.text()));
                    view.past().marks().stream().filter(mark -> mark.sort() != Past.Mark.Sort.SLOW).forEach(mark -> call.print(mark.tick() + " " + mark.text()));
                });
                """);

        assertThat(game.run("wait 4", "hold hit 1", "set hero.life.x 2", "ask").lines())
                .containsExactly(
                        "rules.wound[Sample[tick=5, values=[9]]]", "5 Touch", "0 bug 1.0.0", "5 set hero.life.x 2");
    }
}
