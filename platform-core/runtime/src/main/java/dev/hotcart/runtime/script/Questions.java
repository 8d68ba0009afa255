package dev.hotcart.runtime.script;

import dev.hotcart.api.Past;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.past.Inquiry;
import dev.hotcart.runtime.past.Question;
import dev.hotcart.runtime.past.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Puts a game's questions about its past in the terms of scripts. */
record Questions(Game game, String asker) implements Past {
    private PathQuestion ask(String path) {
        return new PathQuestion(new Paths(game, asker), path);
    }

    private long ticksAgo(long ticks) {
        return game.simulation().world().tick() - ticks;
    }

    @Override
    public List<Change> why(String path, int count) {
        PathQuestion question = ask(path);
        List<Change> changes = game.time().inquiry().why(question, count);
        question.check();
        return changes;
    }

    /** The first tick in history at which a comparison held. */
    OptionalLong when(Comparison comparison) {
        PathQuestion question = ask(comparison.path());
        List<Long> ticks = new ArrayList<>();
        boolean[] seen = {false};
        game.time().inquiry().visit(List.of(question), 0, (tick, readings) -> {
            seen[0] |= readings.get(0).present();
            // Asked when something was none, people mean when it went, and not the time before it came.
            return !(seen[0] && comparison.holds(readings.get(0)) && ticks.add(tick));
        });
        question.check();
        return ticks.stream().mapToLong(tick -> tick).findFirst();
    }

    @Override
    public List<Sample> trace(List<String> paths, int ticks) {
        List<PathQuestion> questions = paths.stream().map(this::ask).toList();
        List<Sample> samples =
                samples(visitor -> game.time().inquiry().visit(List.copyOf(questions), ticksAgo(ticks) + 1, visitor));
        questions.forEach(PathQuestion::check);
        return samples;
    }

    @Override
    public List<Sample> retrace(List<String> paths, int ticks) {
        List<Question> questions = paths.stream().<Question>map(this::ask).toList();
        return samples(visitor -> game.time().inquiry().retrace(questions, ticksAgo(ticks), visitor));
    }

    /** The last that a walk shows of each tick. */
    private static List<Sample> samples(Consumer<Inquiry.Visitor> walk) {
        SortedMap<Long, Sample> samples = new TreeMap<>();
        walk.accept((tick, readings) -> {
            samples.put(
                    tick, new Sample(tick, readings.stream().map(Reading::text).toList()));
            return true;
        });
        return List.copyOf(samples.values());
    }

    @Override
    public List<Mark> events(int ticks) {
        return game.time().inquiry().events(ticksAgo(ticks));
    }

    @Override
    public List<Mark> marks() {
        return game.marks().since(ticksAgo(game.timeline().reach()));
    }
}
