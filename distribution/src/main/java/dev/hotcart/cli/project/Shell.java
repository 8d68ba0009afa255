package dev.hotcart.cli.project;

import java.io.File;
import java.nio.file.Path;

/** How the user's shell quotes a word, for commands that are printed to be pasted. */
enum Shell {
    POSIX,
    /** Both cmd and PowerShell. */
    WINDOWS;

    static final Shell USERS = File.separatorChar == '\\' ? WINDOWS : POSIX;

    /** A path as one argument, which no command takes for an option. */
    String argument(Path path) {
        String word = (path.toString().startsWith("-") ? Path.of(".").resolve(path) : path).toString();
        return switch (this) {
            case POSIX -> word.matches("[\\p{L}\\p{N}_./+:,@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
            case WINDOWS -> word.matches("[\\p{L}\\p{N}_./\\\\:-]+") ? word : '"' + word + '"';
        };
    }
}
