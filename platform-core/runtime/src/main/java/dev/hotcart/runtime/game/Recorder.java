package dev.hotcart.runtime.game;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.history.Recording;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.world.Simulation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a game's {@link Recording}: writes its opening lines, and tells it which code and level are in use. */
public final class Recorder {
    private final Recording recording = new Recording();
    private final Simulation simulation;
    private final Supplier<byte[]> present;
    private final Switches initialSwitches;
    private final Map<String, String> initialCode = new TreeMap<>();
    private final String settings;

    private long firstTick;
    private @Nullable Object knownCode;
    private @Nullable Object knownLevel;

    /** @param present makes a save of the world as it is, that can be put in any folder */
    Recorder(Simulation simulation, long seed, Supplier<byte[]> present) {
        this.simulation = simulation;
        this.present = present;
        this.initialSwitches = simulation.schedule().switches();
        simulation
                .schedule()
                .library()
                .bundles()
                .forEach(bundle -> initialCode.put(bundle.name(), bundle.label().digest()));
        this.settings = Canonical.digest(List.of(
                seed,
                differences(Switches.NONE).stream().map(Recording.Line::words).toList()));
        begin(List.of(), null);
    }

    /** Starts again from the level that has just been started. */
    void beginWithLevel() {
        Asset level = simulation.level().file();
        begin(
                List.of(
                        level instanceof FileAsset file
                                ? new Recording.Line(List.of("level"), file.path())
                                : Recording.Line.of("level", level.name())),
                null);
    }

    /** Starts again from the world as it is now, for when no script could lead up to it. */
    public void beginHere() {
        begin(List.of(), present.get());
        Switches switches = simulation.schedule().switches();
        lines(switches, switches.overrides().names()::contains).forEach(recording::add);
    }

    private void begin(List<Recording.Line> start, byte @Nullable [] save) {
        List<Recording.Line> lines = new ArrayList<>();
        Library library = simulation.schedule().library();
        library.bundles().stream()
                .filter(bundle -> !bundle.label().digest().equals(initialCode.get(bundle.name())))
                .sorted(Comparator.comparing(bundle -> !bundle.label().exports()))
                .forEach(bundle -> lines.add(
                        new Recording.Line(List.of("swap"), bundle.label().source()).tried()));
        initialCode.keySet().stream()
                .filter(name -> library.bundle(name).isEmpty())
                .forEach(name -> lines.add(Recording.Line.of("eject", name).tried()));
        lines.addAll(differences(initialSwitches));
        lines.addAll(start);
        recording.begin(lines, save);
        firstTick = simulation.world().tick();
        knownCode = null;
        notice();
    }

    /** The commands that lead from other switches to the present ones. */
    private List<Recording.Line> differences(Switches from) {
        Switches to = simulation.schedule().switches();
        List<Recording.Line> lines = lines(
                to,
                name -> !Objects.equals(
                                from.providers().get(name), to.providers().get(name))
                        || !Objects.equals(
                                from.tunables().get(name), to.tunables().get(name)));
        if (!to.order().equals(from.order())) {
            lines.add(new Recording.Line(
                            Stream.concat(Stream.of("order"), to.order().stream())
                                    .toList(),
                            null)
                    .tried());
        }
        from.disabled().stream()
                .filter(name -> !to.disabled().contains(name))
                .forEach(name -> lines.add(toggle("enable", name)));
        Stream.concat(to.disabled().stream(), to.suspended().stream())
                .filter(name -> !from.disabled().contains(name))
                .forEach(name -> lines.add(toggle("disable", name)));
        return lines;
    }

    private static List<Recording.Line> lines(Switches switches, Predicate<String> wanted) {
        List<Recording.Line> lines = new ArrayList<>();
        switches.providers().forEach((slot, provider) -> {
            if (wanted.test(slot)) {
                lines.add(Recording.Line.of("use", provider).tried());
            }
        });
        switches.tunables().forEach((name, value) -> {
            if (wanted.test(name)) {
                lines.add(Recording.Line.of("set", name, Literals.of(value)).tried());
            }
        });
        return lines;
    }

    private static Recording.Line toggle(String command, String name) {
        return Recording.Line.of(command, name.replaceFirst("^" + Switches.domain(""), ""))
                .tried();
    }

    void tick(List<String> actions) {
        recording.tick(actions);
        notice();
    }

    /** Notes a command that has changed the game. */
    public void add(Recording.Line line) {
        recording.add(line);
        if (simulation.world().tick() < firstTick) {
            beginHere();
        }
        notice();
    }

    private void notice() {
        if (recording.isFull()) {
            beginHere();
        }
        // The digests stand for the library, which would keep retired bundles in memory.
        Object code = simulation.schedule().library().digests();
        if (code != knownCode || simulation.level() != knownLevel) {
            knownCode = code;
            knownLevel = simulation.level();
            recording.useIngredient(
                    String.join(" ", simulation.schedule().library().digests())
                            + simulation.level().fingerprint());
        }
    }

    /** A digest of all that the hash has depended on, apart from the recorded commands. */
    String provenance(Shelf shelf) {
        return Canonical.digest(List.of(recording.provenance(), settings, shelf.digestOfOwnFiles()));
    }

    void write(Path file, String hash, Shelf shelf) {
        recording.write(file, Recording.Line.of("verify", hash, provenance(shelf)));
    }
}
