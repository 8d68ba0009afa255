package dev.hotcart.inspector;

import dev.hotcart.api.Entity;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Button;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.font.Align;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/** The values of one entity, live: its aliases, then each component's fields. A click on one asks who changed it, and Enter types one. */
final class EntityPage {
    private static final String CHOICE = "subject";
    private static final String ALIASES = "short names";
    private static final String FIELD = "field:";
    private static final int MOST_ROWS = 100;

    private record Field(String path, String value) {
        boolean isEmptyComponent() {
            return value.equals("{}") && !path.contains(".");
        }

        String group() {
            int dot = path.indexOf('.');
            return dot >= 0 ? path.substring(0, dot) : isEmptyComponent() ? path : ALIASES;
        }
    }

    private EntityPage() {}

    static String nameOf(World world, Entity entity) {
        return (world.nameOf(entity) + " " + entity).strip();
    }

    static void fill(Sheet sheet) {
        World world = sheet.view.world();
        Entity entity = sheet.desk.subject(world);
        IntConsumer step = by ->
                sheet.desk.select(sheet.view, neighbour(sheet.view.inspection().entities(), entity, by));
        Label name = Label.verbatim("< " + nameOf(world, entity) + " >").align(Align.CENTRE);
        sheet.add(new MenuButton(CHOICE, name, () -> step.accept(1))
                .onAdjust(step)
                .height(12));
        sheet.explain(CHOICE, "Click on anything in the game to inspect it", Sheet.sideways("Another entity"));
        if (!world.exists(entity)) {
            sheet.note(entity.equals(Entity.NONE) ? "Nothing is chosen." : "It is gone.");
            return;
        }
        sheet.view.inspection().fields(entity).entrySet().stream()
                .map(field -> new Field(field.getKey(), field.getValue()))
                .collect(Collectors.groupingBy(Field::group, LinkedHashMap::new, Collectors.toList()))
                .forEach((group, all) -> group(sheet, entity, group, all));
    }

    /** W asks why of the highlighted value, and P plots it. */
    static void obeyKeys(View view, Desk desk) {
        List<Button> pressed = view.devices().pressed();
        if (desk.ui.focus().startsWith(FIELD) && (pressed.contains(Button.W) || pressed.contains(Button.P))) {
            String path = lastingPath(
                    view, desk.subject(view.world()), desk.ui.focus().substring(FIELD.length()));
            if (pressed.contains(Button.W)) {
                Why.request(view, path);
            } else {
                view.request(Inspector.PLOT, path);
            }
        }
    }

    /** By the entity's name if no other has it, since a name means the same in the next level and an id does not. */
    private static String lastingPath(View view, Entity entity, String field) {
        World world = view.world();
        String name = world.nameOf(entity);
        boolean own = !name.isEmpty()
                && !name.contains(".")
                && view.inspection().entities().stream()
                                .filter(other -> world.nameOf(other).equalsIgnoreCase(name))
                                .count()
                        == 1;
        return (own ? name : entity.toString()) + "." + field;
    }

    private static Entity neighbour(List<Entity> all, Entity entity, int by) {
        return all.isEmpty() ? entity : all.get(Math.floorMod(all.indexOf(entity) + by, all.size()));
    }

    private static void group(Sheet sheet, Entity entity, String group, List<Field> all) {
        List<Field> fields =
                all.stream().filter(field -> !field.isEmptyComponent()).toList();
        boolean aliases = group.equals(ALIASES);
        Label count = new Label(String.valueOf(fields.size())).colour(Palette.DISABLED);
        if (sheet.fold(
                group, count, aliases, aliases ? "The aliases that scripts can use" : "The component " + group)) {
            fields.stream().limit(MOST_ROWS).forEach(field -> row(sheet, entity, field));
            if (fields.size() > MOST_ROWS) {
                sheet.note((fields.size() - MOST_ROWS) + " more; get prints any of them.");
            }
        }
    }

    private static void row(Sheet sheet, Entity entity, Field field) {
        String path = entity + "." + field.path();
        String called = sheet.view.world().nameOf(entity);
        String spoken = called.isEmpty() ? path : called + "." + field.path();
        String value = field.value().replaceAll("\\R", " ");
        boolean flag = value.equals("true") || value.equals("false");
        Runnable change = flag
                ? () -> sheet.view.request("set", path, String.valueOf(value.equals("false")))
                : () -> sheet.desk.edit.open(path, spoken, value);
        Label name = Label.verbatim(field.path().substring(field.path().indexOf('.') + 1));
        Element row = Sheet.pair(
                Sheet.INDENT, name, Label.verbatim(Numbers.brief(value)).colour(Palette.GOOD));
        String id = FIELD + field.path();
        sheet.add(new MenuButton(id, row, () -> {
                    if (sheet.view.devices().pressed().contains(Button.MOUSE_LEFT)) {
                        Why.request(sheet.view, lastingPath(sheet.view, entity, field.path()));
                    } else {
                        change.run();
                    }
                })
                .flat());
        sheet.explain(
                id,
                spoken + " = " + value,
                Sheet.key(Button.ENTER, flag ? "Switch" : "Type")
                        + Sheet.key(Button.W, "Why")
                        + Sheet.key(Button.P, "Plot"));
    }
}
