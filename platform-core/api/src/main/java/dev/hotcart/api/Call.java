package dev.hotcart.api;

import java.nio.file.Path;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** One use of a script command. A wrong argument is a {@link Problem} that names it. */
@ProviderType
public interface Call {
    /** The words after the command's name. */
    List<String> arguments();

    String text(int index);

    int integer(int index);

    double number(int index);

    /** An argument as a file, relative to the script. */
    Path path(int index);

    /** An argument as an entity's name. */
    Entity entity(int index);

    /** Writes a line of the command's result. */
    void print(String line);
}
