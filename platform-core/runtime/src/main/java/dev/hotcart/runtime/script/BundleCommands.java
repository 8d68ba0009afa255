package dev.hotcart.runtime.script;

import dev.hotcart.api.Inspection.BundleInfo;
import dev.hotcart.api.Inspection.Stage;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.Lookup;
import dev.hotcart.runtime.history.Recording;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.schedule.Services;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.text.Literals;
import java.util.List;
import java.util.stream.Collectors;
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
                new Command(
                        "swap-mod PATH",
                        "The same for a jar, a zip or a folder, as a player's mod",
                        BundleCommands::swapMod),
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
        if (bundle.filledSlot().filter(game.simulation()::unchoose).isPresent()) {
            game.timeline().noteForeignChange();
        }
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

    private static void swapMod(Invocation call) {
        Game game = call.game();
        LOG.info("{}", game.commit(game.prepare(BundleJar.read(call.path(0)).asMod())));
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
        for (BundleInfo bundle : call.inspection().bundles()) {
            call.printRow(
                    bundle.name(),
                    bundle.version(),
                    Literals.spell(bundle.state().name()),
                    bundle.jar(),
                    bundle.domain(),
                    bundle.role() == BundleInfo.Role.CONTRACT ? "contract" : "implementation");
        }
    }

    private static void abilities(Invocation call) {
        call.inspection()
                .abilities()
                .forEach(ability -> call.printRow(ability.name(), ability.on() ? "on" : "off", ability.bundle()));
    }

    private static void parts(Invocation call) {
        call.inspection()
                .parts()
                .forEach(part -> call.printRow(
                        part.name(), part.stage(), Literals.spell(part.state().name())));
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
        call.inspection().schedule().forEach(stage -> call.printRow(stage.title(), String.join(" ", stage.parts())));
    }

    private static void answers(Invocation call) {
        call.inspection().schedule().stream()
                .filter(Stage::isChain)
                .forEach(chain -> call.printRow(chain.title(), chain.answered().orElse("-")));
    }

    private static void leaks(Invocation call) {
        call.game().container().leaks().forEach(label -> call.printRow(label.name(), label.version()));
    }
}
