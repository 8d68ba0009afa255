package dev.hotcart.runtime.script;

import dev.hotcart.api.Phase;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.Lookup;
import dev.hotcart.runtime.history.Recording;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Label;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Services;
import dev.hotcart.runtime.schedule.Status;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.world.Simulation;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The commands that change, and show, which code runs. */
final class BundleCommands {
    private static final Logger LOG = LoggerFactory.getLogger(BundleCommands.class);

    private BundleCommands() {}

    static List<Command> all() {
        return List.of(
                new Command(
                        "use NAME [SERVICE]",
                        "Makes a bundle the provider of its slot, or of its services",
                        BundleCommands::use),
                new Command(
                        "enable NAME",
                        "Switches on a bundle, an ability, a domain or a BUNDLE.PART",
                        call -> toggle(call, true)),
                new Command(
                        "disable NAME",
                        "Switches off a bundle, an ability, a domain or a BUNDLE.PART",
                        call -> toggle(call, false)),
                new Command("order ABILITY ABILITY...", "Makes abilities run in this order", BundleCommands::order),
                new Command("swap JAR", "Installs a bundle, or replaces its namesake", BundleCommands::swap),
                new Command("eject NAME", "Uninstalls a bundle; its state lies dormant", BundleCommands::eject),
                new Command(
                        "bundles",
                        "Prints each bundle: name, version, state, jar, domain, role",
                        BundleCommands::bundles),
                new Command("abilities", "Prints each ability: name, on or off, bundle", BundleCommands::abilities),
                new Command(
                        "schedule",
                        "Prints each phase, chain and event with its parts in order",
                        BundleCommands::schedule),
                new Command(
                        "parts",
                        "Prints each part: name, where it runs, and on, off or replaced",
                        BundleCommands::parts),
                new Command("services", "Prints each service: name, provider, wrappers", BundleCommands::services),
                new Command("answers", "Prints the link that gave each chain's latest answer", BundleCommands::answers),
                new Command(
                        "leaks",
                        "Collects garbage, and prints each retired bundle that is still in memory",
                        BundleCommands::leaks));
    }

    private static void use(Invocation call) {
        Game game = call.game();
        Contribution bundle = Lookup.bundle(game.library(), call.text(0));
        List<String> services =
                bundle.services().keySet().stream().map(Services::nameOf).toList();
        Switches switches = game.lifecycle().switches().withDisabled(bundle.name(), false);
        if (call.arguments().size() > 1) {
            switches = switches.withProvider(
                    Lookup.known("service of " + bundle.name(), call.text(1), services), bundle.name());
        } else if (bundle.filledSlot().isPresent()) {
            String slot = bundle.filledSlot().get();
            switches = switches.withProvider(slot, bundle.name())
                    .overriding(game.simulation().level(), slot);
        } else if (services.isEmpty()) {
            throw new Problem(bundle.name() + " is not a provider of any slot or service; switch it on with enable");
        } else {
            for (String service : services) {
                switches = switches.withProvider(service, bundle.name());
            }
        }
        game.switchTo(switches, call.words());
    }

    private static void toggle(Invocation call, boolean on) {
        Game game = call.game();
        game.switchTo(Lookup.toggle(call.schedule(), game.lifecycle().switches(), call.text(0), on), call.words());
    }

    private static void order(Invocation call) {
        Game game = call.game();
        game.switchTo(
                game.lifecycle().switches().withOrder(Lookup.abilities(call.schedule(), call.arguments())),
                call.words());
    }

    private static void swap(Invocation call) {
        Game game = call.game();
        LOG.info("{}", game.commit(game.prepare(call.path(0))));
    }

    private static void eject(Invocation call) {
        Game game = call.game();
        Contribution bundle = Lookup.bundle(game.library(), call.text(0));
        if (bundle.label().always()) {
            throw new Problem(bundle.name() + " is always on and cannot be ejected; it can be swapped");
        }
        game.lifecycle().eject(game.lifecycle().installed(bundle.name()).orElseThrow());
        game.recorder().add(new Recording.Line(call.words(), null).tried());
    }

    private static void bundles(Invocation call) {
        for (Contribution bundle : call.game().library().bundles()) {
            Label label = bundle.label();
            Status status = call.game().simulation().schedule().status(bundle.name());
            call.printRow(
                    label.name(),
                    label.version(),
                    status,
                    label.source(),
                    label.domain(),
                    bundle.isContract() ? "contract" : "implementation");
        }
    }

    private static void abilities(Invocation call) {
        Schedule schedule = call.schedule();
        Directory<String> abilities = schedule.abilities().directory();
        abilities
                .entries()
                .filter(ability -> ability.owner().running())
                .sorted(Comparator.comparing(
                                (Owned<String> ability) -> ability.owner().name())
                        .thenComparing(Owned::name))
                .forEach(ability -> call.printRow(
                        abilities.shortest(ability, Owner.NOBODY),
                        schedule.switches().disabled().contains(Switches.ability(ability.value())) ? "off" : "on",
                        ability.owner().name()));
    }

    private static void parts(Invocation call) {
        Schedule schedule = call.schedule();
        schedule.running()
                .flatMap(bundle -> bundle.parts().stream())
                .forEach(part -> call.printRow(
                        part.author().id(),
                        part.place(),
                        Literals.spell(schedule.standing(part).name())));
    }

    private static void services(Invocation call) {
        Services services = call.schedule().services();
        for (Class<?> type : services.types()) {
            call.printRow(
                    Services.nameOf(type),
                    services.provider(type).map(Contribution::name).orElse("-"),
                    services.wrappers(type).stream().map(Contribution::name).collect(Collectors.joining(" ")));
        }
    }

    private static void schedule(Invocation call) {
        Schedule schedule = call.game().simulation().schedule();
        places(schedule)
                .forEach(place -> call.printRow(
                        place,
                        Stream.of(schedule.parts(place))
                                .map(part -> part.author().id())
                                .collect(Collectors.joining(" "))));
    }

    private static void answers(Invocation call) {
        Simulation simulation = call.game().simulation();
        places(simulation.schedule())
                .filter(place -> place.job() == Part.Job.LINK)
                .forEach(place -> {
                    Part link = simulation.answered(place);
                    call.printRow(place, link == null ? "-" : link.author().id());
                });
    }

    private static Stream<Part.Place> places(Schedule schedule) {
        return schedule.places().stream()
                .sorted(Comparator.comparing(Part.Place::job)
                        .thenComparing(place -> place.key() instanceof Phase phase ? phase : Phase.INPUT)
                        .thenComparing(Part.Place::toString));
    }

    private static void leaks(Invocation call) {
        call.game().container().leaks().forEach(label -> call.printRow(label.name(), label.version()));
    }
}
