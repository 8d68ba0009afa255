package dev.hotcart.runtime.script;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Inspection;
import dev.hotcart.api.Phase;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.names.Directory;
import dev.hotcart.runtime.names.Owned;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Label;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.registry.Tunable;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.state.Entities;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.text.Words;
import dev.hotcart.runtime.world.Stopwatch;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Describes a game to tools, and to the commands that print.
 *
 * @param asker the add-on that is asking, whose own names need no qualifier
 */
record GameInspection(Game game, String asker) implements Inspection {
    private Schedule present() {
        return game.simulation().schedule();
    }

    @Override
    public List<BundleInfo> bundles() {
        return game.library().bundles().stream().map(this::describe).toList();
    }

    private BundleInfo describe(Contribution bundle) {
        Label label = bundle.label();
        BundleInfo.Role role = label.always() ? BundleInfo.Role.ALWAYS_ON : BundleInfo.Role.OPTIONAL;
        return new BundleInfo(
                label.name(),
                label.version().toString(),
                BundleInfo.State.valueOf(
                        present().status(bundle.name()).standing().name()),
                label.source().toString(),
                label.domain(),
                bundle.isContract() ? BundleInfo.Role.CONTRACT : role);
    }

    @Override
    public Map<String, List<String>> providers() {
        Map<String, List<String>> providers = new LinkedHashMap<>();
        game.library().slots().forEach((slot, names) -> providers.put(slot, List.copyOf(names)));
        return providers;
    }

    @Override
    public List<AbilityInfo> abilities() {
        Directory<String> abilities = present().abilities().directory();
        return abilities
                .entries()
                .filter(ability -> ability.owner().running())
                .sorted(Comparator.comparing(
                                (Owned<String> ability) -> ability.owner().name())
                        .thenComparing(Owned::name))
                .map(ability -> new AbilityInfo(
                        abilities.shortest(ability, Owner.NOBODY),
                        present().abilities().standing(ability.value()).common(),
                        ability.owner().name()))
                .toList();
    }

    @Override
    public List<PartInfo> parts() {
        return present()
                .running()
                .flatMap(bundle -> bundle.parts().stream())
                .map(part -> new PartInfo(
                        part.author().id(),
                        part.author().bundle().name(),
                        part.place().toString(),
                        PartInfo.State.valueOf(present().standing(part).name())))
                .toList();
    }

    @Override
    public List<Stage> schedule() {
        return present().places().stream()
                .sorted(Comparator.comparing(Part.Place::job)
                        .thenComparing(place -> place.key() instanceof Phase phase ? phase : Phase.INPUT)
                        .thenComparing(Part.Place::toString))
                .map(this::describe)
                .toList();
    }

    private Stage describe(Part.Place place) {
        List<Part> parts =
                Stream.of(present().parts(place)).filter(present()::isCommon).toList();
        boolean isChain = place.job() == Part.Job.LINK;
        return new Stage(
                place.toString(),
                place.name(),
                isChain,
                parts.stream().map(part -> part.author().id()).toList(),
                parts.stream()
                        .flatMap(part -> Stream.ofNullable(present().abilities().keyOf(part)))
                        .map(present().abilities()::nameOf)
                        .distinct()
                        .toList(),
                Optional.ofNullable(isChain ? game.simulation().answered(place) : null)
                        .map(link -> link.author().id()));
    }

    @Override
    public List<TunableInfo> tunables() {
        return game.library().tunables().values().stream()
                .map(Tunable::describe)
                .toList();
    }

    @Override
    public List<Timing> timings() {
        Stopwatch stopwatch = game.simulation().stopwatch();
        stopwatch.wind();
        return Stream.of(present().systems())
                .filter(present()::isCommon)
                .map(system ->
                        new Timing(system.author().id(), system.place().toString(), stopwatch.average(system) / 1000))
                .toList();
    }

    @Override
    public List<CommandInfo> commands() {
        return Interpreter.commands(present(), asker);
    }

    @Override
    public List<String> words(String line) {
        return Words.split(line);
    }

    @Override
    public List<Entity> entities() {
        Entities entities = game.simulation().state().entities();
        return IntStream.range(0, entities.size())
                .mapToObj(entities::at)
                .filter(entities::exists)
                .toList();
    }

    @Override
    public List<String> components(Entity entity) {
        Directory<Table> components = new Paths(game, asker).components(existing(entity));
        return components
                .entries()
                .map(table -> components.shortest(table, asker))
                .toList();
    }

    @Override
    public Map<String, String> fields(Entity entity) {
        Paths paths = new Paths(game, asker);
        Map<String, String> fields = new LinkedHashMap<>();
        paths.fields(existing(entity)).forEach((path, value) -> fields.put(path, paths.show(value)));
        return fields;
    }

    @Override
    public String value(String path) {
        Paths paths = new Paths(game, asker);
        return paths.show(paths.resolve(path).read());
    }

    private Entity existing(Entity entity) {
        if (!game.simulation().world().exists(entity)) {
            throw new Problem("there is no entity " + entity);
        }
        return entity;
    }
}
