package dev.hotcart.runtime.script;

import dev.hotcart.api.Inspection.CommandInfo;
import dev.hotcart.api.Message;
import dev.hotcart.api.Problem;
import dev.hotcart.api.RequestFailed;
import dev.hotcart.api.asset.Image;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.history.Step;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.registry.Author;
import dev.hotcart.runtime.registry.BundleCommand;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.text.Suggestion;
import dev.hotcart.runtime.text.Usage;
import dev.hotcart.runtime.view.GameView;
import dev.hotcart.runtime.view.Messages;
import dev.hotcart.runtime.view.ModHost;
import dev.hotcart.runtime.world.Caller;
import dev.hotcart.runtime.world.Simulation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs commands against a game. */
public final class Interpreter {
    private static final Logger LOG = LoggerFactory.getLogger(Interpreter.class);

    /** Requests may cause requests, but only this many are served in one step. */
    private static final int MOST_REQUESTS = 100;

    private static final Map<String, Command> COMMANDS = Stream.of(
                    PlayCommands.all(),
                    ValueCommands.all(),
                    PastCommands.all(),
                    BundleCommands.all(),
                    FileCommands.all(),
                    SlotCommands.all(),
                    FactCommands.all(),
                    SettingCommands.all(),
                    List.of(
                            new Command(
                                    "try COMMAND...",
                                    "Runs a command; a failure is logged and the script goes on",
                                    Interpreter::attempt),
                            new Command("help", "Prints the commands", Interpreter::help)))
            .flatMap(List::stream)
            .collect(
                    Collectors.toMap(command -> command.usage().name(), command -> command, (a, b) -> a, TreeMap::new));

    /** The commands that only print, and so may run in the middle of a view system. */
    private static final Set<String> QUERIES = Stream.concat(
                    FactCommands.all().stream().map(command -> command.usage().name()),
                    Stream.of(
                            "get",
                            "hash",
                            "inspect",
                            "fields",
                            "tunables",
                            "bundles",
                            "abilities",
                            "schedule",
                            "answers",
                            "help"))
            .collect(Collectors.toSet());

    private Interpreter() {}

    public static Set<String> commandNames() {
        return Collections.unmodifiableSet(COMMANDS.keySet());
    }

    /** Runs one command. It is a {@link Problem} if the command fails, or if a bundle faults on the way. */
    public static void run(Game game, List<String> words, Terminal terminal) {
        if (words.isEmpty()) {
            return;
        }
        int cuts = game.timeline().cuts();
        game.guard(words, () -> dispatch(new Invocation(game, words, terminal)));
        if (game.timeline().cuts() != cuts && game.view().isPaused()) {
            // A screen that held the old world still may let go now, and not cost the new one its first tick.
            game.runView();
        }
        Problem first = game.takeReport();
        logReports(game);
        if (first != null) {
            throw first;
        }
    }

    /** Runs a command that only prints, and returns its lines. */
    public static List<String> query(Game game, List<String> words) {
        if (!QUERIES.contains(words.get(0))) {
            throw new Problem("\"" + words.get(0) + "\" is not a command that only prints; request it instead");
        }
        List<String> lines = new ArrayList<>();
        dispatch(new Invocation(
                game,
                words,
                Terminal.of(Path.of("").toAbsolutePath(), lines::add),
                game.simulation().caller().asker()));
        return lines;
    }

    /** Logs the faults that no script is there to fail on. */
    public static void logReports(Game game) {
        for (Problem report = game.takeReport(); report != null; report = game.takeReport()) {
            LOG.error("{}", report.getMessage(), report);
        }
    }

    private static void dispatch(Invocation call) {
        String name = call.words().get(0);
        Command own = COMMANDS.get(name.toLowerCase(Locale.ROOT));
        if (own != null) {
            own.usage().check(call.arguments());
            own.body().accept(call);
            return;
        }
        Game game = call.game();
        BundleCommand command = bundleCommand(call);
        command.usage().check(call.arguments());
        if (command instanceof BundleCommand.OfView ofView) {
            game.time().watch(command.author(), () -> ofView.body().accept(game.view(), call));
        } else {
            // History keeps no asker, so a request is kept by the name that means it to anybody.
            String full = call.asker().isEmpty()
                    ? name
                    : Qualified.of(
                            command.author().bundle().name(), command.usage().name());
            game.edit(
                    Stream.concat(Stream.of(full), call.arguments().stream()).toList(),
                    call.terminal().folder(),
                    call.terminal()::print);
        }
        serveRequests(game, call.terminal());
    }

    private static Directory<BundleCommand> bundleCommands(Schedule schedule) {
        return new Directory<>(
                "command",
                schedule.owned(
                        Contribution::commands, command -> command.usage().name()));
    }

    private static BundleCommand bundleCommand(Invocation call) {
        String name = call.words().get(0);
        Directory<BundleCommand> commands = bundleCommands(call.schedule());
        Owned<BundleCommand> command = commands.find(name, call.asker())
                .orElseThrow(() -> new Problem("there is no command called \"" + name + "\""
                        + Suggestion.after(
                                name,
                                Stream.concat(COMMANDS.keySet().stream(), commands.names().stream())
                                        .toList())));
        String bundle = command.owner().name();
        if (!command.owner().running()) {
            throw new Problem(command.name() + " is a command of " + bundle + ", which is "
                    + call.schedule().status(bundle));
        }
        return command.value();
    }

    /** Carries out an edit, for the first time or in a replay. */
    public static void applyEdit(Game game, Simulation world, Step.Edit edit, Consumer<String> output) {
        Invocation call = new Invocation(
                game, edit.words(), Terminal.of(edit.base(), output), new Paths(game, world, Owner.NOBODY));
        if (edit.words().get(0).equalsIgnoreCase("set")) {
            call.paths().resolve(call.text(0)).write(call.text(1));
        } else if (bundleCommand(call) instanceof BundleCommand.OfWorld command) {
            Caller caller = world.caller();
            Author outer = caller.enter(command.author(), "command");
            command.body().accept(world.world(), call);
            caller.leave(outer);
        }
    }

    /** Runs the commands that bundles have asked for. One that fails is logged, and is not the script's failure. */
    public static void serveRequests(Game game, Terminal terminal) {
        ModHost mods = game.view().modHost();
        if (mods != null) {
            mods.serve();
        }
        for (int served = 0; served < MOST_REQUESTS; served++) {
            GameView.Request request = game.view().takeRequest();
            if (request == null) {
                return;
            }
            try {
                game.guard(
                        request.words(),
                        () -> dispatch(new Invocation(
                                game,
                                request.words(),
                                new Echo(terminal, game.view().inbox()),
                                request.asker())));
            } catch (Problem problem) {
                LOG.warn("{} failed: {}", request.words().get(0), problem.getMessage(), problem);
                game.timeline().watched().add(new RequestFailed(request.words(), String.valueOf(problem.getMessage())));
            }
        }
    }

    /** A request's terminal. What it prints goes to the view that asked, and not among a script's results. */
    private record Echo(Terminal host, Messages messages) implements Terminal {
        @Override
        public Path folder() {
            return host.folder();
        }

        @Override
        public void print(String line) {
            messages.add(Message.Sort.RESULT, line);
        }

        @Override
        public Image screenshot() {
            return host.screenshot();
        }

        @Override
        public void quit() {
            host.quit();
        }
    }

    private static void attempt(Invocation call) {
        try {
            run(call.game(), call.arguments(), call.terminal());
        } catch (Problem problem) {
            LOG.warn("{}", problem.getMessage(), problem);
        }
    }

    private static void help(Invocation call) {
        call.inspection().commands().forEach(command -> call.printRow(command.usage(), command.summary()));
    }

    /** The language's own commands, then those of the running bundles. */
    static List<CommandInfo> commands(Schedule schedule, String asker) {
        Directory<BundleCommand> commands = bundleCommands(schedule);
        Stream<CommandInfo> ofBundles = commands.entries()
                .filter(command -> command.owner().running())
                .sorted(Comparator.comparing(command -> command.owner().name()))
                .map(command -> describe(
                        COMMANDS.containsKey(command.name().toLowerCase(Locale.ROOT))
                                ? command.qualified()
                                : commands.shortest(command, asker),
                        command.value().usage(),
                        "From " + command.owner().name()));
        return Stream.concat(
                        COMMANDS.values().stream()
                                .map(command -> describe(command.usage().name(), command.usage(), command.summary())),
                        ofBundles)
                .toList();
    }

    private static CommandInfo describe(String name, Usage usage, String summary) {
        return new CommandInfo(
                name, Stream.of(usage.text().strip().split("\\s+")).skip(1).toList(), summary);
    }
}
