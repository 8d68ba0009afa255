package dev.hotcart.runtime.text;

import dev.hotcart.api.Problem;
import java.util.List;

/** A command's name and arguments as its help shows them, such as {@code sound NAME [CHANNEL]}. */
public record Usage(String text) {
    public String name() {
        return words().get(0);
    }

    /** Refuses too few or too many arguments. */
    public void check(List<String> arguments) {
        List<String> parameters = words().subList(1, words().size());
        long fewest = parameters.stream().filter(word -> !word.startsWith("[")).count();
        boolean tooMany = arguments.size() > parameters.size() && !text.contains("...");
        if (tooMany || arguments.size() < fewest) {
            throw new Problem(name() + " has too " + (tooMany ? "many" : "few") + " arguments; write: " + text
                    + (tooMany && !parameters.isEmpty() ? ", with quotes around any that holds a space" : ""));
        }
    }

    private List<String> words() {
        return List.of(text.strip().split("\\s+"));
    }
}
