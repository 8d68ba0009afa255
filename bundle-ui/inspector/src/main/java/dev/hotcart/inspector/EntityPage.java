package dev.hotcart.inspector;

import dev.hotcart.api.Entity;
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

/** The values of one entity, live: its aliases, then each component's fields. Any that a script can set can be typed. */
final class EntityPage {
    private static final String CHOICE = "subject";
    private static final String ALIASES = "short names";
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
        String id = "field:" + field.path();
        sheet.add(new MenuButton(id, row, change).flat());
        sheet.explain(id, spoken + " = " + value, Sheet.key(Button.ENTER, flag ? "Switch" : "Type"));
    }
}
