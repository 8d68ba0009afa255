package dev.hotcart.api.asset;

import dev.hotcart.api.Problem;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A place in a JSON or TOML file. Asking it for what it does not hold is a {@link Problem} that gives the file, the key
 * and the cause.
 */
@ProviderType
public interface Data {
    /** The value under a key of this table. It may be absent, as is everything below an absent value. */
    Data get(String key);

    boolean isPresent();

    boolean isList();

    boolean isTable();

    /** The keys of this table in file order, or none if it is absent. */
    List<String> keys();

    /** The keys of this table with their values, in file order. A key that JSON repeats is here each time. */
    List<Map.Entry<String, Data>> entries();

    /** The items of this list, or none if it is absent. */
    List<Data> items();

    /** A string, or a number or boolean as text. */
    String text();

    double number();

    int integer();

    boolean flag();

    default String text(String ifAbsent) {
        return isPresent() ? text() : ifAbsent;
    }

    /**
     * The name of another asset, such as a sound in the folder {@code sounds}. It is qualified if this file and that asset are one
     * add-on's, so that the file means its own.
     */
    String asset(String folder, String ifAbsent);

    default double number(double ifAbsent) {
        return isPresent() ? number() : ifAbsent;
    }

    default int integer(int ifAbsent) {
        return isPresent() ? integer() : ifAbsent;
    }

    default boolean flag(boolean ifAbsent) {
        return isPresent() ? flag() : ifAbsent;
    }

    /** This value, which is refused if it is present and not a number from the least to the most. */
    default Data within(double min, double max) {
        if (isPresent() && !(number() >= min && number() <= max)) {
            throw problem("it is " + text() + ", but must be from " + plain(min) + " to " + plain(max));
        }
        return this;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** Refuses any other key in this table, suggesting the nearest of these. */
    void allowOnly(String... keys);

    /** A problem with this value, to be thrown. */
    Problem problem(String cause);

    /**
     * This table with another's keys where it has none of its own. Tables inside are joined in the same way, and lists are not.
     * Each value still knows its file.
     */
    Data over(Data base);
}
