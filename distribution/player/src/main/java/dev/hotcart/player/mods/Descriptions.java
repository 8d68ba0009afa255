package dev.hotcart.player.mods;

import dev.hotcart.api.Mod;
import dev.hotcart.player.repository.Index;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.ModNeed;
import dev.hotcart.runtime.game.Game;
import dev.hotcart.runtime.names.Rank;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.osgi.framework.Constants;

/**
 * Puts how each mod stands in a player's terms.
 *
 * @param refusals what the {@link Lineup} has said
 * @param veto why all mods are left out, or an empty string
 */
record Descriptions(Game game, List<ModFile> files, Map<String, String> refusals, String veto) {
    private static final Pattern OTHER_VERSION =
            Pattern.compile("needs the package dev\\.hotcart\\..* provides version");

    private boolean isInstalled(ModFile mod) {
        return Lineup.installed(game).stream().anyMatch(jar -> jar.name().equals(mod.name()));
    }

    /** @param wish what keeps it from being tried, or {@code ON} */
    Mod describe(ModFile mod, Mod.State wish, boolean removable) {
        BundleJar jar = mod.jar();
        Mod.State state = isInstalled(mod) && wish == Mod.State.ON
                ? Mod.State.ON
                : wish == Mod.State.ON ? Mod.State.SKIPPED : wish;
        Stream<String> declared =
                jar == null ? Stream.empty() : jar.needs().stream().map(ModNeed::name);
        return new Mod(
                mod.name(),
                mod.title(),
                mod.text(Constants.BUNDLE_VENDOR),
                jar == null ? "" : jar.label().version(),
                mod.text(Constants.BUNDLE_DESCRIPTION),
                Stream.concat(declared, files.stream().filter(mod::needs).map(ModFile::name))
                        .distinct()
                        .toList(),
                jar == null ? List.of() : replacedBy(jar),
                jar != null && jar.hasCode(),
                removable,
                state,
                state == Mod.State.SKIPPED ? Index.printable(reason(mod)) : "");
    }

    /** Its assets and, while it runs, the parts, kinds and services that its code stands in for. */
    private List<String> replacedBy(BundleJar jar) {
        Stream<String> byCode = game.library().bundle(jar.name()).filter(bundle -> bundle.rank() == Rank.MOD).stream()
                .flatMap(bundle -> Stream.of(
                                bundle.parts().stream().flatMap(part -> Stream.ofNullable(part.replaced())),
                                bundle.kinds().stream().flatMap(kind -> Stream.ofNullable(kind.replaced())),
                                bundle.services().keySet().stream()
                                        .filter(type -> !bundle.loader().equals(type.getClassLoader()))
                                        .map(Class::getSimpleName))
                        .flatMap(names -> names));
        return Stream.concat(game.shelf().index().replacedBy(jar.name(), jar.assets()).stream(), byCode)
                .toList();
    }

    private String reason(ModFile mod) {
        BundleJar jar = mod.jar();
        if (jar == null) {
            return mod.flaw();
        }
        if (!game.file().mods().admits(jar.hasCode())) {
            return "it has code, and this game allows only mods that have none";
        }
        String refusal = refusals.getOrDefault(mod.name(), "");
        if (OTHER_VERSION.matcher(refusal).find()) {
            return "it is made for another version of the game: " + refusal.replaceFirst("; .*", "");
        }
        return !veto.isEmpty()
                ? veto
                : files.stream()
                        .filter(other -> mod.needs(other) && !isInstalled(other))
                        .map(other -> "it needs " + other.title() + ", which is not running")
                        .findFirst()
                        .orElse(refusal);
    }
}
