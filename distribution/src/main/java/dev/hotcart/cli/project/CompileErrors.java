package dev.hotcart.cli.project;

import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Words the compiler's errors as {@code file:line: error: message}, the form that editors can follow. */
final class CompileErrors {
    private static final int MOST = 10;
    private static final Pattern INTERNAL =
            Pattern.compile("package (dev\\.hotcart|com\\.jme3|org\\.lwjgl|org\\.apache\\.felix)\\b.*");

    private CompileErrors() {}

    static Problem of(List<Diagnostic<? extends JavaFileObject>> errors) {
        String shown = errors.stream().limit(MOST).map(CompileErrors::describe).collect(Collectors.joining("\n"));
        return new Problem(errors.size() > MOST ? shown + "\n... and " + (errors.size() - MOST) + " more" : shown);
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error) {
        String message = error.getMessage(Locale.ROOT);
        if ("compiler.err.doesnt.exist".equals(error.getCode())) {
            message += INTERNAL.matcher(message).matches()
                    ? " for an add-on, which may import only Hotcart's API and the contracts;"
                            + " use a chain, an event or a service of a contract instead"
                    : "; if it is a library's or another add-on's, put that jar in the project's lib folder,"
                            + " and see that the add-on has it under Export-Package";
        }
        if (!(error.getSource() instanceof Source source) || error.getLineNumber() < 1) {
            return "error: " + message;
        }
        return new FileAsset(source.path).name() + ":" + error.getLineNumber() + ": error: " + message
                + quote(source.text, error);
    }

    /** The line at fault, with a mark under the place. */
    private static String quote(String text, Diagnostic<?> error) {
        int position = (int) Math.min(error.getPosition(), text.length());
        String before = text.substring(text.lastIndexOf('\n', position - 1) + 1, position)
                .stripLeading();
        String after = text.substring(position).lines().findFirst().orElse("");
        return "\n    " + before + after + "\n    " + " ".repeat(before.length()) + "^";
    }
}
