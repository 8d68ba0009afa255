package dev.hotcart.level;

import dev.hotcart.api.Problem;
import java.util.List;

/** What is particular to the LDtk editor, whose levels are read through its Tiled export. */
final class Ldtk {
    private Ldtk() {}

    /** A project is known by its name before it is parsed, since a large one is past a map's limits. */
    static boolean names(Source file) {
        return file.asset().name().matches("(?is).*\\.ldtkl?");
    }

    /** Whether this is a project, or a level that it saved apart. LDtk can also give them the ending {@code .json}. */
    static boolean wrote(Json.Table json) {
        return (json.has("jsonVersion") && json.has("defs")) || json.has("layerInstances");
    }

    static Problem advice(Source file) {
        return file.problem("this is an LDtk file, and those are read through LDtk's Tiled export; in LDtk open"
                + " Project settings, tick the Tiled (TMX) export and save, then use the .tmx files that it writes"
                + " in PROJECT/tiled, beside PROJECT.ldtk");
    }

    /** An entity's field that was left empty is exported as the word "null", whatever its type. */
    static List<Node> withoutEmptyFields(List<Node> properties) {
        boolean entity = properties.stream().anyMatch(each -> each.text("name").equals("__anchorX"));
        return entity
                ? properties.stream()
                        .filter(each -> !each.text("value").equals("null"))
                        .toList()
                : properties;
    }
}
