package dev.hotcart.runtime.script;

import dev.hotcart.runtime.text.Usage;
import java.util.function.Consumer;

/** One of the language's own commands. */
record Command(Usage usage, String summary, Consumer<Invocation> body) {
    Command(String usage, String summary, Consumer<Invocation> body) {
        this(new Usage(usage), summary, body);
    }
}
