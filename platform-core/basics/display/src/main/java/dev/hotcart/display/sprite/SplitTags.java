package dev.hotcart.display.sprite;

import dev.hotcart.api.asset.Aseprite.Direction;
import dev.hotcart.api.asset.Data;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Places items whose names hold their tag, as "Split Tags" writes {@code hero #walk 0.aseprite}. */
final class SplitTags {
    private static final String MARK = " #";

    private final List<Item> items;
    private final Map<String, Optional<ExportedTag>> byStem = new HashMap<>();

    SplitTags(List<Item> items, List<ExportedTag> tags) {
        this.items = items;
        items.forEach(item -> byStem.computeIfAbsent(item.stem(), stem -> lastNamed(stem, tags)));
    }

    /** Whether every item has a tag in the place where Aseprite writes it unless told otherwise. */
    static boolean areMarked(List<Item> items) {
        return items.stream().allMatch(item -> item.stem().contains(MARK));
    }

    /** The tags of an export that does not list them, laid end to end. */
    static List<ExportedTag> tagsNamedIn(List<Item> items, Data meta) {
        List<ExportedTag> tags = new ArrayList<>();
        if (areMarked(items)) {
            Map<String, Integer> lengths = new LinkedHashMap<>();
            for (Item item : items) {
                String name = item.stem().substring(item.stem().lastIndexOf(MARK) + MARK.length());
                lengths.merge(name, Math.min(Math.max(item.number(), 0), SheetBuilder.MOST) + 1, Math::max);
            }
            int from = 0;
            for (Map.Entry<String, Integer> tag : lengths.entrySet()) {
                int to = from + tag.getValue() - 1;
                tags.add(new ExportedTag(tag.getKey(), from, to, Direction.FORWARD, Animation.FOREVER, meta));
                from = to + 1;
            }
        }
        return tags;
    }

    /** Whether some item's place in the list is outside the tag that it names. */
    boolean areOutOfPlace() {
        for (int i = 0; i < items.size(); i++) {
            int place = i;
            if (tagOf(items.get(i)).filter(tag -> !tag.covers(place)).isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** The frames by their numbers in the timeline, unless the names and the tags do not agree. */
    Optional<NavigableMap<Integer, Frame>> timeline() {
        Map<ExportedTag, List<Item>> members = new LinkedHashMap<>();
        for (Item item : items) {
            tagOf(item)
                    .ifPresent(tag -> members.computeIfAbsent(tag, absent -> new ArrayList<>())
                            .add(item));
        }
        NavigableMap<Integer, Frame> timeline = new TreeMap<>();
        boolean placed = members.entrySet().stream().allMatch(tag -> place(tag.getKey(), tag.getValue(), timeline));
        return placed && !timeline.isEmpty() ? Optional.of(timeline) : Optional.empty();
    }

    /** Numbers count from 0 in each tag. Older versions keep the timeline's, and a custom name may count from 1. */
    private static boolean place(ExportedTag tag, List<Item> members, NavigableMap<Integer, Frame> timeline) {
        IntSummaryStatistics numbers = members.stream().mapToInt(Item::number).summaryStatistics();
        boolean numbered = numbers.getMin() != Item.UNNUMBERED;
        int shift = tag.from();
        if (numbers.getMax() >= tag.length()) {
            shift = tag.covers(numbers.getMin()) && tag.covers(numbers.getMax()) ? 0 : tag.from() - 1;
        }
        for (int i = 0; i < members.size(); i++) {
            int number = numbered ? members.get(i).number() + shift : tag.from() + i;
            if (!tag.covers(number)) {
                return false;
            }
            timeline.putIfAbsent(number, members.get(i).frame());
        }
        return true;
    }

    private Optional<ExportedTag> tagOf(Item item) {
        return byStem.getOrDefault(item.stem(), Optional.empty());
    }

    /** The sprite's title comes first in a name and may be a tag's too, so the tag that ends last counts. */
    private static Optional<ExportedTag> lastNamed(String stem, List<ExportedTag> tags) {
        return tags.stream()
                .filter(tag -> endIn(stem, tag.name()) > 0)
                .max(Comparator.<ExportedTag>comparingInt(tag -> endIn(stem, tag.name()))
                        .thenComparingInt(tag -> tag.name().length()));
    }

    /** Where a word ends in a name, or 0 if it is not there as a whole word. */
    private static int endIn(String name, String word) {
        int start = name.lastIndexOf(word);
        int end = start + word.length();
        boolean whole = start >= 0
                && !word.isEmpty()
                && (start == 0 || !Character.isLetterOrDigit(name.charAt(start - 1)))
                && (end == name.length() || !Character.isLetterOrDigit(name.charAt(end)));
        return whole ? end : 0;
    }
}
