package dev.hotcart.weapons.armoury;

import static dev.hotcart.weapons.armoury.Values.FURTHEST;
import static dev.hotcart.weapons.armoury.Values.amount;
import static dev.hotcart.weapons.armoury.Values.choice;
import static dev.hotcart.weapons.armoury.Values.length;
import static dev.hotcart.weapons.armoury.Values.offset;
import static dev.hotcart.weapons.armoury.Values.tuple;
import static dev.hotcart.weapons.armoury.Values.whole;
import static dev.hotcart.weapons.armoury.Values.word;
import static java.util.Objects.requireNonNull;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Data;
import dev.hotcart.api.level.Box;
import dev.hotcart.basics.api.life.DamageTypes;
import dev.hotcart.weapons.armoury.Shot.Motion;
import dev.hotcart.weapons.armoury.Weapon.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one weapon. Each upgrade is a table that replaces some of the keys before it. */
final class WeaponFile {
    private static final int LONGEST = 3600;
    private static final int MOST_FRAMES = 64;
    private static final int MOST_UPGRADES = 16;
    private static final int FASTEST = 64;

    private static final List<String> UPGRADABLE = List.of(
            "damage",
            "type",
            "hitStop",
            "knockBack",
            "stoppedByWalls",
            "cost",
            "limit",
            "steady",
            "sheet",
            "icon",
            "sound",
            "noise",
            "frames",
            "missile",
            "motion");

    /** The numbers that this bundle's motions read. An add-on's motion may have any. */
    private static final Map<String, List<String>> MOTION_KEYS = Map.of(
            Motion.STRAIGHT, List.of(),
            Motion.ARC, List.of("gravity"),
            Motion.BOOMERANG, List.of("range", "turn"),
            Motion.STOP_TIME, List.of());

    private final String name;
    private final Predicate<String> isWeapon;

    /** The file, then each upgrade up to the one being read. */
    private final List<Data> tables;

    private WeaponFile(String name, Predicate<String> isWeapon, List<Data> tables) {
        this.name = name;
        this.isWeapon = isWeapon;
        this.tables = tables;
    }

    static Weapon read(String name, Data file, Predicate<String> isWeapon) {
        allow(file, UPGRADABLE, "slot", "order", "upgrades");
        List<Data> tables = new ArrayList<>(List.of(file));
        tables.addAll(file.get("upgrades").items());
        if (tables.size() > MOST_UPGRADES + 1) {
            throw file.get("upgrades").problem("a weapon can have at most " + MOST_UPGRADES);
        }
        tables.stream().skip(1).forEach(upgrade -> allow(upgrade, UPGRADABLE));
        Weapon weapon = null;
        for (int count = tables.size(); count > 0; count--) {
            weapon = new WeaponFile(name, isWeapon, tables.subList(0, count)).weapon(weapon);
        }
        return requireNonNull(weapon);
    }

    private Weapon weapon(@Nullable Weapon upgrade) {
        boolean thrown = get("missile").isPresent() || get("motion").isPresent();
        Weapon.Slot slot = choice(get("slot"), thrown ? Weapon.Slot.SUB : Weapon.Slot.MAIN);
        int oneIfSub = slot == Weapon.Slot.SUB ? 1 : 0;
        String icon = word(get("icon"), "idle");
        return new Weapon(
                name,
                slot,
                whole(get("order"), 100, 0, 9999),
                whole(get("cost"), oneIfSub, 0, 9999),
                whole(get("limit"), oneIfSub, 0, 99),
                get("steady").flag(false),
                get("sheet").asset("sprites", name),
                icon,
                get("sound").asset("sounds", thrown ? "throw" : "whip"),
                amount(get("noise"), thrown ? 32 : 96, 0, FURTHEST),
                blow(),
                thrown && !get("frames").isPresent() ? usualThrow(icon) : frames(get("frames"), thrown ? icon : ""),
                thrown ? shot(get("missile"), get("motion")) : null,
                upgrade);
    }

    private Weapon.Blow blow() {
        return new Weapon.Blow(
                word(get("type"), DamageTypes.STRIKE),
                whole(get("damage"), 1, 0, 9999),
                whole(get("hitStop"), 0, 0, 60),
                amount(get("knockBack"), 0, 0, FASTEST),
                get("stoppedByWalls").flag(false));
    }

    /** A throw that suits the shipped hero. */
    private static List<Frame> usualThrow(String animation) {
        return List.of(
                new Frame(4, 0, animation, -14, -28, null),
                new Frame(4, 1, animation, 6, -20, null),
                new Frame(8, 2, animation, 12, -19, null));
    }

    private static List<Frame> frames(Data list, String animation) {
        List<Data> items = list.items();
        if (items.isEmpty() || items.size() > MOST_FRAMES) {
            throw list.problem("a weapon needs 1 to " + MOST_FRAMES
                    + " frames, as in frames = [{ ticks = 9, box = [8, -30, 40, 16] }]");
        }
        return IntStream.range(0, items.size())
                .mapToObj(index -> frame(items.get(index), index, animation))
                .toList();
    }

    private static Frame frame(Data frame, int index, String animation) {
        frame.allowOnly("ticks", "pose", "animation", "hand", "box");
        Data hand = frame.get("hand");
        return new Frame(
                whole(frame.get("ticks"), 1, LONGEST),
                whole(frame.get("pose"), index, 0, MOST_FRAMES),
                word(frame.get("animation"), animation),
                hand.isPresent() ? offset(tuple(hand, "x", "y").get(0)) : 0,
                hand.isPresent() ? offset(tuple(hand, "x", "y").get(1)) : 0,
                frame.get("box").isPresent() ? box(frame.get("box")) : null);
    }

    private static Box box(Data value) {
        List<Data> box = tuple(value, "left", "top", "width", "height");
        return new Box(offset(box.get(0)), offset(box.get(1)), length(box.get(2)), length(box.get(3)));
    }

    private Shot shot(Data missile, Data motion) {
        missile.allowOnly("size", "animation", "life", "pierces", "repeat", "terrain", "clatter", "becomes");
        Data size = missile.get("size");
        String becomes = word(missile.get("becomes"), "");
        if (!becomes.isEmpty() && !isWeapon.test(becomes)) {
            throw missile.get("becomes").problem("there is no weapon \"" + becomes + "\"; name a file in weapons/");
        }
        return new Shot(
                size.isPresent() ? length(tuple(size, "width", "height").get(0)) : 16,
                size.isPresent() ? length(tuple(size, "width", "height").get(1)) : 16,
                word(missile.get("animation"), "idle"),
                whole(missile.get("life"), 120, 1, LONGEST),
                missile.get("pierces").flag(false),
                whole(missile.get("repeat"), 0, 0, LONGEST),
                choice(missile.get("terrain"), blow().stoppedByWalls() ? Shot.Collision.BREAK : Shot.Collision.PASS),
                amount(missile.get("clatter"), 0, 0, FURTHEST),
                becomes,
                motion(motion));
    }

    private static Motion motion(Data table) {
        String motion = word(table.get("name"), Motion.STRAIGHT);
        String lowerCase = motion.toLowerCase(Locale.ROOT);
        List<String> keys = MOTION_KEYS.get(lowerCase);
        if (keys != null) {
            allow(table, keys, "name", "forward", "up");
        }
        Map<String, Double> parameters = new TreeMap<>();
        for (String key : table.keys()) {
            if (!key.equals("name")) {
                parameters.put(key, parameter(table.get(key), key, keys != null));
            }
        }
        Problem unknown = table.get("name")
                .problem("no running bundle knows the motion \"" + motion + "\", so it flies straight; use one of "
                        + String.join(", ", new TreeSet<>(MOTION_KEYS.keySet())) + ", or enable its add-on");
        return new Motion(
                keys != null ? lowerCase : motion, Collections.unmodifiableMap(parameters), unknown.getMessage());
    }

    private static double parameter(Data value, String key, boolean ownMotion) {
        return switch (key) {
            case "forward", "up" -> amount(value, 0, -FASTEST, FASTEST);
            case "gravity" -> ownMotion ? amount(value, 0, -FASTEST, FASTEST) : value.number();
            default -> ownMotion ? length(value) : value.number();
        };
    }

    /** The latest value of a key. */
    private Data get(String key) {
        int table = tables.size() - 1;
        while (table > 0 && !tables.get(table).get(key).isPresent()) {
            table--;
        }
        return tables.get(table).get(key);
    }

    private static void allow(Data table, List<String> keys, String... more) {
        table.allowOnly(Stream.concat(keys.stream(), Stream.of(more)).toArray(String[]::new));
    }
}
