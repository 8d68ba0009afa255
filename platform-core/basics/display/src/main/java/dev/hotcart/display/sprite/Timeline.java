package dev.hotcart.display.sprite;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Data;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Works out which frame of Aseprite's timeline each exported item is. Tags count the timeline's frames, but "Ignore
 * Empty", "Split Tags" and the export of one tag alone leave some out, and only the items' names show which.
 */
final class Timeline {
    /** The versions that renumber the tags themselves after "Ignore Empty". */
    private static final Pattern RENUMBERING =
            Pattern.compile("(1\\.2\\.(1[4-9]|2\\d|3[0-4])|1\\.3-beta([1-9]|1[0-4]))(\\D.*)?");

    private final List<Item> items;
    private final List<ExportedTag> tags;
    private final Data root;
    private final int count;
    /** The last frame that any tag has, or -1. */
    private final int end;
    /** How many items there are before the numbers in their names first fail to rise. */
    private final int rising;

    private Timeline(List<Item> items, List<ExportedTag> tags, Data root) {
        this.items = items;
        this.tags = tags;
        this.root = root;
        count = items.size();
        end = tags.stream().mapToInt(ExportedTag::to).max().orElse(-1);
        rising = IntStream.range(0, count)
                .filter(i -> number(i) <= (i == 0 ? Item.UNNUMBERED : number(i - 1)))
                .findFirst()
                .orElse(count);
    }

    /** The exported frames by their numbers, counted from 0. Where the file cannot tell, that is a problem. */
    static NavigableMap<Integer, Frame> of(List<Item> items, List<ExportedTag> tags, Data root) {
        Timeline timeline = new Timeline(items, tags, root);
        return timeline.byTagNames().orElseGet(timeline::byNumbersOrPlaces);
    }

    private Optional<NavigableMap<Integer, Frame>> byTagNames() {
        SplitTags named = new SplitTags(items, tags);
        boolean oneStem = items.stream().map(Item::stem).distinct().count() == 1;
        boolean misplaced = end >= count || named.areOutOfPlace();
        // Numbers that rise through several tags are the timeline's, and one stem is a title unless frames are missing.
        boolean telling = oneStem ? end >= count && !items.get(0).hasUsualEnding() : rising < count && misplaced;
        return telling || SplitTags.areMarked(items) ? named.timeline() : Optional.empty();
    }

    private NavigableMap<Integer, Frame> byNumbersOrPlaces() {
        if (rising < count) {
            refuseRepeats();
            return end < count ? numbering(i -> i) : oneTagAlone();
        }
        int first = number(0);
        int last = number(count - 1);
        boolean usual = items.get(0).hasUsualEnding();
        boolean countsFromOne = first == 1 && last == count && (!usual || last == end + 1);
        boolean renumbered =
                RENUMBERING.matcher(root.get("meta").get("version").text("")).matches();
        if (end < count && (countsFromOne || renumbered || first > Math.max(end, 0))) {
            return numbering(i -> i);
        }
        if (last == count - 1 && end > last && !mayLackOnlyItsEnd()) {
            return oneTagAlone();
        }
        int base = !usual && first > 0 && last == end + 1 ? 1 : 0;
        return numbering(i -> number(i) - base);
    }

    /** Whether "Ignore Empty", by dropping the last frames, is the one way to explain why tags reach past the list. */
    private boolean mayLackOnlyItsEnd() {
        return tags.stream().allMatch(tag -> tag.from() < count && tag.length() != count);
    }

    /** Exported alone, a tag's frames are numbered from 0, and it can be known only by its length. */
    private NavigableMap<Integer, Frame> oneTagAlone() {
        List<ExportedTag> fitting =
                tags.stream().filter(tag -> tag.length() == count).toList();
        boolean othersAreMissing = tags.size() == 1 || tags.stream().anyMatch(tag -> tag.from() >= count);
        if (fitting.size() != 1 || !othersAreMissing) {
            throw pastTheList();
        }
        return numbering(i -> fitting.get(0).from() + i);
    }

    private Problem pastTheList() {
        Data to = tags.stream()
                .max(Comparator.comparingInt(ExportedTag::to))
                .orElseThrow()
                .source()
                .get("to");
        return to.problem("it is " + end + ", but must be from 0 to " + (count - 1) + ", and the frames' names do not"
                + " show which were left out; export with \"Frames\" set to all frames and not one tag alone, and"
                + " without \"Ignore Empty\", or tick \"Split Tags\"");
    }

    /** A list that starts again after every tag has ended holds several layers or sprites, one after another. */
    private void refuseRepeats() {
        boolean restarts = rising > 0 && items.get(rising).isNumbered() && end < rising;
        boolean meant = tags.isEmpty() && restarts && !repeatsAName(rising) && !namesALayer(items.get(rising));
        if ((restarts && !meant) || (end >= 0 && repeatsEvery(end + 1))) {
            throw root.get("frames")
                    .problem("the frames' names start again, and do not show what each is a frame of; export one"
                            + " sprite with \"Tags\" ticked, and with the usual \"Item Filename\" or without"
                            + " \"Split Layers\"");
        }
    }

    private boolean repeatsAName(int place) {
        return items.subList(0, place).stream()
                .anyMatch(item -> item.name().equals(items.get(place).name()));
    }

    private boolean namesALayer(Item item) {
        return root.get("meta").get("layers").items().stream()
                .anyMatch(layer -> item.stem().endsWith(layer.get("name").text("")));
    }

    /** Whether the whole list of names comes once for each layer. */
    private boolean repeatsEvery(int period) {
        int layers = root.get("meta").get("layers").items().size();
        return layers > 1
                && count == period * layers
                && IntStream.range(period, count)
                        .allMatch(i ->
                                items.get(i).name().equals(items.get(i - period).name()));
    }

    private int number(int place) {
        return items.get(place).number();
    }

    private NavigableMap<Integer, Frame> numbering(IntUnaryOperator numberOfPlace) {
        NavigableMap<Integer, Frame> frames = new TreeMap<>();
        for (int i = 0; i < count; i++) {
            frames.put(numberOfPlace.applyAsInt(i), items.get(i).frame());
        }
        return frames;
    }
}
