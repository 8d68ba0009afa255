package dev.hotcart.runtime.script;

import dev.hotcart.api.Past;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.game.Breakpoints;
import dev.hotcart.runtime.past.Reading;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The commands that ask about the past, and that stop the game at a chosen moment. */
final class PastCommands {
    private static final Logger LOG = LoggerFactory.getLogger(PastCommands.class);
    private static final int USUAL_CHANGES = 5;
    private static final Usage CONDITION = new Usage("until PATH OP VALUE");

    private PastCommands() {}

    static List<Command> all() {
        return List.of(
                new Command(
                        "why PATH [COUNT]",
                        "Prints the latest changes: tick, part, old value, new value, and what led there",
                        PastCommands::why),
                new Command(
                        "when PATH OP VALUE", "Prints the first tick in history at which it held", PastCommands::when),
                new Command(
                        "trace PATH...",
                        "Prints values tick by tick; a number at the end asks for only the latest ticks",
                        PastCommands::trace),
                new Command(
                        "seek TICK",
                        "Goes to a tick, backwards or forwards",
                        call -> call.game().time().seek(Literals.whole(call.text(0)))),
                new Command(
                        "until [PATH] [OP] [VALUE]",
                        "Pauses in the tick that makes it true; alone it lists, and \"until cancel [N]\" cancels",
                        PastCommands::until),
                new Command(
                        "audit TICKS", "Runs the latest ticks again, and fails if they differ", PastCommands::audit));
    }

    private static Questions questions(Invocation call) {
        return new Questions(call.game(), call.asker());
    }

    private static long firstTick(Invocation call) {
        return call.game().simulation().world().tick() - call.game().timeline().reach();
    }

    private static void why(Invocation call) {
        int count = call.arguments().size() > 1 ? call.integer(1) : USUAL_CHANGES;
        if (count < 1) {
            throw new Problem("ask for at least 1 change, not " + count);
        }
        List<Past.Change> changes = questions(call).why(call.text(0), count);
        changes.forEach(change -> call.printRow(
                change.tick(),
                change.part(),
                Literals.cell(change.before()),
                Literals.cell(change.after()),
                String.join(" < ", change.trail())));
        if (changes.isEmpty()) {
            LOG.info("{} has not changed since tick {}, where history begins", call.text(0), firstTick(call));
        }
    }

    private static void when(Invocation call) {
        Comparison comparison = Comparison.of(call);
        call.print(String.valueOf(questions(call)
                .when(comparison)
                .orElseThrow(() -> new Problem(
                        comparison + " has not held since tick " + firstTick(call) + ", where history begins"))));
    }

    private static void trace(Invocation call) {
        int last = call.arguments().size() - 1;
        boolean limited = last > 0 && Literals.isNumber(call.text(last));
        for (Past.Sample sample : questions(call)
                .trace(
                        call.arguments().subList(0, limited ? last : last + 1),
                        limited ? call.ticks(last) : Integer.MAX_VALUE)) {
            call.printRow(
                    sample.tick(), sample.values().stream().map(Literals::cell).collect(Collectors.joining("\t")));
        }
    }

    private static void until(Invocation call) {
        Breakpoints breakpoints = call.game().time().breakpoints();
        int words = call.arguments().size();
        if (words == 0) {
            List<String> waiting = breakpoints.list();
            IntStream.range(0, waiting.size()).forEach(i -> call.printRow(i + 1, waiting.get(i)));
        } else if (words == 1 && call.text(0).equalsIgnoreCase("cancel")) {
            breakpoints.clear();
        } else if (words == 2 && call.text(0).equalsIgnoreCase("cancel")) {
            breakpoints.cancel(call.integer(1));
        } else {
            CONDITION.check(call.arguments());
            Comparison comparison = Comparison.of(call);
            PathQuestion question = new PathQuestion(call.paths(), comparison.path());
            question.check();
            Supplier<Reading> probe = question.in(call.game().simulation());
            // A comparison that makes no sense is refused now. Later the value may be of another sort, which is no
            // reason to stop.
            comparison.holds(probe.get());
            breakpoints.add(comparison.toString(), () -> holds(comparison, probe.get()));
        }
    }

    private static boolean holds(Comparison comparison, Reading reading) {
        try {
            return comparison.holds(reading);
        } catch (Problem ofAnotherSort) {
            return false;
        }
    }

    private static void audit(Invocation call) {
        long ticks = Math.min(call.ticks(0), call.game().timeline().reach());
        List<Long> skipped = new ArrayList<>();
        call.game()
                .time()
                .auditor()
                .audit(call.game().simulation().world().tick() - ticks, skipped::add)
                .ifPresent(finding -> {
                    throw new Problem(finding.toString());
                });
        long gone = skipped.stream().mapToLong(count -> count).sum();
        if (gone > 0 && gone == ticks) {
            throw new Problem(
                    "none of those ticks can be run again, as their code or assets have changed; play some more first");
        }
        LOG.info(
                "{} ticks ran the same again{}",
                ticks - gone,
                gone == 0 ? "" : "; " + gone + " ran under code or assets that have changed");
    }
}
