package dev.hotcart.runtime.game;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Shelf;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.data.Canonical;
import dev.hotcart.runtime.history.Recording;
import dev.hotcart.runtime.history.Step;
import dev.hotcart.runtime.history.Stretch;
import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Label;
import dev.hotcart.runtime.save.SaveFile;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.world.Simulation;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a game's {@link Recording}: writes its opening lines, and tells it which code and level are in use. */
public final class Recorder {
    private final Recording recording = new Recording();
    private final Simulation simulation;
    private final Timeline timeline;
    private final Presets presets;
    private final Supplier<Function<Path, SaveFile>> present;
    private final Supplier<List<Installed>> installed;
    private final Switches initialSwitches;
    private final Map<String, Label> initialCode = new TreeMap<>();
    private final String settings;

    private long firstTick;
    private @Nullable Object knownCode;
    private @Nullable Object knownLevel;

    /** Whether history had a past, or a rewound future, when the recording began. A game that plays it has neither. */
    private boolean hasUnrecordedPast;

    private boolean hasUnrecordedFuture;
    private boolean hasChangedCode;

    /** @param present takes the world as it is, to be made into a save for a folder that is named later */
    Recorder(
            Simulation simulation,
            Timeline timeline,
            Levels levels,
            long seed,
            Supplier<Function<Path, SaveFile>> present,
            Supplier<List<Installed>> installed) {
        this.installed = installed;
        this.simulation = simulation;
        this.timeline = timeline;
        this.presets = new Presets(levels);
        this.present = present;
        this.initialSwitches = simulation.schedule().switches();
        simulation.schedule().library().bundles().forEach(bundle -> initialCode.put(bundle.name(), bundle.label()));
        this.settings = Canonical.digest(List.of(
                seed,
                presets.between(Switches.NONE, initialSwitches, Path.of("")).stream()
                        .map(Recording.Line::words)
                        .toList()));
        begin(folder -> List.of(), false);
    }

    public Presets presets() {
        return presets;
    }

    /** Starts again from the level that has just been started. */
    void beginWithLevel(Asset level) {
        Recording.Line start = lineFor(level);
        begin(folder -> List.of(start), false);
    }

    /** The line that starts a level. */
    static Recording.Line lineFor(Asset level) {
        return level instanceof FileAsset file
                ? new Recording.Line(List.of("level"), file.path())
                : Recording.Line.of("level", level.name());
    }

    /** The line that installs a bundle from a file. */
    static Recording.Line lineFor(Label bundle, Path file) {
        return new Recording.Line(List.of(bundle.rank() == Rank.MOD ? "swap-mod" : "swap"), file);
    }

    /** Starts again from the save that has just been loaded. */
    void beginWithSave() {
        begin(loadOfThePresent(), false);
    }

    /** Starts again from the world as it is now, for when no script could lead up to it. */
    public void beginHere() {
        begin(loadOfThePresent(), true);
    }

    private Function<Path, List<Recording.Line>> loadOfThePresent() {
        Function<Path, SaveFile> save = present.get();
        return folder -> List.of(Recording.Line.of(
                "load-inline",
                Base64.getEncoder().encodeToString(save.apply(folder).toBytes())));
    }

    private void begin(Function<Path, List<Recording.Line>> start, boolean inMidHistory) {
        List<Recording.Line> code = changesOfCode(Label::source);
        Switches switches = simulation.schedule().switches();
        recording.begin(
                folder -> Stream.of(code, presets.between(initialSwitches, switches, folder), start.apply(folder))
                        .flatMap(List::stream)
                        .toList());
        firstTick = simulation.world().tick();
        hasChangedCode = false;
        hasUnrecordedPast = inMidHistory;
        hasUnrecordedFuture = timeline.hasFuture();
        knownCode = null;
        notice();
    }

    /** The commands that lead from the game's own bundles to the present ones. What is imported comes first and goes last. */
    private List<Recording.Line> changesOfCode(Function<Label, Path> jarOf) {
        Library library = simulation.schedule().library();
        Stream<Label> others = library.bundles().stream()
                .map(Contribution::label)
                .filter(label -> label.rank() != Rank.MOD)
                .sorted(Comparator.comparing(label -> !label.exports()));
        // Each was installed after those that it needs.
        Stream<Label> mods =
                installed.get().stream().map(each -> each.jar().label()).filter(label -> label.rank() == Rank.MOD);
        Stream<Recording.Line> swaps = Stream.concat(others, mods)
                .filter(label -> initialCode.values().stream()
                        .noneMatch(own -> own.digest().equals(label.digest())))
                .map(label -> lineFor(label, jarOf.apply(label)));
        return Stream.of(ejections(false), swaps, ejections(true))
                .flatMap(lines -> lines.map(Recording.Line::tried))
                .toList();
    }

    private Stream<Recording.Line> ejections(boolean ofExporters) {
        return initialCode.values().stream()
                .filter(label -> label.exports() == ofExporters)
                .filter(label ->
                        simulation.schedule().library().bundle(label.name()).isEmpty())
                .map(label -> Recording.Line.of("eject", label.name()));
    }

    void tick(List<String> actions) {
        recording.tick(actions);
        hasUnrecordedFuture = false;
        notice();
    }

    /** Notes a command that has changed the game. */
    public void add(Recording.Line line) {
        recording.add(line);
        notice();
    }

    /** Across other code a rewind lands on a keyframe, and a game that joined history halfway has other keyframes. */
    void rewound(long ticks) {
        add(Recording.Line.of("rewind", String.valueOf(ticks)).tried());
        if (ticks > 0 && hasUnrecordedPast && (simulation.world().tick() <= firstTick || hasChangedCode)) {
            beginHere();
        }
    }

    void sought(long tick) {
        add(Recording.Line.of("seek", String.valueOf(tick)).tried());
        if (hasUnrecordedFuture || (hasUnrecordedPast && (tick <= firstTick || hasChangedCode))) {
            beginHere();
        }
    }

    void replayed(long ticks) {
        add(ticks == Long.MAX_VALUE ? Recording.Line.of("replay") : Recording.Line.of("replay", String.valueOf(ticks)));
        if (hasUnrecordedFuture) {
            beginHere();
        }
    }

    private void notice() {
        if (recording.isFull()) {
            beginHere();
        }
        // The digests stand for the library, which would keep retired bundles in memory.
        Object code = simulation.schedule().library().digests();
        if (code != knownCode || simulation.level() != knownLevel) {
            hasChangedCode |= knownCode != null && code != knownCode;
            knownCode = code;
            knownLevel = simulation.level();
            recording.useIngredient(
                    simulation.schedule().library().code() + simulation.level().fingerprint());
        }
    }

    /** A digest of all that the hash has depended on, apart from the recorded commands. */
    String provenance(Shelf shelf) {
        return Canonical.digest(List.of(recording.provenance(), settings, shelf.digestOfOwnFiles()));
    }

    void write(Path file, String hash, Shelf shelf) {
        recording.write(file, Recording.Line.of("verify", hash, provenance(shelf)));
    }

    /** Writes a script that runs a stretch under the present code, and then some more lines. */
    void writeEvidence(
            Path file, Stretch stretch, List<Recording.Line> more, SaveFile start, Function<Label, Path> jarOf) {
        Recording evidence = new Recording();
        List<Recording.Line> load =
                List.of(Recording.Line.of("load-inline", Base64.getEncoder().encodeToString(start.toBytes())));
        evidence.begin(folder -> Stream.of(
                        changesOfCode(jarOf), presets.between(initialSwitches, stretch.switches(), folder), load)
                .flatMap(List::stream)
                .toList());
        for (Step step : stretch.steps()) {
            if (step instanceof Step.Edit edit) {
                evidence.add(new Recording.Line(edit.words(), null));
            } else {
                evidence.tick(((Step.Tick) step).actions());
            }
        }
        more.forEach(evidence::add);
        evidence.write(file, Recording.Line.of("hash"));
    }
}
