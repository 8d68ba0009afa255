package dev.hotcart.inspector;

import dev.hotcart.api.Entity;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Button;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import java.util.ArrayList;
import java.util.List;

/** Every entity, with a body or not, searched by name, kind, id and component. It is counted four times a second. */
final class Census {
    private static final int COUNT_STEPS = World.TICKS_PER_SECOND / 4;
    private static final int MOST_ROWS = 200;

    private final List<Row> rows = new ArrayList<>();
    private int found;
    private int all;
    private int stepsLeft;

    private record Row(Entity entity, String name, String kind, String components) {
        static Row of(View view, Entity entity) {
            World world = view.world();
            return new Row(
                    entity,
                    world.nameOf(entity),
                    world.kindOf(entity),
                    String.join(" ", view.inspection().components(entity)));
        }

        String id() {
            return "entity:" + entity;
        }
    }

    void expire() {
        stepsLeft = 0;
    }

    void step(View view, Desk desk) {
        if (desk.page != Page.ENTITIES || stepsLeft-- > 0) {
            return;
        }
        stepsLeft = COUNT_STEPS;
        List<Entity> entities = view.inspection().entities();
        List<Entity> matches = desk.search.isEmpty()
                ? entities
                : entities.stream()
                        .filter(entity -> {
                            Row row = Row.of(view, entity);
                            return desk.search.finds(
                                    String.join(" ", entity.toString(), row.name(), row.kind(), row.components()));
                        })
                        .toList();
        all = entities.size();
        found = matches.size();
        rows.clear();
        matches.stream().limit(MOST_ROWS).forEach(entity -> rows.add(Row.of(view, entity)));
    }

    /** The entity of the row that has the focus. */
    Entity focused(Desk desk) {
        return rows.stream()
                .filter(row -> row.id().equals(desk.ui.focus()))
                .map(Row::entity)
                .findFirst()
                .orElse(Entity.NONE);
    }

    void fill(Sheet sheet) {
        sheet.note(
                sheet.desk.search.isEmpty()
                        ? all + " entities. Type a name, a kind or a component."
                        : found + " of " + all + " entities");
        for (Row row : rows) {
            String what = row.kind().isEmpty() ? row.components() : row.kind().equals(row.name()) ? "" : row.kind();
            Element content = Sheet.pair(
                    0,
                    Label.verbatim((row.entity() + " " + row.name()).strip()),
                    Label.verbatim(what).colour(Palette.DISABLED));
            sheet.add(new MenuButton(row.id(), content, () -> {
                        sheet.desk.select(sheet.view, row.entity());
                        sheet.desk.show(Page.ENTITY);
                    })
                    .flat());
            sheet.explain(row.id(), row.components(), Sheet.key(Button.ENTER, "Inspect"));
        }
        if (found > rows.size()) {
            sheet.note((found - rows.size()) + " more; type to narrow the list.");
        }
    }
}
