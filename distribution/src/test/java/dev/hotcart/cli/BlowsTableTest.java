package dev.hotcart.cli;

import static dev.hotcart.cli.Proving.FLOOR;
import static dev.hotcart.cli.Proving.NOTHING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Playthrough;
import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Every attack against every target, under both side-view providers. */
class BlowsTableTest {
    private static final String JUMP = "hold jump 6\nset player.y 60\n";
    private static final String AIR_MOVE = JUMP + "wait 1\nhold jump 1\n";

    /** How to make each move, by its ability where it has one. The referee brings the target into its way. */
    private static final Map<String, String> MOVES = new TreeMap<>(Map.of(
            "roll", "set player.vx 5\nhold down 2\nbring 1 0\nhold down 10",
            "spinDash", "hold down 3\nhold down jump 1\nhold down 3\nwait 2\nbring 1 0\nwait 10",
            "dropDash", JUMP + "set player.y 160\nwait 1\nhold jump 50\nbring 1 0\nwait 10",
            "jump", JUMP + "set player.vy 3\nhold jump 2\nbring 0 1\nhold jump 8",
            "fall", "set player.y 60\nwait 12\nbring 0 1\nwait 8",
            "fireDash", "power-up fire-shield\n" + AIR_MOVE + "bring 1 0\nwait 8",
            "bubbleBounce", "power-up bubble-shield\n" + AIR_MOVE + "bring 0 1\nwait 8",
            "thunderJump", "power-up thunder-shield\n" + AIR_MOVE + "bring 0 -1\nwait 8",
            "invincibility", "power-up invincibility\nset player.vx 3\nhold right 2\nbring 1 0\nhold right 10"));

    private static final Set<String> HARMLESS = Set.of(
            "run",
            "crouch",
            "lookUp",
            "dash",
            "ledgeGrab",
            "wallJump",
            "water",
            "drowning",
            "speedShoes",
            "shield",
            "magnet",
            "push",
            "scatter",
            "waterRun",
            "stairs",
            "ropes",
            "guardBrain",
            "prompt",
            "hud-prompt",
            "world-map",
            "minimap",
            "attack",
            "throw");

    private static final Set<String> ONLY_UNDER_MOMENTUM = Set.of("spinDash", "dropDash");

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    /** Plays one attack on a target of some kind, in a level that has the player. */
    private interface Attack {
        void play(TestLevel level, String target);
    }

    /** Everything is hit, but for these. */
    private static String expected(String attack, String target, String provider) {
        boolean upright = attack.equals("fall") || (attack.equals("jump") && provider.equals("arcade"));
        boolean fromAbove = attack.matches("fall|jump|bubbleBounce");
        if (target.equals("walker") && attack.matches("roll|spinDash|dropDash|rolling .*")) {
            return "rolls";
        }
        if (target.equals("knight") && attack.matches("dagger|spear|bolt")) {
            return "resists";
        }
        boolean standsOnIt = (target.equals("block") && fromAbove)
                || (target.matches("monitor|breakable") && upright && provider.equals("momentum"));
        boolean fallsPast = target.equals("switch") && (upright || attack.equals("bubbleBounce"));
        return standsOnIt || fallsPast ? NOTHING : "hit";
    }

    @Test
    void everyAttackMeetsEveryTarget() throws IOException {
        Map<String, String> roles = Proving.roles(game);
        List<String> targets = Proving.having(roles, "target");
        Map<String, Attack> attacks = attacks(roles);
        assertThat(targets).contains("slime", "guard", "monitor", "switch");
        assertThat(attacks).containsKeys("wand", "whip", "lava", "rolling walker");

        SoftAssertions cells = new SoftAssertions();
        Map<String, List<String>> rows = new LinkedHashMap<>();
        attacks.forEach((name, attack) -> {
            for (String target : targets) {
                List<String> outcomes = new ArrayList<>();
                for (String provider : ONLY_UNDER_MOMENTUM.contains(name) ? List.of("momentum") : Proving.PROVIDERS) {
                    attack.play(Playthrough.yard(100).property("movement", provider), target);
                    outcomes.add(game.text("bout.outcome"));
                    cells.assertThat(game.text("bout.outcome"))
                            .as("%s on %s under %s", name, target, provider)
                            .isEqualTo(expected(name, target, provider));
                }
                rows.computeIfAbsent(name, row -> new ArrayList<>()).add(Proving.cell(outcomes));
            }
        });
        cells.assertAll();
        Proving.assertIsInTheDocs("Attack", targets, rows);
    }

    private Map<String, Attack> attacks(Map<String, String> roles) {
        Map<String, Attack> attacks = new LinkedHashMap<>();
        assertThat(game.run("abilities").lines().map(line -> line.split("\t")[0]))
                .as("each ability is a move of this table, or is known to strike nothing")
                .allMatch(ability -> MOVES.containsKey(ability) || HARMLESS.contains(ability));
        MOVES.forEach((name, script) -> attacks.put(name, (level, target) -> play(level, target, 800, script)));
        game.run("weapons")
                .lines()
                .filter(line -> !line.contains("damage 0"))
                .map(line -> line.split("\t")[0])
                .sorted()
                .forEach(weapon -> attacks.put(
                        weapon, (level, target) -> play(level, target, 800, "wield " + weapon + "\nwait 50")));
        for (String kind : Proving.having(roles, "hazard")) {
            boolean waits = roles.get(kind).contains("waiting");
            attacks.put(
                    kind,
                    (level, target) -> play(
                            level.point(kind, 400, waits ? FLOOR - 70 : FLOOR).named("other"),
                            target,
                            400,
                            waits ? "set-off other\nwait 60" : "wait 4"));
        }
        for (String kind : Proving.having(roles, "heavy")) {
            play(Playthrough.yard(100), kind, 800, "bowl it\nwait 1");
            if (game.text("bout.outcome").equals("rolls")) {
                attacks.put(
                        "rolling " + kind,
                        (level, target) ->
                                play(level.point(kind, 350, FLOOR).named("other"), target, 400, "bowl other\nwait 16"));
            }
        }
        return attacks;
    }

    private void play(TestLevel level, String target, double x, String script) {
        game.level(Proving.withCalm(level, target, "it", x, FLOOR));
        game.run("follow it", script);
    }
}
