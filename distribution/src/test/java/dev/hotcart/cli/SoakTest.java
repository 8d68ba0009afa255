package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** {@code -Dhotcart.soakMinutes=60} runs the whole hour, and {@code -Dhotcart.soakSeed} another game. */
class SoakTest {
    private static final int MINUTES = Integer.getInteger("hotcart.soakMinutes", 5);
    private static final int TICKS = MINUTES * 60 * World.TICKS_PER_SECOND;

    /** It belongs to physics, since nothing keeps a body out of a closing door while that is off. */
    private static final TestBundle SURVEYOR =
            new TestBundle("surveyor").header("Hotcart-Domain", "physics").registering("""
            Body core = new Body();
            core.halfWidth = 1;
            core.halfHeight = 1;
            Claim claim = new Claim();
            registry.system("survey", Phase.SETTLE, Body.class, (world, entity, body) -> {
                boolean collides = world.has(entity, Player.class) || world.has(entity, Weight.class);
                // Stairs lead through terrain, and the dead fall through it.
                if (collides && !world.run(claim.of(entity)).motion) {
                    core.teleport(body.x, body.y);
                    core.layer = body.layer;
                    if (world.service(Terrain.class).isBlocked(world, entity, core)) {
                        throw new AssertionError(world.nameOf(entity) + " is inside terrain at " + body.x + ", " + body.y);
                    }
                }
            }).last();
            """);

    @RegisterExtension
    final TestGame game = new TestGame();

    private final Random random = new Random(Long.getLong("hotcart.soakSeed", 1));
    private final Deque<String> latest = new ArrayDeque<>();
    private final Canvas canvas = new BlindCanvas();

    @Test
    void longRandomPlayAmidSwapsSwitchesRewindsAndSavesHasNoFaultNoBuriedBodyAndNoLeak() {
        game.open(Launcher.DEMO);
        game.swap(SURVEYOR);
        run("save slot.save");
        // One visit to everything, so that what is loaded once is not taken for growth.
        RandomPlay.demoLevels().forEach(level -> run("level " + level, "hold right 60"));
        play(TICKS / 3);
        long early = settledHeap();

        play(TICKS - TICKS / 3);

        assertThat(settledHeap()).isLessThan(early + (6 << 20));
        assertThat(RandomPlay.troubles(game)).isEmpty();
    }

    private void play(int ticks) {
        for (int played = 0; played < ticks; ) {
            String input = RandomPlay.random(random);
            run(input);
            played += Integer.parseInt(input.substring(input.lastIndexOf(' ') + 1));
            game.draw(canvas, random.nextDouble());
            meddle();
        }
    }

    private void meddle() {
        switch (random.nextInt(100)) {
            case 0, 1, 2 ->
                game.swap(Path.of(pick(game.run("bundles").lines().toList()).split("\t")[3]));
            case 3, 4 -> run("disable " + pick(RandomPlay.DOMAINS));
            case 5, 6, 7, 8, 9, 10, 11, 12 -> run("enable " + pick(RandomPlay.DOMAINS));
            case 13, 14, 15 -> run("use " + pick(List.of("arcade", "momentum", "arcade", "momentum", "overhead")));
            case 16 ->
                run("use " + pick(List.of("rings", "hitpoints", "suspicion", "threshold", "polyphony", "channels")));
            case 17, 18 -> rewind();
            case 19, 20 -> {
                rewind();
                run("replay");
            }
            case 21, 22 -> run("save slot.save");
            case 23 -> run("load slot.save");
            case 24, 25 -> startSomewhere();
            default -> {
                // A dialogue, a game over or the ending has stopped the world.
                if (game.engine().game().view().isPaused()) {
                    run("hold confirm 1", "wait 1");
                }
            }
        }
    }

    /** Random input seldom gets far, so most starts are part of the way through a level's recording. */
    private void startSomewhere() {
        String level = pick(RandomPlay.demoLevels());
        List<String> inputs = RandomPlay.recordedInputs(level);
        RandomPlay.DOMAINS.forEach(domain -> run("enable " + domain));
        run("level " + level);
        inputs.subList(0, random.nextInt(inputs.size() + 1)).forEach(this::run);
    }

    private void rewind() {
        run("rewind "
                + random.nextLong(Math.min(300, game.engine().game().timeline().reach()) + 1));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void run(String... commands) {
        for (String command : commands) {
            latest.add(command);
            if (latest.size() > 40) {
                latest.remove();
            }
            assertThatCode(() -> game.run(command)).as(() -> "after " + latest).doesNotThrowAnyException();
        }
    }

    /** Measured in the same state each time: the first level, with no history. */
    private long settledHeap() {
        run("level " + RandomPlay.demoLevels().get(0));
        assertThat(game.run("leaks")).isEmpty();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
