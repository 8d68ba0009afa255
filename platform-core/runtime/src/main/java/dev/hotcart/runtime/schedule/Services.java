package dev.hotcart.runtime.schedule;

import static java.util.Objects.requireNonNull;

import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.registry.Contribution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The provider of each service among the running bundles, inside its wrappers. */
public final class Services {
    private final List<Contribution> running;
    private final Map<Class<?>, Object> plain = new HashMap<>();
    private final Map<Class<?>, Contribution> providers = new HashMap<>();

    /** Wrapping runs bundles' code, so it waits until one of their parts asks. */
    private final Map<Class<?>, List<Object>> wrapped = new HashMap<>();

    private final IdentityHashMap<Class<?>, Object> outermost = new IdentityHashMap<>();

    Services(Library library, List<Contribution> running, Switches switches, Consumer<String> warnings) {
        this.running = running;
        library.bundles().forEach(bundle -> plain.putAll(bundle.neutralServices()));
        Map<Class<?>, List<Contribution>> offers = new LinkedHashMap<>();
        running.forEach(bundle -> bundle.services()
                .keySet()
                .forEach(type ->
                        offers.computeIfAbsent(type, key -> new ArrayList<>()).add(bundle)));
        offers.forEach((type, offering) -> offering.stream()
                .filter(bundle -> bundle.name().equals(switches.providers().get(nameOf(type))))
                .findFirst()
                .or(() -> byRank(type, offering, warnings))
                .ifPresent(provider -> {
                    providers.put(type, provider);
                    plain.put(type, requireNonNull(provider.services().get(type)));
                }));
    }

    /** The name by which {@code [providers]} and {@code use} know a service. */
    public static String nameOf(Class<?> type) {
        String name = type.getSimpleName();
        return name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1);
    }

    /** While two are tied, the default serves. A service that has no default cannot wait for the choice, so it takes either. */
    private Optional<Contribution> byRank(Class<?> type, List<Contribution> offering, Consumer<String> warnings) {
        List<Contribution> best = Rank.best(offering, Contribution::rank);
        if (best.size() == 1) {
            return Optional.of(best.get(0));
        }
        Optional<Contribution> meanwhile = offering.stream()
                .filter(bundle -> bundle.label().isShipped())
                .findFirst()
                .or(() -> plain.containsKey(type) ? Optional.empty() : Optional.of(best.get(0)));
        warnings.accept(best.stream().map(Contribution::name).collect(Collectors.joining(" and ")) + " each provide "
                + type.getSimpleName()
                + ", and until one is chosen "
                + meanwhile.map(Contribution::name).orElse("its neutral default") + " serves; write "
                + nameOf(type) + " = \"" + best.get(0).name() + "\" under [providers] in game.toml, or run: use "
                + best.get(0).name());
        return meanwhile;
    }

    public <S> @Nullable S get(Class<S> type) {
        Object service = outermost.get(type);
        if (service == null && plain.containsKey(type)) {
            List<Object> layers = layers(type);
            service = layers.get(layers.size() - 1);
            outermost.put(type, service);
        }
        return type.cast(service);
    }

    /** A service as it is provided, and then as each wrapper leaves it. There are none if nobody provides it. */
    public List<Object> layers(Class<?> type) {
        List<Object> layers = wrapped.get(type);
        if (layers == null && plain.containsKey(type)) {
            layers = new ArrayList<>(List.of(plain.get(type)));
            for (Contribution wrapper : wrappers(type)) {
                layers.add(requireNonNull(wrapper.wrappers().get(type)).apply(layers.get(layers.size() - 1)));
            }
            wrapped.put(type, layers);
        }
        return layers == null ? List.of() : layers;
    }

    /** The bundles that wrap a service, innermost first. */
    public List<Contribution> wrappers(Class<?> type) {
        return running.stream()
                .filter(bundle -> bundle.wrappers().containsKey(type))
                .sorted(Comparator.comparing(Contribution::rank).reversed())
                .toList();
    }

    /** The bundle that provides a service, unless the neutral default serves. */
    public Optional<Contribution> provider(Class<?> type) {
        return Optional.ofNullable(providers.get(type));
    }

    /** The services that can be asked for, in the order of their names. */
    public List<Class<?>> types() {
        return plain.keySet().stream()
                .sorted(Comparator.comparing(Services::nameOf))
                .toList();
    }
}
