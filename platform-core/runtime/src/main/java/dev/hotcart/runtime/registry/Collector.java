package dev.hotcart.runtime.registry;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Call;
import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Declaration;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Parts;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.asset.Review;
import dev.hotcart.api.asset.Want;
import dev.hotcart.api.host.Axis;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.level.Kind;
import dev.hotcart.api.level.KindFiles;
import dev.hotcart.api.level.Level;
import dev.hotcart.api.level.Spawn;
import dev.hotcart.runtime.asset.Pack;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.text.Usage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The {@link Registry} that a cartridge is handed. */
public final class Collector extends PartCollector implements Registry {
    private final Shelf shelf;
    private final Set<String> optionalAbilities = new HashSet<>();
    private final List<KindFolder> kindFolders = new ArrayList<>();
    private final List<Declared> data = new ArrayList<>();
    private final List<Check<?>> checks = new ArrayList<>();
    private final Set<Class<?>> events = new HashSet<>();
    private final Set<String> abilities = new TreeSet<>();
    private final Map<Class<?>, Object> neutralServices = new LinkedHashMap<>();
    private final Map<Class<?>, Object> services = new LinkedHashMap<>();
    private final Map<Class<?>, UnaryOperator<Object>> wrappers = new LinkedHashMap<>();
    private final List<Class<?>> requiredServices = new ArrayList<>();
    private final List<String> requiredNames = new ArrayList<>();
    private final Map<String, String> declaredSlots = new TreeMap<>();
    private Optional<String> filledSlot = Optional.empty();
    private final List<KindDefinition> kinds = new ArrayList<>();
    private final List<KindDefinition> extensions = new ArrayList<>();
    private final List<Trait> traits = new ArrayList<>();
    private final List<Tunable> tunables = new ArrayList<>();
    private final List<Alias> aliases = new ArrayList<>();
    private final Map<String, List<Button>> actions = new TreeMap<>();
    private final Map<String, List<Button>> secondKeys = new TreeMap<>();
    private final Map<String, AxisDefinition> axes = new TreeMap<>();
    private final List<BundleCommand> commands = new ArrayList<>();
    private final AssetChecks assetChecks;

    private Collector(Label label, ClassLoader loader, Shelf shelf) {
        super(new Draft(label, loader), null);
        this.shelf = shelf.seenBy(label.asker());
        assetChecks = new AssetChecks(draft.author("assets"));
    }

    /** Runs a cartridge's registration. Whatever it throws is the caller's to explain. */
    public static Contribution collect(Label label, ClassLoader loader, Pack assets, Shelf shelf, Cartridge cartridge) {
        Collector collector = new Collector(label, loader, shelf);
        try {
            cartridge.register(collector);
        } finally {
            collector.draft.closed = true;
        }
        return collector.finish(assets);
    }

    private Contribution finish(Pack assets) {
        List<DataType> types =
                data.stream().map(declared -> declared.finish(draft.label)).toList();
        return new Contribution(
                draft.label,
                draft.loader,
                assets,
                types,
                checks,
                events,
                draft.parts,
                abilities,
                optionalAbilities,
                neutralServices,
                services,
                wrappers,
                requiredServices,
                requiredNames,
                declaredSlots,
                filledSlot,
                kinds,
                kindFolders,
                extensions,
                traits,
                tunables,
                aliases,
                actions,
                secondKeys,
                axes,
                commands,
                assetChecks);
    }

    @Override
    public Declaration component(Class<?> type) {
        return declare(type, Schema.Role.COMPONENT);
    }

    @Override
    public Declaration singleton(Class<?> type, Scope scope) {
        return declare(type, Schema.Role.of(scope));
    }

    @Override
    public Declaration event(Class<?> type) {
        Declaration declaration = declare(type, Schema.Role.COMPONENT);
        events.add(type);
        return declaration;
    }

    @Override
    public <T> void check(Class<T> type, BiConsumer<World, T> check) {
        checks.add(new Check<>(draft.author("check"), type, requireNonNull(check)));
    }

    private Declaration declare(Class<?> type, Schema.Role role) {
        draft.checkOpen();
        Declared declared = new Declared(type, role);
        data.add(declared);
        return declared;
    }

    @Override
    public Parts optionalAbility(String name) {
        optionalAbilities.add(name);
        return ability(name);
    }

    @Override
    public Parts ability(String name) {
        abilities.add(draft.name(name));
        return new PartCollector(draft, name);
    }

    @Override
    public <S> void service(Class<S> type, S neutral) {
        draft.checkOpen();
        neutralServices.put(type, type.cast(requireNonNull(neutral)));
    }

    @Override
    public <S> void provide(Class<S> type, S service) {
        draft.checkOpen();
        if (services.put(type, type.cast(requireNonNull(service))) != null) {
            throw new Problem("it provides " + type.getSimpleName() + " twice");
        }
    }

    @Override
    public <S> void wrap(Class<S> type, UnaryOperator<S> wrapper) {
        draft.checkOpen();
        requireNonNull(wrapper);
        if (wrappers.put(type, inner -> requireNonNull(wrapper.apply(type.cast(inner)), "a wrapper returned null"))
                != null) {
            throw new Problem("it wraps " + type.getSimpleName() + " twice");
        }
    }

    @Override
    public void require(Class<?> service) {
        draft.checkOpen();
        requiredServices.add(requireNonNull(service));
    }

    @Override
    public void require(String bundleOrSlot) {
        requiredNames.add(draft.name(bundleOrSlot));
    }

    @Override
    public void slot(String name, String defaultProvider) {
        declaredSlots.put(draft.name(name), draft.name(defaultProvider));
    }

    @Override
    public void fill(String slot) {
        if (filledSlot.isPresent()) {
            throw new Problem("it fills both " + filledSlot.get() + " and " + slot + "; make a bundle for each slot");
        }
        filledSlot = Optional.of(draft.name(slot));
    }

    @Override
    public Kind kind(String name, BiConsumer<World, Spawn> spawner) {
        KindDefinition kind = new KindDefinition(draft.author(name), requireNonNull(spawner));
        kinds.add(kind);
        return kind;
    }

    @Override
    public void kinds(String folder, KindFiles reader) {
        kindFolders.add(new KindFolder(draft.author(folder), folder, requireNonNull(reader)));
    }

    @Override
    public Kind extend(String kind, BiConsumer<World, Spawn> extension) {
        KindDefinition step = new KindDefinition(draft.referring(kind), requireNonNull(extension));
        extensions.add(step);
        return step;
    }

    @Override
    public void trait(String kind, Class<?> component) {
        traits.add(new Trait(draft.referring(kind), component, null));
    }

    @Override
    public <T> void trait(String kind, Class<T> component, BiFunction<World, Entity, T> maker) {
        traits.add(new Trait(draft.referring(kind), component, requireNonNull(maker)));
    }

    @Override
    public DoubleSupplier tunable(String name, double initial, double min, double max, String description) {
        return tunable(name, Tunable.Type.DECIMAL, initial, min, max, description);
    }

    @Override
    public IntSupplier tunable(String name, int initial, int min, int max, String description) {
        return tunable(name, Tunable.Type.WHOLE, initial, min, max, description);
    }

    @Override
    public BooleanSupplier tunable(String name, boolean initial, String description) {
        return tunable(name, Tunable.Type.FLAG, initial ? 1 : 0, 0, 1, description);
    }

    private Tunable tunable(
            String name, Tunable.Type type, double initial, double min, double max, String description) {
        Tunable tunable = new Tunable(draft.author(name), type, initial, min, max, description);
        tunables.add(tunable);
        return tunable;
    }

    @Override
    public void alias(String name, Class<?> component, String field) {
        aliases.add(new Alias.OfField(draft.author(name), component, field));
    }

    @Override
    public void alias(String name, BiFunction<World, Entity, @Nullable Object> reader) {
        aliases.add(new Alias.Computed(draft.author(name), requireNonNull(reader)));
    }

    @Override
    public void action(String name, Button... buttons) {
        refuseNamesake(name, axes);
        actions.put(draft.name(name), List.of(buttons));
    }

    @Override
    public void secondKeys(String action, Button... keys) {
        if (!actions.containsKey(draft.name(action))) {
            throw new Problem(
                    "\"" + action + "\" is not an action of this bundle; declare it with registry.action first");
        }
        secondKeys.put(action, List.of(keys));
    }

    @Override
    public void axis(String name, Axis source, String negative, String positive) {
        refuseNamesake(name, actions);
        axes.put(
                draft.name(name),
                new AxisDefinition(requireNonNull(source), requireNonNull(negative), requireNonNull(positive)));
    }

    private static void refuseNamesake(String name, Map<String, ?> others) {
        if (others.containsKey(name)) {
            throw new Problem("\"" + name + "\" cannot name both an action and an axis; rename one");
        }
    }

    @Override
    public void command(String usage, BiConsumer<View, Call> command) {
        Usage parsed = new Usage(usage);
        commands.add(new BundleCommand.OfView(draft.author(parsed.name()), parsed, requireNonNull(command)));
    }

    @Override
    public void edit(String usage, BiConsumer<World, Call> command) {
        Usage parsed = new Usage(usage);
        commands.add(new BundleCommand.OfWorld(draft.author(parsed.name()), parsed, requireNonNull(command)));
    }

    @Override
    public <T> Resource<T> resource(BiFunction<Assets, String, T> loader) {
        return new ResourceCache<>(shelf, loader, cache -> {
            throw new Problem(
                    "a resource cannot load ahead without its names; give registry.resource a function that lists them");
        });
    }

    @Override
    public <T> Resource<T> resource(BiFunction<Assets, String, T> loader, Function<Assets, List<String>> names) {
        draft.checkOpen();
        Resource<T> resource = new ResourceCache<>(shelf, loader, cache -> {
            draft.checkOpen();
            assetChecks.preload(new Preload(cache, names));
        });
        assetChecks.list(resource, requireNonNull(names));
        return resource;
    }

    @Override
    public <T> Resource<T> resource(
            BiFunction<Assets, String, T> loader, Function<Assets, List<String>> names, Function<T, List<Want>> wants) {
        Resource<T> resource = resource(loader, names);
        assetChecks.want(resource, names, requireNonNull(wants));
        return resource;
    }

    @Override
    public void want(Want want) {
        draft.checkOpen();
        assetChecks.want(requireNonNull(want));
    }

    @Override
    public void review(BiConsumer<World, Review> reviewer) {
        draft.checkOpen();
        assetChecks.review(requireNonNull(reviewer));
    }

    @Override
    public <T> Function<World, T> perLevel(Function<Level, T> deriver) {
        return new LevelCache<>(deriver);
    }
}
