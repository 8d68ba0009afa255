package dev.hotcart.level;

import dev.hotcart.api.asset.Asset;
import dev.hotcart.level.Json.Table;
import java.util.HexFormat;
import java.util.OptionalDouble;

/**
 * A note of the defaults and icons that were exported to a Tiled project. Whatever differs from it is the designer's
 * own. It is a file apart, since Tiled drops from its files whatever it does not know.
 */
final class Exported {
    /** From the project's folder. */
    static final String PATH = "kinds/exported.json";

    private final Table root;

    Exported(Source project, Reading reading) {
        Source file = project.sibling(PATH);
        root = file.asset().exists() ? Json.read(file, reading.bytes(file), reading.budget()) : new Table(file, 1);
    }

    /** Whether a member of a class has the value that was exported for it. */
    boolean has(Table type, Table member) {
        Object exported = root.table("defaults")
                .table(type.get("name").toString())
                .entries()
                .get(member.get("name").toString());
        return exported != null && isSame(exported, member.get("value"));
    }

    /** Tiled saves 1.0 as 1, and a blank number as 0. */
    static boolean isSame(Object exported, Object value) {
        OptionalDouble number = Numerals.decimal(exported.equals("") ? "0" : exported.toString());
        return exported.toString().equals(value.toString())
                || (value instanceof Json.Literal written
                        && number.isPresent()
                        && number.equals(Numerals.decimal(written.text())));
    }

    void note(Table type, Table member) {
        within(within(root, "defaults"), type.get("name").toString())
                .with(member.get("name").toString(), member.get("value"));
    }

    boolean hasIcon(String name, Asset file) {
        return root.table("icons").get(name).equals(checksum(file.bytes()));
    }

    void noteIcon(String name, byte[] png) {
        within(root, "icons").with(name, checksum(png));
    }

    byte[] bytes() {
        return Json.write(root);
    }

    private static Table within(Table outer, String key) {
        Table inner = outer.table(key);
        outer.with(key, inner);
        return inner;
    }

    private static String checksum(byte[] bytes) {
        return HexFormat.of().formatHex(Reading.sha256().digest(bytes));
    }
}
