package dev.hotcart.runtime.view;

import dev.hotcart.api.Problem;
import dev.hotcart.api.Scope;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.FolderLock;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.data.Shape;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.state.Migration;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.state.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the singletons of {@link Scope#PROFILE} in a TOML file, with a table for each. It writes only what this game
 * has changed, so the file keeps another window's changes and whatever cannot be read.
 */
public final class Profile {
    private static final Logger LOG = LoggerFactory.getLogger(Profile.class);

    /** The key of a table's data version. No field can have this name. */
    private static final String VERSION = "data-version";

    private final Path file;
    private final GameView view;
    private final Consumer<Object> check;

    /** The tables as this game had them when it last read or wrote. */
    private Map<String, Map<?, ?>> settled = Map.of();

    /** The tables of which the file holds something that could not be read. */
    private final Set<String> flawed = new HashSet<>();

    private String failure = "";

    /** @param check throws a {@link Problem} for a singleton that holds a value which it may not */
    public Profile(Path file, GameView view, Consumer<Object> check) {
        this.check = check;
        this.file = file;
        this.view = view;
    }

    /** Reads the file, if there is one. Each value that cannot be read is reported, and has its default. */
    public void load(List<DataType> types) {
        try {
            if (Files.exists(file)) {
                Map<String, Map<?, ?>> tables = new TreeMap<>();
                ProfileText.read(file).forEach((name, stored) -> take(name, stored, types, tables));
                Migration migration = new Migration(types);
                view.adopt(restore(tables, migration));
                migration
                        .dropped()
                        .forEach(field -> LOG.warn("{}: {} is not a setting, so it is ignored", file, field));
            }
        } catch (Problem problem) {
            LOG.warn("{}", problem.getMessage());
        }
        settled = tables();
    }

    private void take(String name, Object stored, List<DataType> types, Map<String, Map<?, ?>> tables) {
        if (!(stored instanceof Map<?, ?> table)) {
            reportFlaw(name, name + " is not a table of settings");
            return;
        }
        try {
            restore(Map.of(name, table), new Migration(types));
            tables.put(name, table);
        } catch (Problem problem) {
            reportFlaw(name, problem.getMessage().replaceFirst("; keep the old type.*", ""));
            Predicate<Map<?, ?>> isReadable = part -> isReadable(name, part, types);
            Map<?, ?> bare = Map.of(VERSION, (long) version(table));
            if (isReadable.test(bare)) {
                tables.put(name, PlainValues.acceptedPart(bare, table, isReadable));
            }
        }
    }

    private void reportFlaw(String table, String cause) {
        flawed.add(table);
        LOG.warn("{}: {}. It stays in the file, and the default is used.", file, cause);
    }

    private boolean isReadable(String name, Map<?, ?> table, List<DataType> types) {
        try {
            restore(Map.of(name, table), new Migration(types));
            return true;
        } catch (Problem problem) {
            return false;
        }
    }

    /** A bare name that is not Hotcart's own goes to the add-on that it fits. */
    private State restore(Map<String, Map<?, ?>> tables, Migration migration) {
        Map<Schema, SortedMap<Integer, Object>> columns = new HashMap<>();
        tables.forEach((name, table) -> {
            Map<Object, Object> fields = new TreeMap<>(table);
            fields.remove(VERSION);
            columns.put(
                    new Schema(
                            migration.hasTypeCalled(name) || Qualified.isQualified(name)
                                    ? name
                                    : Qualified.unowned(name),
                            Schema.Role.PROFILE,
                            version(table),
                            false,
                            Shape.dormant()),
                    new TreeMap<>(Map.of(0, fields)));
        });
        State state = migration.restore(Snapshot.ofPlain(List.of(), columns));
        state.tables().stream()
                .filter(table -> tables.containsKey(table.type().name())
                        || tables.containsKey(Qualified.bare(table.type().name())))
                .flatMap(table -> Stream.ofNullable(table.value(0)))
                .forEach(check);
        return state;
    }

    private static int version(Map<?, ?> table) {
        return table.get(VERSION) instanceof Long number ? Math.max(1, number.intValue()) : 1;
    }

    /** Writes what has changed. A failure is a warning, given once, and the next call tries again. */
    public void save() {
        Map<String, Map<?, ?>> tables = tables();
        if (tables.equals(settled)) {
            return;
        }
        try {
            FolderLock.holding(Disk.folderOf(file), () -> write(tables));
            settled = tables;
            failure = "";
        } catch (Problem problem) {
            if (!problem.getMessage().equals(failure)) {
                failure = problem.getMessage();
                LOG.warn("{}", failure);
            }
        }
    }

    private void write(Map<String, Map<?, ?>> tables) {
        Map<String, Object> stored = ProfileText.read(file);
        Set<String> changed = new HashSet<>();
        tables.forEach((name, table) -> {
            Map<?, ?> before = settled.get(name);
            if (!table.equals(before)) {
                changed.add(name);
                String bare = Qualified.bare(name);
                boolean adopted = !stored.containsKey(name)
                        && !tables.containsKey(bare)
                        && !tables.containsKey(Qualified.unowned(bare));
                if (adopted && stored.containsKey(bare)) {
                    stored.put(name, stored.remove(bare));
                    changed.add(bare);
                }
                stored.put(
                        name,
                        stored.get(name) instanceof Map<?, ?> theirs && version(theirs) == version(table)
                                ? PlainValues.merge(before, table, theirs)
                                : table);
            }
        });
        if (Files.exists(file) && changed.stream().anyMatch(flawed::contains)) {
            LOG.info("The profile with what could not be read is kept as {}", Disk.keepDamaged(file));
            flawed.clear();
        }
        ProfileText.write(file, stored);
    }

    private Map<String, Map<?, ?>> tables() {
        Map<String, Map<?, ?>> tables = new TreeMap<>();
        for (Table table : view.state().tables()) {
            Schema schema = table.type().schema();
            Object value = table.value(0);
            if (schema.role() == Schema.Role.PROFILE && value != null) {
                Map<Object, Object> fields =
                        new TreeMap<>((Map<?, ?>) table.type().plain(value));
                fields.put(VERSION, (long) schema.version());
                tables.put(schema.name(), fields);
            }
        }
        return tables;
    }
}
