package dev.hotcart.benchmarks;

import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.testkit.TestGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Questions about a minute of the finale, against going back to its start and replaying it. */
final class Why {
    private static final int MINUTE = 3_600;

    /** Each has to go through the whole minute: its value never changes, or it asks for every change. */
    private static final List<String> QUESTIONS = List.of(
            "why player.body.halfWidth",
            "why player.missiles",
            "when player.x < 0",
            "when player.light > 1000",
            "trace player.x 3600");

    private Why() {}

    static List<Row> measure(Effort effort) throws Exception {
        try (TestGame game = Checkout.sandbox()) {
            game.open(Checkout.DEMO);
            List<List<String>> steps = Recorded.of(Finale.RECORDING);
            // The end of the recording is left out, since the credits stop the world.
            steps = steps.subList(0, Math.min(MINUTE, steps.size() * 2 / 3));
            game.run(Finale.LEVEL, "wait " + (MINUTE + 1 - steps.size()));
            steps.forEach(game.engine().game()::step);
            List<List<Row>> results = new ArrayList<>();
            for (String question : QUESTIONS) {
                results.add(new Turns(results.isEmpty() ? 3 : 1, effort.times(3))
                        .compare("why", "ms", () -> Turns.millis(() -> ask(game, question)), () -> replay(game)));
                System.err.println(
                        question + "\t" + results.get(results.size() - 1).get(0));
            }
            return results.stream()
                    .max(Comparator.comparingDouble(rows -> rows.get(0).ratio()))
                    .orElseThrow();
        }
    }

    private static double replay(TestGame game) {
        Timeline timeline = game.engine().game().timeline();
        return Turns.millis(() -> {
            timeline.rewind(MINUTE);
            while (timeline.hasFuture()) {
                timeline.replayStep();
            }
        });
    }

    /** A {@code when} that never held fails, having looked at every tick. */
    private static void ask(TestGame game, String question) {
        if (!question.startsWith("when")) {
            game.run(question);
        } else if (!game.failure(question).contains("has not held")) {
            throw new IllegalStateException(question + " has failed for another reason");
        }
    }
}
