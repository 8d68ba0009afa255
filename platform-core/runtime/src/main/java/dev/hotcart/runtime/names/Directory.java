package dev.hotcart.runtime.names;

import dev.hotcart.api.Problem;
import dev.hotcart.runtime.text.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Looks up names of one sort, in any letter case.
 *
 * <p>A bare name means the asker's own, else the game's, else the shipped one, else that of the only running add-on that has it.
 * So installing an add-on never changes what a name meant; at worst it makes a name ambiguous, which is an error.
 */
public final class Directory<T> {
    private final String sort;
    private final Map<String, List<Owned<T>>> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /**
     * Lists some things. Of one owner's that have the same name, the first hides the rest.
     *
     * @param sort what they are, as a message names it
     */
    public Directory(String sort, Stream<Owned<T>> entries) {
        this.sort = sort;
        entries.forEach(entry ->
                byName.computeIfAbsent(entry.name(), name -> new ArrayList<>()).add(entry));
    }

    public Stream<Owned<T>> entries() {
        return byName.values().stream().flatMap(List::stream);
    }

    /** What a name may mean: nothing, one thing, or several between which nothing decides. */
    public List<Owned<T>> meanings(String typed, String asker) {
        String bare = Qualified.bare(typed);
        List<Owned<T>> best = choose(byName.getOrDefault(bare, List.of()), Qualified.qualifier(typed), asker);
        List<Owned<T>> exact =
                best.stream().filter(each -> each.name().equals(bare)).toList();
        List<Owned<T>> meanings = new ArrayList<>();
        for (Owned<T> each : exact.isEmpty() ? best : exact) {
            if (meanings.stream().noneMatch(earlier -> isAsGoodAs(earlier, each))) {
                meanings.add(each);
            }
        }
        return meanings;
    }

    private static boolean isAsGoodAs(Owned<?> first, Owned<?> second) {
        return first.owner().rank() == Rank.SHIPPED
                || first.owner().name().equals(second.owner().name())
                || first.owner().isRivalOf(second.owner());
    }

    /** Those of some namesakes that a qualifier, or the lack of one, leaves with the best standing. */
    public static <T> List<Owned<T>> choose(List<Owned<T>> namesakes, String qualifier, String asker) {
        List<Owned<T>> left = qualifier.isEmpty() ? namesakes : qualifiedBy(namesakes, qualifier);
        List<Owned<T>> present = left.stream()
                .filter(each -> left.stream()
                        .map(Owned::owner)
                        .noneMatch(other -> other.running() && other.isRivalOf(each.owner())))
                .toList();
        int best = present.stream()
                .mapToInt(each -> each.owner().standing(asker))
                .min()
                .orElse(0);
        return present.stream()
                .filter(each -> each.owner().standing(asker) == best)
                .toList();
    }

    private static <T> List<Owned<T>> qualifiedBy(List<Owned<T>> namesakes, String qualifier) {
        List<Owned<T>> own = namesakes.stream()
                .filter(each -> each.owner().name().equalsIgnoreCase(qualifier))
                .toList();
        return own.isEmpty()
                ? namesakes.stream()
                        .filter(each -> each.owner().isIn(qualifier))
                        .toList()
                : own;
    }

    /** What a name means, if anything. An ambiguous one is a {@link Problem} that lists the qualified names. */
    public Optional<Owned<T>> find(String typed, String asker) {
        List<Owned<T>> meanings = meanings(typed, asker);
        if (meanings.size() > 1) {
            throw ambiguous(sort, typed, meanings.stream().map(Owned::qualified));
        }
        return meanings.stream().findFirst();
    }

    public static Problem ambiguous(String sort, String typed, Stream<String> qualified) {
        return new Problem("the " + sort + " \"" + typed + "\" is ambiguous; write "
                + qualified.sorted().collect(Collectors.joining(" or ")));
    }

    /** The same for a name that must mean something. */
    public Owned<T> get(String typed, String asker) {
        return find(typed, asker)
                .orElseThrow(() -> new Problem("there is no " + sort + " called \"" + typed + "\"" + hint(typed)));
    }

    /** The end of a message about a name that means nothing. */
    public String hint(String typed) {
        return Suggestion.after(
                typed,
                Qualified.isQualified(typed) ? entries().map(Owned::qualified).toList() : names());
    }

    /** The shortest name of each, as a script would write it. */
    public SortedSet<String> names() {
        return entries().map(entry -> shortest(entry, Owner.NOBODY)).collect(Collectors.toCollection(TreeSet::new));
    }

    /** An entry's bare name if the asker would be understood, else its qualified one. */
    public String shortest(Owned<T> entry, String asker) {
        List<Owned<T>> meanings = meanings(entry.name(), asker);
        boolean understood = meanings.size() == 1
                && (meanings.get(0).value().equals(entry.value())
                        || meanings.get(0).owner().isRivalOf(entry.owner())
                        || (meanings.get(0).owner().rank() == entry.owner().rank()
                                && isAsGoodAs(meanings.get(0), entry)));
        return understood ? entry.name() : entry.qualified();
    }
}
