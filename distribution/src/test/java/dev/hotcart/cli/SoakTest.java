package dev.hotcart.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.api.World;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.testkit.TestBundle;
import dev.hotcart.testkit.TestGame;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** {@code -Dhotcart.soakMinutes=60} runs the whole hour, and {@code -Dhotcart.soakSeed} another game. */
class SoakTest {
    private static final int MINUTES = Integer.getInteger("hotcart.soakMinutes", 1);
    private static final int TICKS = MINUTES * 60 * World.TICKS_PER_SECOND;

    /** It belongs to physics, since nothing keeps a body out of a closing door while that is off. */
    private static final TestBundle SURVEYOR = new TestBundle("surveyor")
            .header("Hotcart-Domain", "physics")
            .declaring("""
            public static final class Survey { public String buried = ""; }

            final Body spot = new Body();
            final Claim claim = new Claim();

            boolean isSolid(World world, Entity entity, Body body, double drop) {
                spot.halfWidth = spot.halfHeight = 1;
                spot.layer = body.layer;
                spot.teleport(body.x, body.y + drop);
                return world.service(Terrain.class).isBlocked(world, entity, spot);
            }
            """)
            .registering("""
            registry.singleton(Survey.class, Scope.WORLD);
            registry.system("survey", Phase.SETTLE, Body.class, (world, entity, body) -> {
                // Stairs lead through terrain, the dead fall through it, and momentum's ankles pass under a block.
                if ((world.has(entity, Player.class) || world.has(entity, Weight.class))
                        && !world.run(claim.of(entity)).motion
                        && !StateMachine.MOVEMENT.isIn(world, entity, "dead")
                        && isSolid(world, entity, body, 0)
                        && isSolid(world, entity, body, Math.min(8, body.halfHeight / 2))) {
                    world.singleton(Survey.class).buried =
                            world.nameOf(entity) + " at " + body.x + ", " + body.y + " in tick " + world.tick();
                }
            }).last();
            """);

    @RegisterExtension
    final TestGame game = new TestGame().audit(false);

    private final Random random = new Random(Long.getLong("hotcart.soakSeed", 1));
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
            if (game.engine().game().view().isPaused()) {
                // A dialogue, a game over or the ending has stopped the world.
                run("menu none");
            }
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
            default -> {}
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
        game.run(commands);
        String buried = game.text("survey.buried");
        if (!buried.isEmpty()) {
            Path recording = Path.of("target/soak.script").toAbsolutePath();
            game.engine().game().record(recording);
            throw new AssertionError("inside terrain: " + buried + "; " + recording + " leads up to it");
        }
    }

    /** Measured in the same state each time: the first level, with no history. */
    private long settledHeap() {
        run("level " + RandomPlay.demoLevels().get(0));
        assertThat(game.run("leaks")).isEmpty();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
