package dev.hotcart.player.mods;

import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Mod;
import dev.hotcart.api.ModCatalogue;
import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Data;
import dev.hotcart.level.FileAsset;
import dev.hotcart.player.repository.Index;
import dev.hotcart.runtime.Engine;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.asset.Settings;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.game.ModPolicy;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.view.ModChoice;
import dev.hotcart.runtime.view.ModHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The {@link Mods} of one running game: what is on disk, what the player wants, and what they should be told. */
public final class PlayersMods implements ModHost {
    private static final Logger LOG = LoggerFactory.getLogger(PlayersMods.class);

    private final Engine engine;
    private final Game game;
    private final ModPolicy policy;
    private final ModFolders folders;
    private final boolean attended;
    private final Queue<Runnable> due = new ConcurrentLinkedQueue<>();
    private final Optional<ModCatalogue> catalogue;

    /** The winner first. */
    private List<ModFile> files = List.of();

    private List<Mod> mods = List.of();
    private List<Notice> notices = List.of();

    /** The mods that could not be ejected, and the level in which that was tried. */
    private List<BundleJar> lingering = List.of();

    private @Nullable Asset level;

    /** Why all mods are left out until the player next changes something, or an empty string. */
    private String veto = "";

    private PlayersMods(Engine engine, ModFolders folders, boolean attended) {
        this.engine = engine;
        this.game = engine.game();
        this.policy = game.file().mods();
        this.folders = folders;
        this.attended = attended;
        this.catalogue = policy.repositories().isEmpty() ? Optional.empty() : Optional.of(new Catalogue(this, policy));
    }

    /**
     * Loads the mods that a person has, and opens the first level. Call it once their profile is in use.
     *
     * @param own the player's own folder of mods
     */
    public static void open(Engine engine, Path own, List<Path> others) {
        Optional<PlayersMods> mods = load(engine, new ModFolders(own, others), true);
        try {
            engine.openFirstLevel();
        } catch (Problem problem) {
            PlayersMods running =
                    mods.filter(each -> !Lineup.installed(each.game).isEmpty()).orElseThrow(() -> problem);
            running.veto = "the game does not start with these mods: " + problem.getMessage();
            running.apply();
            engine.openFirstLevel();
        }
    }

    /** Loads the same mods for a script. Nobody can be asked, so notices and the warning about code go to the log. */
    public static void loadForScript(Engine engine, Path profile, Path own, List<Path> others) {
        if (Files.exists(profile)) {
            try {
                Data kept = Settings.parse(new FileAsset(profile)).get("modChoice");
                ModChoice choice = engine.game().view().singleton(ModChoice.class);
                kept.get("order").items().forEach(name -> choice.order.add(name.text()));
                kept.get("off").items().forEach(name -> choice.off.add(name.text()));
                kept.get("trusted").items().forEach(name -> choice.trusted.add(name.text()));
            } catch (Problem problem) {
                LOG.warn("No mods are loaded, since the choice among them cannot be read: {}", problem.getMessage());
                return;
            }
        }
        load(engine, new ModFolders(own, others), false);
    }

    private static Optional<PlayersMods> load(Engine engine, ModFolders folders, boolean attended) {
        if (engine.game().file().mods().allow() == ModPolicy.Allow.NONE) {
            return Optional.empty();
        }
        PlayersMods mods = new PlayersMods(engine, folders, attended);
        engine.game().view().hostMods(mods);
        mods.rescan();
        return Optional.of(mods);
    }

    /** A swap makes a new one, so it is never kept. */
    private ModChoice choice() {
        return game.view().singleton(ModChoice.class);
    }

    Game game() {
        return game;
    }

    ModFolders folders() {
        return folders;
    }

    List<ModFile> files() {
        return files;
    }

    /** Has the game's thread do something between two steps. Any thread may ask. */
    void later(Runnable task) {
        due.add(task);
    }

    @Override
    public void serve() {
        if (!lingering.isEmpty() && !game.simulation().level().file().equals(level)) {
            apply();
        }
        for (Runnable task = due.poll(); task != null; task = due.poll()) {
            task.run();
        }
    }

    private void rescan() {
        List<ModFile> found = folders.scan();
        if (!Set.copyOf(found).equals(Set.copyOf(files))) {
            take(found);
            apply();
        }
    }

    /** Newcomers go to the top of the list, each above those that it needs. */
    private void take(List<ModFile> found) {
        List<String> order = choice().order;
        List<ModFile> newcomers = found.stream()
                .filter(mod -> mod.jar() != null && !order.contains(mod.name()))
                .toList();
        order.addAll(
                0,
                newcomers.stream()
                        .sorted(Comparator.comparingInt(
                                (ModFile mod) -> -withNeeds(mod, found).size()))
                        .map(ModFile::name)
                        .toList());
        files = found.stream()
                .sorted(Comparator.comparing(mod -> order.indexOf(mod.name()), Integer::compareUnsigned))
                .toList();
    }

    private static List<ModFile> withNeeds(ModFile mod, List<ModFile> among) {
        List<ModFile> all = new ArrayList<>(List.of(mod));
        for (int i = 0; i < all.size(); i++) {
            among.stream()
                    .filter(all.get(i)::needs)
                    .filter(need -> !all.contains(need))
                    .toList()
                    .forEach(all::add);
        }
        return all;
    }

    /** What keeps a mod from being tried, or {@code ON}. */
    private Mod.State wish(ModFile mod) {
        BundleJar jar = mod.jar();
        if (choice().off.contains(mod.name())) {
            return Mod.State.OFF;
        }
        if (jar == null || !policy.admits(jar.hasCode()) || !veto.isEmpty()) {
            return Mod.State.SKIPPED;
        }
        return jar.hasCode() && !choice().trusted.contains(trustMark(jar)) ? Mod.State.UNCONFIRMED : Mod.State.ON;
    }

    private void apply() {
        for (ModFile mod : files) {
            if (wish(mod) == Mod.State.UNCONFIRMED) {
                LOG.warn(
                        "The mod {} has code, and code runs with your rights: it can do whatever you can do on this computer",
                        mod.title());
                if (!attended) {
                    choice().trusted.add(trustMark(requireNonNull(mod.jar())));
                }
            }
        }
        Map<String, String> refusals = Lineup.apply(
                game, files.stream().filter(mod -> wish(mod) == Mod.State.ON).toList());
        List<Mod> before = mods;
        Descriptions descriptions = new Descriptions(game, files, refusals, veto);
        mods = files.stream()
                .map(mod -> descriptions.describe(mod, wish(mod), folders.canDelete(mod)))
                .toList();
        for (Mod mod : mods) {
            boolean isNews = before.stream()
                    .noneMatch(
                            old -> old.name().equals(mod.name()) && old.reason().equals(mod.reason()));
            if (mod.state() == Mod.State.SKIPPED && isNews && !waitsForTheirWord(mod.name())) {
                tell(Notice.Sort.SKIPPED, mod.title(), mod.reason());
            }
        }
        List<BundleJar> kept = Lineup.installed(game).stream()
                .filter(jar -> refusals.containsKey(jar.name()))
                .toList();
        kept.stream()
                .filter(jar -> !lingering.contains(jar))
                .forEach(jar -> tell(Notice.Sort.KEPT, jar.title(), refusals.getOrDefault(jar.name(), "")));
        lingering = kept;
        level = game.simulation().level().file();
        engine.saveProfile();
    }

    private boolean waitsForTheirWord(String name) {
        return file(name).stream()
                .flatMap(mod -> withNeeds(mod, files).stream())
                .anyMatch(need -> wish(need) == Mod.State.UNCONFIRMED);
    }

    private void tell(Notice.Sort sort, String mod, String reason) {
        if (sort == Notice.Sort.SKIPPED || sort == Notice.Sort.KEPT) {
            LOG.warn("The mod {} is {}: {}", mod, sort.name().toLowerCase(Locale.ROOT), reason);
        }
        if (attended) {
            notices = Stream.concat(notices.stream(), Stream.of(new Notice(sort, mod, reason)))
                    .toList();
        }
    }

    private Optional<ModFile> file(String name) {
        return files.stream().filter(mod -> mod.name().equals(name)).findFirst();
    }

    private void change(String name, Consumer<ModFile> edit) {
        later(() -> file(name).ifPresent(mod -> {
            veto = "";
            edit.accept(mod);
            apply();
        }));
    }

    private static void include(List<String> names, String name) {
        if (!names.contains(name)) {
            names.add(name);
        }
    }

    /** Takes in jars that the player has agreed to and that have just been written, and returns those of them that do not run. */
    List<Mod> welcome(List<BundleJar> jars) {
        veto = "";
        take(folders.scan());
        jars.stream().filter(BundleJar::hasCode).forEach(jar -> include(choice().trusted, trustMark(jar)));
        jars.forEach(jar -> file(jar.name()).ifPresent(this::want));
        List<Notice> earlier = notices;
        apply();
        List<Mod> failed = mods.stream()
                .filter(mod -> mod.state() == Mod.State.SKIPPED && !waitsForTheirWord(mod.name()))
                .filter(mod -> jars.stream().anyMatch(jar -> jar.name().equals(mod.name())))
                .toList();
        notices = failed.isEmpty() ? notices : earlier;
        return failed;
    }

    /** Goes back to an earlier choice, with whatever is in the folders now. */
    void restore(ModChoice earlier) {
        choice().order = earlier.order;
        choice().off = earlier.off;
        choice().trusted = earlier.trusted;
        take(folders.scan());
        apply();
    }

    ModChoice copyOfChoice() {
        ModChoice copy = new ModChoice();
        copy.order.addAll(choice().order);
        copy.off.addAll(choice().off);
        copy.trusted.addAll(choice().trusted);
        return copy;
    }

    private void want(ModFile mod) {
        withNeeds(mod, files).forEach(each -> choice().off.remove(each.name()));
    }

    @Override
    public boolean takeFault(String report) {
        // A report names the culprit with its version, or the file that a bundle has tripped over.
        Optional<BundleJar> culprit = Lineup.installed(game).stream()
                .filter(jar -> Lineup.isSuspended(game, jar))
                .filter(jar -> Lineup.mentions(report, jar.label().toString(), ""))
                .findFirst()
                .or(() -> files.stream()
                        .flatMap(mod -> Stream.ofNullable(mod.jar()))
                        .filter(jar -> Lineup.mentions(report, jar.label().toString(), " ")
                                || Lineup.mentions(report, jar.name(), ":\\S"))
                        .findFirst());
        culprit.ifPresent(jar -> change(jar.name(), mod -> stop(mod, report)));
        return culprit.isPresent();
    }

    /** A bundle of the game's that has only tripped over the mod's file gets to run again. */
    private void stop(ModFile mod, String report) {
        include(choice().off, mod.name());
        tell(
                Notice.Sort.FAULTED,
                mod.title(),
                Index.printable(report.replaceFirst("^at tick \\d+, ", "").replaceFirst("; it is \\w+[^;]*$", "")));
        LOG.warn("The mod {} has failed, so it is switched off", mod.title());
        later(() -> {
            Switches switches = game.lifecycle().switches();
            for (Installed bundle : game.lifecycle().installed()) {
                if (bundle.jar().label().rank() != Rank.MOD
                        && Lineup.mentions(report, bundle.jar().label().toString(), " ")) {
                    switches = switches.withSuspended(bundle.name(), false);
                }
            }
            try {
                game.lifecycle().switchTo(switches);
                game.recorder().beginHere();
            } catch (Problem problem) {
                LOG.warn("{}", problem.getMessage());
            }
        });
    }

    @Override
    public void miss(List<String> absent) {
        absent.forEach(mod -> tell(Notice.Sort.ABSENT, Index.printable(mod), ""));
    }

    @Override
    public List<Mod> list() {
        return mods;
    }

    @Override
    public Path folder() {
        return folders.own();
    }

    @Override
    public void refresh() {
        later(this::rescan);
    }

    @Override
    public void switchOn(String name) {
        change(name, this::want);
    }

    @Override
    public void switchOff(String name) {
        change(name, mod -> include(choice().off, name));
    }

    @Override
    public void trust(String name) {
        change(
                name,
                mod -> Stream.ofNullable(mod.jar())
                        .filter(BundleJar::hasCode)
                        .forEach(jar -> include(choice().trusted, trustMark(jar))));
    }

    @Override
    public void move(String name, int places) {
        change(name, mod -> {
            List<String> order = choice().order;
            ModFile passed =
                    files.get((int) Math.max(0, Math.min(files.size() - 1, (long) files.indexOf(mod) + places)));
            int place = order.indexOf(passed.name());
            if (order.remove(name)) {
                order.add(place < 0 ? order.size() : place, name);
            }
            take(files);
        });
    }

    @Override
    public void remove(String name) {
        change(name, mod -> {
            try {
                if (folders.canDelete(mod)) {
                    Files.delete(mod.path());
                    choice().off.remove(name);
                    choice().order.remove(name);
                    Stream.ofNullable(mod.jar()).forEach(jar -> choice().trusted.remove(trustMark(jar)));
                }
            } catch (IOException e) {
                tell(
                        Notice.Sort.KEPT,
                        mod.title(),
                        Disk.problem(mod.path(), "deleted", e).getMessage());
            }
            take(folders.scan());
        });
    }

    @Override
    public List<Notice> notices() {
        return notices;
    }

    @Override
    public void dismiss() {
        notices = List.of();
    }

    @Override
    public Optional<ModCatalogue> catalogue() {
        return catalogue;
    }

    /** Trust is given to one jar's content, since any file can claim a name. */
    private static String trustMark(BundleJar jar) {
        return jar.symbolicName() + " " + jar.label().digest();
    }
}
