package dev.hotcart.runtime.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.Scope;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Settings;
import dev.hotcart.runtime.data.DataType;
import dev.hotcart.runtime.data.Schema;
import dev.hotcart.runtime.data.Shape;
import dev.hotcart.runtime.state.Migration;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.state.Table;
import dev.hotcart.runtime.swap.Lifecycle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the singletons of {@link Scope#PROFILE} in a TOML file, with a table for each. */
public final class Profile {
    private static final Logger LOG = LoggerFactory.getLogger(Profile.class);

    /** The key of a table's data version. No field can have this name. */
    private static final String VERSION = "data-version";

    private final Path file;
    private final GameView view;
    private String written = "";

    public Profile(Path file, GameView view) {
        this.file = file;
        this.view = view;
    }

    /** Reads the file, if there is one. A damaged one is kept aside, and the defaults stay. */
    public void load(List<DataType> types) {
        try {
            if (Files.exists(file)) {
                Migration migration = new Migration(types);
                view.adopt(migration.restore(read()));
                Lifecycle.reportDropped(migration.dropped());
            }
        } catch (Problem problem) {
            keepAside(problem);
        }
        written = text();
    }

    private Snapshot read() {
        Map<Schema, SortedMap<Integer, Object>> tables = new HashMap<>();
        Map<?, ?> content = (Map<?, ?>) requireNonNull(Settings.read(new FileAsset(file)));
        content.forEach((name, table) -> {
            if (!(table instanceof Map<?, ?> fields)) {
                throw new Problem(name + " is not a table of settings");
            }
            Map<Object, Object> values = new TreeMap<>(fields);
            int version = values.remove(VERSION) instanceof Long number ? Math.max(1, number.intValue()) : 1;
            tables.put(
                    new Schema((String) name, Schema.Role.PROFILE, version, false, Shape.dormant()),
                    new TreeMap<>(Map.of(0, values)));
        });
        return Snapshot.ofPlain(List.of(), tables);
    }

    private void keepAside(Problem problem) {
        Path aside = file.resolveSibling(file.getFileName() + ".damaged-" + System.currentTimeMillis());
        try {
            Files.move(file, aside);
            LOG.warn("The profile cannot be used, and is kept as {}: {}", aside, problem.getMessage());
        } catch (IOException e) {
            throw Disk.problem(file, "moved aside", e);
        }
    }

    /** Writes the file if anything has changed. A failure is only a warning, given once for each change. */
    public void save() {
        String text = text();
        if (!text.equals(written)) {
            written = text;
            try {
                Disk.write(file, text.getBytes(UTF_8));
            } catch (Problem problem) {
                LOG.warn("{}", problem.getMessage());
            }
        }
    }

    private String text() {
        Map<String, Object> tables = new TreeMap<>();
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
        return Settings.toToml(tables);
    }
}
