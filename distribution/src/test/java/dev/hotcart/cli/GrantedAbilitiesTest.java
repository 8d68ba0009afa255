package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.TestGame;
import dev.hotcart.testkit.TestLevel;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

/** An ability that one actor is given or loses plays as if it were switched on or off for all. */
class GrantedAbilitiesTest {
    private static final int FLOOR = 400;

    /** These only draw the screen, and are no actor's. */
    private static final Set<String> OF_THE_SCREEN = Set.of("prompt", "hud-prompt", "world-map", "minimap");

    private static final String SECOND_PRESS = "hold jump 20; wait 1; hold jump 10; wait 5";

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    /** Some play that an ability makes a difference to. The player starts at x 200. */
    private record Trial(TestLevel level, String script) {}

    private static TestLevel yard() {
        return new TestLevel(60, 40).solid(0, FLOOR, 960, 32).point("player", 200, FLOOR);
    }

    private static TestLevel pool() {
        return yard().box("water", 0, FLOOR - 200, 960, 200);
    }

    private static TestLevel spikes() {
        return yard().point("spikes", 240, FLOOR);
    }

    private static Trial trialOf(String ability) {
        return switch (ability) {
            case "run" -> new Trial(yard(), "hold right 10");
            case "jump" -> new Trial(yard(), "hold jump 10");
            case "crouch" -> new Trial(yard(), "hold down sneak 5");
            case "roll" -> new Trial(yard(), "hold right 40; hold down 5");
            case "lookUp" -> new Trial(yard(), "hold up 5");
            case "spinDash" -> new Trial(yard(), "hold down 3; hold down jump 2; hold down 3; wait 10");
            case "dropDash" -> new Trial(yard(), "hold jump 15; wait 1; hold jump 55");
            case "dash" -> new Trial(yard(), "hold dash 5; wait 20");
            case "wallJump" ->
                new Trial(yard().solid(220, 0, 32, FLOOR), "hold right jump 24; hold right 1; hold right jump 9");
            case "ledgeGrab" -> new Trial(yard().solid(220, FLOOR - 70, 64, 70), "hold right jump 40; hold up 30");
            case "water" -> new Trial(yard().box("water", 230, FLOOR - 99, 300, 99), "hold right 16; hold right 16");
            case "drowning" -> new Trial(pool(), "set powerups.airSeconds 1; wait 70; hold right 5");
            case "waterRun" ->
                new Trial(
                        new TestLevel(60, 40)
                                .solid(0, FLOOR, 220, 32)
                                .box("water", 220, FLOOR, 600, 200)
                                .point("player", 200, FLOOR),
                        "use momentum; wait 2; set player.groundSpeed 10; hold right 20");
            case "speedShoes" -> new Trial(yard(), "power-up speed-shoes; hold right 20");
            case "invincibility" -> new Trial(spikes(), "power-up invincibility; hold right 25");
            case "shield" -> new Trial(spikes(), "power-up bubble-shield; hold right 25");
            case "fireDash" -> new Trial(yard(), "power-up fire-shield; " + SECOND_PRESS);
            case "thunderJump" -> new Trial(yard(), "power-up thunder-shield; " + SECOND_PRESS);
            case "bubbleBounce" -> new Trial(yard(), "power-up bubble-shield; " + SECOND_PRESS);
            case "magnet" -> new Trial(yard().point("ring", 240, FLOOR - 10), "power-up thunder-shield; wait 60");
            case "scatter" -> new Trial(spikes().point("ring", 200, FLOOR - 10), "hold right 25");
            case "push" -> new Trial(yard().point("crate", 240, FLOOR), "hold right 40");
            case "attack" -> new Trial(yard(), "hold attack 5");
            case "throw" -> new Trial(yard(), "hold sub 5");
            case "stairs" -> new Trial(yard().point("stairs", 200, FLOOR), "hold up 20");
            case "ropes" -> new Trial(yard().point("rope", 200, FLOOR - 96), "hold up 20");
            case "guardBrain" ->
                new Trial(
                        yard().point("guard", 260, FLOOR).named("porter").with("facing", "left"),
                        "wait 40; wait 40; wait 40; hold left 20; hold left 20");
            default -> throw new AssertionError("add some play that shows the ability " + ability);
        };
    }

    @TestFactory
    Stream<DynamicTest> everyShippedOne() {
        return game.engine().game().library().bundles().stream()
                .flatMap(bundle -> bundle.abilities().stream()
                        .filter(ability -> !OF_THE_SCREEN.contains(ability))
                        .map(ability -> DynamicTest.dynamicTest(
                                bundle.name() + " " + ability,
                                () -> compare(bundle.filledSlot().isPresent() ? bundle.name() : "arcade", ability))))
                .toList()
                .stream();
    }

    private void compare(String provider, String ability) {
        String subject = ability + (ability.equals("guardBrain") ? " porter" : "");
        boolean usual = game.run("abilities").contains(ability + "\ton");
        try {
            List<String> enabled = play(provider, ability, "enable", "wait 0");
            List<String> disabled = play(provider, ability, "disable", "wait 0");

            assertThat(enabled).as("the play must show the ability").isNotEqualTo(disabled);
            assertThat(play(provider, ability, "disable", "grant " + subject))
                    .as("granted")
                    .isEqualTo(enabled);
            assertThat(play(provider, ability, "enable", "revoke " + subject))
                    .as("revoked")
                    .isEqualTo(disabled);
        } finally {
            game.run((usual ? "enable " : "disable ") + ability, "set powerups.airSeconds 30");
        }
    }

    /** All that there is to know of the player after each line, but for the grants themselves. */
    private List<String> play(String provider, String ability, String setting, String grant) {
        Trial trial = trialOf(ability);
        game.run("use " + provider, setting + " " + ability);
        game.level(trial.level());
        game.run(grant, "wait 2");
        return Stream.of(trial.script().split("; "))
                .flatMap(line -> game.run(line, "inspect player").lines())
                .filter(component -> !component.startsWith("grants"))
                .toList();
    }

    @Test
    void scriptsGrantRevokeAndRead() {
        game.level(yard().point("guard", 600, FLOOR).named("porter"));
        assertThat(game.text("player.abilities").split(",")).contains("jump").doesNotContain("dash", "spinDash");

        game.run("grant dash", "revoke jump", "grant wallJump porter", "wait 1", "save s.save");
        game.run("revoke dash", "grant jump", "wait 1", "load s.save");

        assertThat(game.run(
                        "get player.can.dash player.can.jump player.can.wallJump porter.can.wallJump porter.can.jump"))
                .isEqualTo("true false false true true");
        assertThat(game.text("player.abilities").split(",")).contains("dash").doesNotContain("jump");
        assertThat(game.failure("grant dush")).contains("no ability called \"dush\"", "dash");
        assertThat(game.failure("get player.can.dush")).contains("no ability called \"dush\"");
        assertThat(game.failure("grant dash nobody")).contains("nobody");
    }

    @Test
    void aGrantIsRewoundAndReplayed() {
        game.audit(true).level(yard());
        String hash = game.run("wait 5", "grant dash", "hold dash 10", "hash");

        game.run("rewind 12", "expect player.can.dash == false", "replay", "expect player.x > 250");

        assertThat(game.hash()).isEqualTo(hash);
    }

    @Test
    void pickUpsGiveAndTake() {
        game.level(yard().point("ability", 240, FLOOR)
                .with("ability", "dash")
                .named("orb")
                .point("ability", 300, FLOOR)
                .with("ability", "jump")
                .with("takes", true)
                .point("ability", 240, FLOOR)
                .with("ability", "wallJump")
                .with("hidden", true)
                .point("ability", 240, FLOOR)
                .with("ability", "dush")
                .named("typo"));

        game.run("hold right 20", "expect player.can.dash == true", "expect player.can.jump == true", "hold right 30");

        assertThat(game.run("get player.can.jump player.can.wallJump orb.complete typo.complete"))
                .isEqualTo("false false true false");
        assertThat(game.log()).anyMatch(line -> line.contains("does nothing") && line.contains("dush"));
    }

    @Test
    void itemsGiveAndTakeWhenCarriedOrUsed() {
        game.write("assets/items/boots.toml", "grants = [\"dash\", \"wallJump\"]\nrevokes = \"roll\"");
        game.write("assets/items/tonic.toml", "grants = \"ledgeGrab\"\nusable = true");
        game.write("assets/items/fake.toml", "grants = \"dush\"");
        game.write(
                "first.tmx",
                yard().point("item", 240, FLOOR).with("item", "boots").xml());
        game.write("game.toml", "name = \"boots\"\nlevel = \"first.tmx\"");
        game.open(game.folder());

        game.run("hold right 20", "give tonic 2", "give fake", "wait 1");
        assertThat(game.run("get player.can.dash player.can.wallJump player.can.roll player.can.ledgeGrab"))
                .isEqualTo("true true false false");
        assertThat(game.log())
                .anyMatch(line -> line.contains("fake.toml") && line.contains("grants") && line.contains("dush"));

        game.run("revoke dash", "use-item tonic", "use-item tonic", "wait 2");
        assertThat(game.run("get player.can.dash player.can.ledgeGrab")).isEqualTo("false true");
        assertThat(game.text("player.items")).contains("tonic:1");
    }
}
