package dev.hotcart.cli;

import static dev.hotcart.cli.Proving.FLOOR;
import static dev.hotcart.cli.Proving.NOTHING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Every actor in every surrounding, under both side-view providers. A surrounding is any kind that acts on a plain slime. */
class SurroundingsTableTest {
    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private final Map<String, Double> plainFalls = new TreeMap<>();
    private Map<String, String> roles = Map.of();

    @Test
    void everyActorObeysEverySurroundingUnlessItsDataSaysOtherwise() throws IOException {
        roles = Proving.roles(game);
        List<String> actors = Stream.concat(Stream.of("player"), Proving.having(roles, "heavy").stream())
                .toList();
        Map<String, String> effects = new TreeMap<>();
        roles.keySet().forEach(kind -> effects.put(kind, outcome(kind, "slime", "arcade", "")));
        effects.values().removeIf(NOTHING::equals);
        assertThat(actors).contains("slime", "guard", "animal", "crate");
        Map.of(
                        "harmed", List.of("spikes", "lava", "coconut", "pit"),
                        "lifted", List.of("spring", "vent"),
                        "slowed", List.of("water"),
                        "carried", List.of("conveyor", "platform"))
                .forEach((effect, kinds) ->
                        kinds.forEach(kind -> assertThat(effects).containsEntry(kind, effect)));

        SoftAssertions cells = new SoftAssertions();
        Map<String, List<String>> rows = new LinkedHashMap<>();
        effects.forEach((kind, effect) -> {
            for (String actor : actors) {
                // Hazards take hit points, and a flower starts for a creature.
                boolean lifeless = !roles.getOrDefault(actor, "mortal").contains("mortal");
                boolean spared = lifeless && (roles.get(kind).contains("hazard") || kind.equals("flower"));
                List<String> outcomes = Proving.PROVIDERS.stream()
                        .map(provider -> outcome(kind, actor, provider, ""))
                        .toList();
                cells.assertThat(outcomes).as("%s in %s", actor, kind).containsOnly(spared ? NOTHING : effect);
                rows.computeIfAbsent(kind, row -> new ArrayList<>()).add(Proving.cell(outcomes));
            }
            if (!kind.equals("flower")) {
                cells.assertThat(outcome(kind, "knight", "arcade", kind))
                        .as("a knight that ignores %s", kind)
                        .isEqualTo(NOTHING);
            }
        });
        cells.assertAll();
        Proving.assertIsInTheDocs("Surrounding", actors, rows);
    }

    private String outcome(String kind, String actor, String provider, String ignores) {
        double plainFall = plainFalls.computeIfAbsent(actor + provider, key -> {
            drop("", actor, provider, "");
            return game.number("bout.falling");
        });
        drop(kind, actor, provider, ignores);
        if (game.flag("bout.harmed")) {
            return "harmed";
        }
        if (game.number("bout.rise") > 2) {
            return "lifted";
        }
        if (game.number("bout.drift") > 8) {
            return "carried";
        }
        return game.number("bout.falling") > plainFall + 4 ? "slowed" : NOTHING;
    }

    /** Drops an actor into a box of some kind. A hazard that waits to be set off hangs over the actor instead. */
    private void drop(String kind, String actor, String provider, String ignores) {
        boolean hangs = roles.getOrDefault(kind, "").contains("waiting");
        TestLevel level = new TestLevel(60, 20).property("movement", provider).solid(0, FLOOR, 960, 32);
        if (!kind.isEmpty()) {
            level.box(kind, 352, hangs ? 40 : FLOOR - 96, 96, 96).named("other").with("dx", 64);
        }
        if (!actor.equals("player")) {
            level.point("player", 20, FLOOR);
        }
        game.level(Proving.withCalm(level, actor, "it", 400, FLOOR - 100)
                .with("ignores", ignores)
                .with("returns", false));
        game.run("follow it", hangs ? "set-off other" : "wait 0", "wait 70");
    }
}
