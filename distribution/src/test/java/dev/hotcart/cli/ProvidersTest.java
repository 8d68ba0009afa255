package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.hotcart.testkit.MovementConformance;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The conformance test passes the shipped providers and the example, and fails a provider that skips any duty. */
class ProvidersTest {
    @RegisterExtension
    final TestGame game = new TestGame();

    @TestFactory
    Stream<DynamicTest> arcadeConforms() {
        return MovementConformance.of(game, "arcade");
    }

    @TestFactory
    Stream<DynamicTest> momentumConforms() {
        return MovementConformance.of(game, "momentum");
    }

    @TestFactory
    Stream<DynamicTest> overheadConforms() {
        return MovementConformance.of(game, "overhead");
    }

    @TestFactory
    Stream<DynamicTest> theExampleConforms() throws IOException {
        game.swap(hopper(Map.of()));
        return MovementConformance.of(game, "hopper");
    }

    @Test
    void theExampleFailsJustTheDutiesThatAreCutOutOfIt() throws IOException {
        game.swap(hopper(Map.of(
                "if (bounce > 0)", "if (false)",
                "!mover.countLock() && ", "",
                "jump(mover, mover.jumping.speed())", "jump(mover, 5)",
                "Poses.sideView(", "if (body.vy != 0) Poses.sideView(",
                "private final Move move", "private int steps; private final Move move",
                "gait.jumpSpeed = 5", "gait.jumpSpeed = 5; gait.topSpeed += ++steps * 1e-9")));

        assertThat(outcomes("hopper").entrySet())
                .filteredOn(outcome -> !outcome.getValue())
                .extracting(Map.Entry::getKey)
                .containsExactlyInAnyOrder(
                        "bounces after a dive",
                        "obeys a SteeringLock",
                        "asks Takeoff",
                        "picks a pose last",
                        "keeps its memory in the world");
    }

    @Test
    void aProviderThatOnlyMovesItsOwnIdeaOfTheBodyFailsEveryDutyAndThePageListsThemAll() throws IOException {
        game.swap(new TestBundle("careless")
                .declaring("double x = 400; int steps;")
                .registering("""
                        registry.fill("movement");
                        registry.on("start", LevelStarted.class, (world, started) -> x = 400);
                        registry.system("step", Phase.MOVE, world -> {
                            Body body = world.get(Player.in(world), Body.class);
                            Controls controls = world.get(Player.in(world), Controls.class);
                            x += 8 * controls.x() + ++steps * 1e-9;
                            body.x = x;
                            body.resize(40);
                            body.y = controls.held(Actions.JUMP) ? 200 : 300;
                        });
                        """));

        Map<String, Boolean> outcomes = outcomes("careless");

        assertThat(outcomes)
                .hasSizeGreaterThan(20)
                .allSatisfy((duty, passed) -> assertThat(passed).as(duty).isFalse());
        assertThat(Files.readString(Path.of("../docs/providers.md")).replace("`", ""))
                .containsSubsequence(outcomes.keySet().stream()
                        .map(duty -> "| " + duty + " |")
                        .toList());
    }

    /** Whether each duty is done, by its name. The audit is off, so that each duty has to find its own fault. */
    private Map<String, Boolean> outcomes(String provider) {
        game.audit(false);
        Map<String, Boolean> outcomes = new LinkedHashMap<>();
        for (DynamicTest duty : MovementConformance.of(game, provider).toList()) {
            Throwable failure = catchThrowable(duty.getExecutable()::execute);
            outcomes.put(duty.getDisplayName(), failure == null);
        }
        return outcomes;
    }

    /** The example's source, with some of its text replaced. */
    private static TestBundle hopper(Map<String, String> changes) throws IOException {
        String source = Files.readAllLines(Path.of("examples/hopper/src/main/java/example/hopper/Hopper.java")).stream()
                .filter(line -> !line.matches("package .*|import .*|@Component"))
                .collect(Collectors.joining("\n"))
                .replace("public final class Hopper", "public static final class Hopper");
        for (Map.Entry<String, String> change : changes.entrySet()) {
            assertThat(source).contains(change.getKey());
            source = source.replace(change.getKey(), change.getValue());
        }
        return new TestBundle("hopper").declaring(source).registering("new Hopper().register(registry);");
    }
}
