package dev.hotcart.inspector;

import dev.hotcart.api.Problem;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The inspector's pages, in the order of their tabs. */
enum Page {
    BUNDLES,
    PARTS,
    ABILITIES,
    CHAINS,
    TUNABLES,
    ENTITIES,
    ENTITY,
    WHY,
    TIME,
    REWIND,
    CONSOLE;

    static Page named(String name) {
        return Stream.of(values())
                .filter(page -> page.id().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new Problem("the inspector has no page called \"" + name + "\"; use one of "
                        + String.join(" ", ids()) + ", or none to close it"));
    }

    static List<String> ids() {
        return Stream.of(values()).map(Page::id).toList();
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    String title() {
        return name().charAt(0) + id().substring(1);
    }

    Page after(int steps) {
        List<Page> pages = List.of(values());
        return pages.get(Math.floorMod(pages.indexOf(this) + steps, pages.size()));
    }

    /** Whether what is typed narrows its list. */
    boolean isSearched() {
        return this == PARTS || this == ENTITIES;
    }

    void fill(Sheet sheet) {
        switch (this) {
            case BUNDLES -> BundlesPage.fill(sheet);
            case PARTS -> PartsPage.fill(sheet);
            case ENTITIES -> sheet.desk.census.fill(sheet);
            case ABILITIES -> AbilitiesPage.fill(sheet);
            case CHAINS -> ChainsPage.fill(sheet);
            case TUNABLES -> TunablesPage.fill(sheet);
            case ENTITY -> EntityPage.fill(sheet);
            case WHY -> sheet.desk.why.fill(sheet);
            case TIME -> sheet.desk.times.fill(sheet);
            case REWIND -> RewindPage.fill(sheet);
            case CONSOLE -> sheet.desk.console.fill(sheet);
        }
    }
}
