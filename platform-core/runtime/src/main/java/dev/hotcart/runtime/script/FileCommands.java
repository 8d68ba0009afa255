package dev.hotcart.runtime.script;

import dev.hotcart.api.Problem;
import dev.hotcart.level.Images;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.save.SaveFile;
import java.util.Base64;
import java.util.List;

/** The commands that write the game to a file, or read it back. */
final class FileCommands {
    private FileCommands() {}

    static List<Command> all() {
        return List.of(
                new Command(
                        "save FILE",
                        "Writes the whole world",
                        call -> call.game().saves().save(call.path(0))),
                new Command(
                        "load FILE",
                        "Restores a saved world",
                        call -> call.game().saves().load(call.path(0))),
                new Command(
                        "load-inline SAVE",
                        "Begins a recording: restores a save that is given in Base64",
                        FileCommands::loadInline),
                new Command(
                        "record FILE",
                        "Writes what has happened so far as a script",
                        call -> call.game().record(call.path(0))),
                new Command(
                        "wav FILE",
                        "Writes what has been heard as 16-bit PCM",
                        call -> call.game().sound().save(call.path(0))),
                new Command(
                        "screenshot FILE",
                        "Writes the frame as a PNG",
                        call -> Disk.write(
                                call.path(0), Images.png(call.terminal().screenshot()))));
    }

    private static void loadInline(Invocation call) {
        byte[] save;
        try {
            save = Base64.getDecoder().decode(call.text(0));
        } catch (IllegalArgumentException e) {
            throw new Problem("the save on this line is not Base64; use another copy of the recording", e);
        }
        call.game().saves().load(SaveFile.of(save), call.terminal().folder(), "the recording's save");
    }
}
