package dev.hotcart.runtime.data;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A stored value that its new type cannot hold. The path to it grows as the exception leaves each nested value. */
final class Misfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String path;
    private final String cause;

    Misfit(String path, String cause) {
        super(null, null, false, false);
        this.path = path;
        this.cause = cause;
    }

    static Misfit of(@Nullable Object plain, String type) {
        return new Misfit("", "holds " + describe(plain) + ", which does not fit its type, " + type);
    }

    Misfit inside(String step) {
        return new Misfit("." + step + path, cause);
    }

    /** A sentence that names the field. */
    String about(String data) {
        return data + path + " " + cause;
    }

    private static String describe(@Nullable Object plain) {
        if (plain instanceof String) {
            return "the text \"" + plain + "\"";
        }
        if (plain instanceof Double) {
            return "the decimal number " + plain;
        }
        if (plain instanceof List) {
            return "a list";
        }
        return plain instanceof Map ? "a nested value" : String.valueOf(plain);
    }
}
