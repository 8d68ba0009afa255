package dev.hotcart.scenes;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Problem;
import dev.hotcart.api.World;
import dev.hotcart.api.asset.Data;
import dev.hotcart.basics.api.item.Holding;
import dev.hotcart.basics.api.item.Items;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** So many of an item, or of anything else that {@link Holding} knows. It is written {@code apple} or {@code 3 shells}. */
record Amount(int count, String name) {
    static final int MOST = 999_999;

    private static final Pattern FORM = Pattern.compile("(?:([-+]?[\\d.,]+)(?:\\s+|$))?(.*)", Pattern.DOTALL);

    static Amount parse(String typed) {
        Matcher words = FORM.matcher(typed.strip());
        String count = words.matches() && words.group(1) != null ? words.group(1) : "1";
        if (!count.matches("[1-9]\\d{0,5}") || words.group(2).isEmpty()) {
            throw new Problem(
                    "\"" + typed + "\" must be a name, or a count from 1 to " + MOST + " and a name, as in 3 shells");
        }
        return new Amount(Integer.parseInt(count), Items.normalised(words.group(2)));
    }

    /** Reads an amount of something that a running bundle knows. */
    static Amount read(World world, Data data) {
        String typed = data.text();
        try {
            Amount amount = parse(typed);
            amount.check(world);
            return amount;
        } catch (Problem problem) {
            throw data.problem(problem.getMessage());
        }
    }

    void check(World world) {
        if (!heldBy(world, Entity.NONE).known) {
            String singular = name.replaceFirst("s$", "");
            throw new Problem("there is no item \"" + name + "\"; "
                    + (new Amount(1, singular).heldBy(world, Entity.NONE).known
                            ? "did you mean \"" + singular + "\"?"
                            : "describe it in assets/items/" + name + ".toml"));
        }
    }

    Holding heldBy(World world, Entity actor) {
        return world.run(new Holding().of(actor, name, 0));
    }

    /** Gives an actor some or, if the number is negative, takes them. */
    void change(World world, Entity actor, int by) {
        world.run(new Holding().of(actor, name, by));
    }
}
