package dev.hotcart.runtime.asset;

import dev.hotcart.api.Problem;
import dev.hotcart.api.asset.Asset;
import dev.hotcart.api.asset.Data;
import dev.hotcart.runtime.text.Literals;
import dev.hotcart.runtime.text.Suggestion;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value in a settings file, which knows where it is.
 *
 * @param qualifier is the file's {@link Asset#qualify}
 */
record Setting(
        String file,
        BinaryOperator<String> qualifier,
        String key,
        @Nullable Object value) implements Data {
    @Override
    public Data get(String name) {
        return below(name, table().get(name));
    }

    private Data below(String name, @Nullable Object content) {
        String path = key.isEmpty() ? name : key + "." + name;
        return content instanceof Setting written ? written : new Setting(file, qualifier, path, content);
    }

    @Override
    public Data over(Data base) {
        return joining((Setting) base, this);
    }

    /** This table with the keys of a patch in the place of its own. */
    Setting patchedBy(Setting patch) {
        return joining(this, patch);
    }

    /** The joined table holds settings where a file's holds bare values. */
    private Setting joining(Setting lower, Setting upper) {
        Map<String, Setting> joined = new LinkedHashMap<>();
        lower.keys().forEach(name -> joined.put(name, (Setting) lower.get(name)));
        for (String name : upper.keys()) {
            joined.merge(
                    name,
                    (Setting) upper.get(name),
                    (old, fresh) -> old.isTable() && fresh.isTable() ? fresh.joining(old, fresh) : fresh);
        }
        return new Setting(file, qualifier, key, joined);
    }

    @Override
    public String asset(String folder, String ifAbsent) {
        return qualifier.apply(folder, text(ifAbsent).strip());
    }

    @Override
    public boolean isPresent() {
        return value != null;
    }

    @Override
    public boolean isList() {
        return value instanceof List;
    }

    @Override
    public boolean isTable() {
        return value instanceof Map;
    }

    @Override
    public List<String> keys() {
        return table().keySet().stream().map(String::valueOf).toList();
    }

    @Override
    public List<Map.Entry<String, Data>> entries() {
        return table() instanceof Table written
                ? written.rows().stream()
                        .map(row -> Map.entry(row.key(), below(row.key(), row.value())))
                        .toList()
                : keys().stream().map(name -> Map.entry(name, get(name))).toList();
    }

    private Map<?, ?> table() {
        if (value != null && !isTable()) {
            throw wrong("a table of keys");
        }
        return value instanceof Map<?, ?> table ? table : Map.of();
    }

    @Override
    public List<Data> items() {
        if (value != null && !isList()) {
            throw wrong(
                    isTable() && file.endsWith(".toml")
                            ? "a list; double the brackets of its heading"
                            : "a list in square brackets");
        }
        List<?> items = value instanceof List<?> list ? list : List.of();
        return IntStream.range(0, items.size())
                .<Data>mapToObj(index -> new Setting(file, qualifier, key + "[" + index + "]", items.get(index)))
                .toList();
    }

    @Override
    public String text() {
        return scalar("text", text -> text);
    }

    @Override
    public double number() {
        return scalar("a number", text -> Literals.number(text.strip()));
    }

    @Override
    public int integer() {
        return scalar("a whole number", text -> Math.toIntExact(Literals.whole(text.strip())));
    }

    @Override
    public boolean flag() {
        return scalar("true or false", text -> Literals.flag(text.strip()));
    }

    private <T> T scalar(String expected, Function<String, T> parser) {
        if (value == null || isList() || isTable()) {
            throw wrong(expected);
        }
        try {
            return parser.apply(value instanceof Double number ? Literals.of(number) : value.toString());
        } catch (Problem | ArithmeticException e) {
            throw wrong(expected);
        }
    }

    @Override
    public void allowOnly(String... allowed) {
        for (String name : keys()) {
            if (!List.of(allowed).contains(name)) {
                throw get(name).problem("there is no such setting" + Suggestion.after(name, List.of(allowed)));
            }
        }
    }

    @Override
    public Problem problem(String cause) {
        return new Problem(file + ": " + (key.isEmpty() ? "" : key + ": ") + cause);
    }

    private Problem wrong(String expected) {
        if (value == null) {
            return problem("it is missing, and must be " + expected);
        }
        String found = isList() ? "a list" : "\"" + value + "\"";
        return problem("it is " + (isTable() ? "a table" : found) + ", but must be " + expected);
    }
}
