package dev.hotcart.runtime.registry;

import dev.hotcart.api.host.Button;
import dev.hotcart.runtime.asset.Pack;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Rank;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Everything that one version of a bundle has registered. */
public record Contribution(
        Label label,
        ClassLoader loader,
        Pack assets,
        List<DataType> data,
        List<Check<?>> checks,
        Set<Class<?>> events,
        List<Part> parts,
        Set<String> abilities,
        Set<String> optionalAbilities,
        Map<Class<?>, Object> neutralServices,
        Map<Class<?>, Object> services,
        Map<Class<?>, UnaryOperator<Object>> wrappers,
        List<Class<?>> requiredServices,
        List<String> requiredNames,
        Map<String, String> declaredSlots,
        Optional<String> filledSlot,
        List<KindDefinition> kinds,
        List<KindFolder> kindFolders,
        List<KindDefinition> extensions,
        List<Trait> traits,
        List<Tunable> tunables,
        List<Alias> aliases,
        Map<String, List<Button>> actions,
        Map<String, List<Button>> secondKeys,
        Map<String, AxisDefinition> axes,
        List<BundleCommand> commands,
        AssetChecks assetChecks) {

    public String name() {
        return label.name();
    }

    public Rank rank() {
        return label.rank();
    }

    /** The bundle as the owner of its names. */
    public Owner owner(boolean running) {
        Set<String> groups = label.domain().equals(Label.ADD_ON)
                ? Set.of(label.family())
                : Set.copyOf(List.of(label.family(), label.domain()));
        return new Owner(name(), rank(), filledSlot.orElse(""), groups, running);
    }

    /** Its owner as far as one of its abilities or actions goes. */
    public Owner ownerOf(String name, boolean running) {
        return yields(name) ? owner(running).yielding() : owner(running);
    }

    /** An ability that ships switched off, and its action, must not take a name from a game or add-on that has it. */
    public boolean yields(String name) {
        return label.isShipped() && optionalAbilities.contains(name);
    }

    /** Whether it only exports a vocabulary, and so cannot be switched off. A shipped one's parts are words for files. */
    public boolean isContract() {
        return label.exports() && (label.isShipped() || registersNoBehaviour());
    }

    private boolean registersNoBehaviour() {
        return parts.isEmpty()
                && services.isEmpty()
                && wrappers.isEmpty()
                && kinds.isEmpty()
                && kindFolders.isEmpty()
                && extensions.isEmpty();
    }

    /** Whether the two can never run together, and so may use the same names. */
    public boolean isRivalOf(Contribution other) {
        return filledSlot.isPresent() && filledSlot.equals(other.filledSlot);
    }

    /** Each installation is distinct, even of the same bytes. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return label.hashCode();
    }

    @Override
    public String toString() {
        return label.toString();
    }
}
