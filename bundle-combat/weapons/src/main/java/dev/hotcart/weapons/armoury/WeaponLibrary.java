package dev.hotcart.weapons.armoury;

import dev.hotcart.api.Call;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.asset.Assets;
import dev.hotcart.api.asset.Resource;
import dev.hotcart.combat.api.Arsenal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds weapons by name, in any letter case and with or without hyphens. A bad one is logged once, and is not there. */
public final class WeaponLibrary {
    private static final String FOLDER = "weapons";
    private static final String EXTENSION = ".toml";
    private static final String NONE = "none";

    private final Resource<List<String>> folders;

    /** Whether a name has a file, which a qualified or an ambiguous one may without being listed so. */
    private final Resource<Boolean> files;

    private final Resource<Weapon> weapons;
    private final Resource<List<Weapon>> subWeapons;

    private WeaponLibrary(Registry registry) {
        folders = registry.resource((assets, folder) -> assets.names(folder, EXTENSION));
        files = registry.resource(
                (assets, name) -> assets.find(FOLDER + "/" + name + EXTENSION).exists());
        weapons = registry.resource(this::load, assets -> names(), Weapon::wants);
        subWeapons = registry.resource((assets, folder) -> sortSubWeapons());
    }

    public static WeaponLibrary register(Registry registry) {
        WeaponLibrary armoury = new WeaponLibrary(registry);
        // So that a designer hears of a mistake at once, and not when somebody first swings that weapon.
        registry.on("inspectWeapons", LevelStarted.class, (world, started) -> armoury.subWeapons.get(FOLDER));
        registry.view("inspectWeapons", view -> armoury.subWeapons.get(FOLDER));
        registry.check(Arsenal.class, (world, arsenal) -> armoury.check(arsenal));
        registry.command("weapons", (view, call) -> armoury.list(call));
        return armoury;
    }

    private void check(Arsenal arsenal) {
        if (arsenal.hearts < 0 || arsenal.upgrades < 0 || arsenal.extraShots < 0) {
            throw new Problem("hearts, upgrades and extra shots cannot be negative; use 0 or more");
        }
        Stream.of(arsenal.weapon, arsenal.subWeapon)
                .filter(name -> !isEmptyHand(name))
                .forEach(this::known);
    }

    private static boolean isEmptyHand(String name) {
        return name.isEmpty() || name.equalsIgnoreCase(NONE);
    }

    /** The weapon, or null. An empty name, or {@code none}, is an empty hand. */
    public @Nullable Weapon find(String name) {
        return isEmptyHand(name) ? null : weapons.find(name);
    }

    public @Nullable Weapon find(String name, int upgrades) {
        Weapon weapon = find(name);
        return weapon == null ? null : weapon.upgraded(upgrades);
    }

    /** Whether there is a file for the name, be it sound or not. */
    public boolean has(String name) {
        return spelling(name).isPresent();
    }

    /** The first sub-weapon after this one, round and round, that passes a test, or null if there is no other. */
    public @Nullable Weapon after(String subWeapon, Predicate<Weapon> wanted) {
        List<Weapon> all = subWeapons.get(FOLDER);
        int place = all.stream()
                .map(Weapon::name)
                .toList()
                .indexOf(spelling(subWeapon).orElse(""));
        return IntStream.range(place + 1, place < 0 ? all.size() : place + all.size())
                .mapToObj(index -> all.get(index % all.size()))
                .filter(wanted)
                .findFirst()
                .orElse(null);
    }

    /** Whether a weapon is in either hand, or is a spare. */
    public static boolean carries(Arsenal arsenal, Weapon weapon) {
        return Stream.concat(Stream.of(arsenal.weapon, arsenal.subWeapon), arsenal.spares.stream())
                .anyMatch(name -> isSame(name, weapon.name()));
    }

    /** Puts a weapon in its hand. A main weapon replaces the one before, and a sub-weapon makes that a spare. */
    public static void equip(Arsenal arsenal, Weapon weapon) {
        if (weapon.slot() == Weapon.Slot.MAIN) {
            arsenal.weapon = weapon.name();
            return;
        }
        if (!isEmptyHand(arsenal.subWeapon) && !arsenal.spares.contains(arsenal.subWeapon)) {
            arsenal.spares.add(arsenal.subWeapon);
        }
        arsenal.spares.removeIf(name -> isSame(name, weapon.name()));
        arsenal.subWeapon = weapon.name();
    }

    /** Takes a weapon away. If it was the sub-weapon in hand, the latest spare takes its place. */
    public static void remove(Arsenal arsenal, Weapon weapon) {
        arsenal.spares.removeIf(name -> isSame(name, weapon.name()));
        if (isSame(arsenal.weapon, weapon.name())) {
            arsenal.weapon = NONE;
        }
        if (isSame(arsenal.subWeapon, weapon.name())) {
            arsenal.subWeapon = arsenal.spares.isEmpty() ? NONE : arsenal.spares.remove(arsenal.spares.size() - 1);
        }
    }

    /** It reads every file on the way, so each mistake is logged. */
    private List<Weapon> sortSubWeapons() {
        return names().stream()
                .flatMap(name -> Stream.ofNullable(find(name)))
                .filter(weapon -> weapon.slot() == Weapon.Slot.SUB)
                .sorted(Comparator.comparingInt(Weapon::order))
                .toList();
    }

    private void list(Call call) {
        for (Weapon weapon : names().stream().map(weapons::get).toList()) {
            call.print(weapon.name() + "\t" + Values.spell(weapon.slot()) + "\tdamage "
                    + weapon.blow().damage() + "\tcost " + weapon.cost() + "\tticks " + weapon.duration());
        }
    }

    private String known(String typed) {
        return spelling(typed)
                .orElseThrow(() -> new Problem("there is no weapon \"" + typed + "\"; use one of "
                        + String.join(", ", names()) + ", or add assets/" + FOLDER + "/" + typed + EXTENSION));
    }

    private Weapon load(Assets assets, String typed) {
        String name = known(typed);
        return WeaponFile.read(name, assets.data(assets.find(FOLDER + "/" + name + EXTENSION)), this::has);
    }

    private Optional<String> spelling(String typed) {
        return names().contains(typed)
                ? Optional.of(typed)
                : names().stream()
                        .filter(name -> isSame(name, typed))
                        .findFirst()
                        .or(() -> Optional.of(typed).filter(files::get));
    }

    /** Whether two names differ only as people's typing does. */
    public static boolean isSame(String name, String other) {
        return name.replaceAll("[-_\\s]", "").equalsIgnoreCase(other.replaceAll("[-_\\s]", ""));
    }

    private List<String> names() {
        return folders.get(FOLDER);
    }
}
