package dev.hotcart.cli.repository;

import dev.hotcart.api.Problem;
import dev.hotcart.cli.project.GameBundle;
import dev.hotcart.level.FileAsset;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.game.GameFile;
import dev.hotcart.runtime.game.LockFile;
import dev.hotcart.runtime.text.Suggestion;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "remove", description = "Take add-ons out of a game, with whatever only they needed.")
public final class RemoveCommand implements Runnable {
    @Mixin
    private Sources sources;

    @Parameters(arity = "1..*", paramLabel = "NAME")
    private List<String> names;

    @Override
    public void run() {
        GameFile game = sources.game();
        LockFile before = sources.lock();
        List<LockFile.Entry> going =
                names.stream().map(name -> entry(before, name)).toList();
        // Only a fresh build tells whether the game's own code still uses what its last build did.
        if (GameBundle.jarOf(game).filter(Files::exists).map(BundleJar::read).stream()
                .anyMatch(own -> going.stream()
                        .flatMap(entry -> before.jar(entry).stream())
                        .anyMatch(own::dependsOn))) {
            GameBundle.refresh(game);
        }
        Map<String, String> neededBy = new TreeMap<>();
        for (BundleJar own : Sources.builtJars(game)) {
            before.entries().stream()
                    .filter(entry -> before.jar(entry).filter(own::dependsOn).isPresent())
                    .forEach(entry -> keep(before, entry.name(), own.label().toString(), neededBy));
        }
        List<LockFile.Entry> staying = before.entries().stream()
                .filter(entry -> entry.wanted() && !going.contains(entry))
                .toList();
        staying.forEach(entry -> entry.needs().forEach(need -> keep(before, need, entry.toString(), neededBy)));
        for (LockFile.Entry entry : going) {
            if (neededBy.containsKey(entry.name())) {
                throw new Problem(entry + " is still needed by " + neededBy.get(entry.name())
                        + "; remove that, or its use of " + entry.name() + ", first");
            }
        }
        List<LockFile.Entry> kept = before.entries().stream()
                .filter(entry -> staying.contains(entry) || neededBy.containsKey(entry.name()))
                .toList();
        LockFile after = new LockFile(before.folder(), kept);
        after.write();
        Addition.deleteUnpinned(before, after);
        before.entries().stream()
                .filter(entry -> !kept.contains(entry))
                .forEach(entry -> warnOfSettings(before.folder(), entry.name()));
    }

    private static void warnOfSettings(Path folder, String name) {
        FileAsset file = new FileAsset(folder.resolve(GameFile.NAME));
        Pattern mention = Pattern.compile("(?im)^[^#\\n]*(?<![\\w/-])" + Pattern.quote(name) + "(?![\\w-])");
        if (file.exists() && mention.matcher(Disk.text(file)).find()) {
            System.err.println("warning: " + file.name() + " still mentions " + name + "; take out its settings");
        }
    }

    /** Notes who needs an add-on, and in turn what that one needs. */
    private static void keep(LockFile lock, String name, String user, Map<String, String> neededBy) {
        boolean first = !neededBy.containsKey(name);
        neededBy.merge(name, user, (earlier, later) -> earlier + " and " + later);
        if (first) {
            lock.find(name)
                    .ifPresent(entry -> entry.needs().forEach(need -> keep(lock, need, entry.toString(), neededBy)));
        }
    }

    private static LockFile.Entry entry(LockFile lock, String name) {
        return lock.find(name.strip())
                .orElseThrow(() -> new Problem("the game has no add-on called \"" + name + "\""
                        + Suggestion.after(
                                name,
                                lock.entries().stream()
                                        .map(LockFile.Entry::name)
                                        .toList())));
    }
}
