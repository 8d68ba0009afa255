package dev.hotcart.display.sprite;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Store;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.api.asset.Review;
import dev.hotcart.api.asset.Want;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.Sprite;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Tells {@code check} which tags each sheet lacks, and who wants them. */
final class WantedTags {
    private static final String PREFIX = Sheets.FOLDER + "/";

    private final Review review;
    /** The tags by sheet, and then by who wants them. */
    private final Map<String, Map<String, Set<String>>> wanted = new TreeMap<>();

    private WantedTags(Review review) {
        this.review = review;
    }

    static void review(Resource<Sheet> sheets, World world, Review review) {
        WantedTags tags = new WantedTags(review);
        review.wants()
                .forEach((bundle, wants) -> wants.stream()
                        .filter(want -> want.asset().startsWith(PREFIX))
                        .forEach(want -> tags.add(want.asset().substring(PREFIX.length()), bundle, want.parts())));
        Store<Sprite> sprites = world.store(Sprite.class);
        for (int i = 0; i < sprites.size(); i++) {
            tags.addWorn(world, sprites.entity(i), sprites.at(i));
        }
        tags.wanted.forEach((name, wanters) -> {
            try {
                tags.report(sheets.get(name), wanters);
            } catch (Problem problem) {
                review.warn(String.valueOf(problem.getMessage()));
            }
        });
    }

    /** An entity of the level needs its resting tag, and those of its kind, from whichever sheet it wears. */
    private void addWorn(World world, Entity entity, Sprite sprite) {
        String kind = world.kindOf(entity);
        String sheet = sprite.qualifiedSheet();
        review.wants().forEach((bundle, wants) -> {
            for (Want want : wants) {
                boolean meant = kind.equalsIgnoreCase(want.kind()) || kind.equalsIgnoreCase(bundle + ":" + want.kind());
                if (meant && !kind.isEmpty() && want.asset().startsWith(PREFIX)) {
                    add(sheet, bundle, want.parts());
                }
            }
        });
        if (wanted.getOrDefault(sheet, Map.of()).values().stream().noneMatch(tags -> tags.contains(sprite.resting))) {
            add(sheet, kind.isEmpty() ? "an entity" : "the kind " + kind, List.of(sprite.resting));
        }
    }

    private void add(String sheet, String who, Collection<String> tags) {
        wanted.computeIfAbsent(sheet, absent -> new LinkedHashMap<>())
                .computeIfAbsent(who, absent -> new LinkedHashSet<>())
                .addAll(tags);
    }

    private void report(Sheet sheet, Map<String, Set<String>> wanters) {
        boolean untagged = sheet.tags().isEmpty();
        if (untagged
                && wanters.values().stream().flatMap(Set::stream).distinct().count() <= 1) {
            return;
        }
        wanters.forEach((who, tags) -> {
            List<String> lacking = tags.stream().filter(tag -> !sheet.has(tag)).toList();
            if (!lacking.isEmpty()) {
                review.warn(sheet.file() + ": it lacks the " + (lacking.size() == 1 ? "tag " : "tags ")
                        + lacking.stream().collect(Collectors.joining("\", \"", "\"", "\"")) + ", which " + who
                        + " wants" + (untagged ? "; with no tags, it always plays all its frames" : ""));
            }
        });
    }
}
