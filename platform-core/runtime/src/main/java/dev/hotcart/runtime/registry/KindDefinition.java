package dev.hotcart.runtime.registry;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.World;
import dev.hotcart.api.level.Kind;
import dev.hotcart.api.level.Property;
import dev.hotcart.api.level.Spawn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A registered kind, or an extension of one. */
public final class KindDefinition implements Kind {
    private final Author author;
    private final BiConsumer<World, Spawn> spawner;
    private final List<Property<?>> properties = new ArrayList<>();
    private Function<World, List<Property<?>>> filed = world -> List.of();
    private Supplier<String> icon;
    private boolean controlled;
    private @Nullable String replaced;

    KindDefinition(Author author, BiConsumer<World, Spawn> spawner) {
        this.author = author;
        this.spawner = spawner;
        this.icon = () -> "icons/" + author.part() + ".png";
    }

    /** Takes the properties and the icon from a file, as it is whenever they are asked for. */
    KindDefinition describedBy(Function<World, List<Property<?>>> fileProperties, Supplier<String> fileIcon) {
        filed = fileProperties;
        icon = fileIcon;
        return this;
    }

    /** A kind's name in the form by which it is looked up. */
    public static String key(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    @Override
    public Kind with(Property<?>... more) {
        properties.addAll(List.of(more));
        return this;
    }

    @Override
    public Kind icon(String asset) {
        requireNonNull(asset);
        icon = () -> asset;
        return this;
    }

    @Override
    public Kind controlled() {
        controlled = true;
        return this;
    }

    @Override
    public Kind replaces(String kind) {
        replaced = key(kind);
        return this;
    }

    /** The kind that it asks to stand in for. */
    public @Nullable String replaced() {
        return replaced;
    }

    public boolean isControlled() {
        return controlled;
    }

    public String icon() {
        return icon.get();
    }

    public String name() {
        return author.part();
    }

    public Author author() {
        return author;
    }

    public BiConsumer<World, Spawn> spawner() {
        return spawner;
    }

    public List<Property<?>> properties(World world) {
        return Stream.concat(properties.stream(), filed.apply(world).stream()).toList();
    }
}
