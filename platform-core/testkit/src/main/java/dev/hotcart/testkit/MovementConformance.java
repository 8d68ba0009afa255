package dev.hotcart.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Checks that a provider of the {@code movement} slot does the duties that other bundles count on. Each duty is one
 * test. The game needs the provider, the physics contract and the bundles of basics.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> itDoesAProvidersDuties() {
 *     return MovementConformance.of(game, "hopper");
 * }
 * }</pre>
 *
 * <p>A provider that answers the {@code Viewpoint} chain with "overhead" is excused falling and jumping, and one whose
 * player cannot jump is excused jumping.
 */
public final class MovementConformance {
    private MovementConformance() {}

    /** The tests for the provider of this name, which share the game and must run one at a time. */
    public static Stream<DynamicTest> of(TestGame game, String provider) {
        return of(new MovementTrial(game, provider, 18, 40, 30));
    }

    /** The same tests for a player of another size, in pixels, of up to about 36 by 64. */
    public static Stream<DynamicTest> of(TestGame game, String provider, int width, int height, int lowHeight) {
        return of(new MovementTrial(game, provider, width, height, lowHeight));
    }

    private static Stream<DynamicTest> of(MovementTrial trial) {
        List<MovementTrial.Duty> duties = new ArrayList<>(new SharedDuties(trial).all());
        trial.start();
        if (!trial.flag("player.probeOverhead")) {
            SideViewDuties sideView = new SideViewDuties(trial);
            duties.addAll(sideView.ofFalling());
            if (trial.flag("player.probeCanJump") || sideView.jumpRises()) {
                duties.addAll(sideView.ofJumping());
            }
        }
        return duties.stream()
                .map(duty -> DynamicTest.dynamicTest(duty.name(), () -> {
                    trial.start();
                    duty.check().run();
                }));
    }
}
