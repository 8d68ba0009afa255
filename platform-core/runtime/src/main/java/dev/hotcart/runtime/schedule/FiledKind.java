package dev.hotcart.runtime.schedule;

import dev.hotcart.runtime.names.Owner;
import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.names.Rank;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.KindDefinition;
import dev.hotcart.runtime.registry.KindFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A file that is a kind, or that extends its bundle's kind of the same name.
 *
 * @param holder the bundle that has the file, or null if the game's folder does
 * @param step what the reader does for each entity
 */
record FiledKind(Contribution reader, @Nullable Contribution holder, KindDefinition kind, KindDefinition step) {
    /** Lists the files. None is read, so any thread may ask. */
    static List<FiledKind> in(Library library) {
        List<FiledKind> found = new ArrayList<>();
        for (Contribution reader : library.bundles()) {
            reader.kindFolders().forEach(folder -> list(library, reader, folder, found));
        }
        return found;
    }

    /** A file with a shipped one's name replaces that asset. Only the game's is then a kind too, so that it needs no bundle. */
    private static void list(Library library, Contribution reader, KindFolder folder, List<FiledKind> found) {
        List<Contribution> shipped = library.bundles().stream()
                .filter(bundle -> bundle.rank() == Rank.SHIPPED)
                .toList();
        for (Contribution holder : library.bundles()) {
            for (String name : holder.assets().names(folder.folder())) {
                String asset = holder.rank().isAdded() ? Qualified.of(holder.name(), name) : name;
                if (holder.rank() == Rank.SHIPPED || shipped.stream().noneMatch(bundle -> has(bundle, folder, name))) {
                    KindDefinition kind = coded(holder, name).orElseGet(() -> folder.kind(name, asset));
                    found.add(new FiledKind(
                            reader,
                            holder,
                            kind,
                            folder.step(name, asset, holder.kinds().contains(kind))));
                }
            }
        }
        for (String name : library.shelf().ownNames(folder.folder())) {
            if (library.bundles().stream()
                    .noneMatch(bundle -> !bundle.rank().isAdded()
                            && has(bundle, folder, name)
                            && coded(bundle, name).isPresent())) {
                found.add(new FiledKind(reader, null, folder.kind(name, name), folder.step(name, name, false)));
            }
        }
    }

    private static boolean has(Contribution bundle, KindFolder folder, String name) {
        return bundle.assets().names(folder.folder()).contains(name);
    }

    private static Optional<KindDefinition> coded(Contribution bundle, String name) {
        return bundle.kinds().stream()
                .filter(kind -> kind.name().equalsIgnoreCase(name))
                .findFirst();
    }

    boolean extendsCode() {
        return holder != null && holder.kinds().contains(kind);
    }

    Owner owner(List<Contribution> running) {
        boolean read = running.contains(reader);
        return holder == null
                ? new Owner(Owner.GAME, Rank.GAME, "", Set.of(), read)
                : holder.owner(read && running.contains(holder));
    }
}
