package dev.hotcart.runtime.schedule;

import dev.hotcart.runtime.names.Qualified;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.registry.Part;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the ordering targets that match nothing and look misspelt. One whose bundle is simply absent is no mistake. */
final class Slips {
    private final Library library;
    private final List<Part> parts;

    Slips(Library library) {
        this.library = library;
        this.parts = library.all(Contribution::parts).toList();
    }

    List<String> find() {
        List<String> slips = new ArrayList<>();
        for (Part part : parts) {
            if (part.author().bundle().isShipped()) {
                continue;
            }
            String who = part.author().id();
            Stream.concat(part.runsBefore().stream(), part.runsAfter().stream())
                    .filter(target -> !isKnown(part, target))
                    .forEach(target -> meant(part, target)
                            .ifPresent(near -> slips.add(who + " is ordered by \"" + target
                                    + "\", which is nothing; did you mean \"" + near + "\"?")));
            Stream.ofNullable(part.replaced())
                    .forEach(target -> checkReplaced(part, target).ifPresent(slips::add));
        }
        return slips;
    }

    private boolean isKnown(Part part, String target) {
        return parts.stream().anyMatch(other -> Role.means(part, target, other))
                || library.bundle(target).isPresent()
                || library.all(Contribution::abilities).anyMatch(Qualified.bare(target)::equals);
    }

    private Optional<String> checkReplaced(Part part, String target) {
        List<Part> called =
                parts.stream().filter(other -> other.author().isCalled(target)).toList();
        String start = part.author().id() + " replaces \"" + target + "\", which is ";
        if (called.isEmpty()) {
            return (target.contains(".") ? meant(part, target) : nearest(part, target, parts.stream()))
                    .map(near -> start + "no part; did you mean \"" + near + "\"?");
        }
        return called.stream().anyMatch(other -> other.place().equals(part.place()))
                ? Optional.empty()
                : Optional.of(
                        start + "of " + called.get(0).place() + " and not of " + part.place() + "; register it there");
    }

    private Optional<String> meant(Part part, String target) {
        int dot = target.indexOf('.');
        if (dot < 0) {
            Stream<String> own = parts.stream()
                    .filter(other -> other != part
                            && other.author().bundle().equals(part.author().bundle()))
                    .map(other -> other.author().part());
            Stream<String> groups = Stream.concat(
                    library.all(Contribution::abilities),
                    library.bundles().stream().map(Contribution::name));
            return Suggestion.closeTo(target, Stream.concat(own, groups).toList());
        }
        String bundle = target.substring(0, dot);
        if (library.bundles().stream().anyMatch(each -> each.label().answersTo(bundle))) {
            return nearest(
                    part,
                    target,
                    parts.stream().filter(other -> other.author().bundle().answersTo(bundle)));
        }
        String name = target.substring(dot + 1);
        List<String> having = parts.stream()
                .map(Part::author)
                .filter(author -> author.part().equals(name))
                .flatMap(author ->
                        Stream.of(author.bundle().name(), author.bundle().family()))
                .toList();
        return Suggestion.closeTo(bundle, having).map(near -> near + "." + name);
    }

    /** The candidate whose own name is nearest, of the part's phase, chain or event if any is. */
    private static Optional<String> nearest(Part part, String target, Stream<Part> candidates) {
        Map<String, String> ids = new HashMap<>();
        candidates
                .filter(other -> other != part)
                .sorted(Comparator.comparing(other -> !other.place().equals(part.place())))
                .forEach(other ->
                        ids.putIfAbsent(other.author().part(), other.author().id()));
        return Suggestion.nearest(target.substring(target.indexOf('.') + 1), ids.keySet())
                .map(ids::get);
    }
}
