package dev.hotcart.menus.play;

import dev.hotcart.api.Problem;
import dev.hotcart.api.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A save file as it was when last looked at.
 *
 * @param level the level's id, or an empty string if the file is missing or damaged
 * @param written in milliseconds since 1970
 */
record Slot(int number, Slot.State state, String level, long written) {
    private static final Logger LOG = LoggerFactory.getLogger(Slot.class);

    enum State {
        EMPTY,
        SAVED,
        DAMAGED
    }

    static Path file(Path folder, int number) {
        return folder.resolve("slot-" + number + ".save");
    }

    static Slot read(View view, Path folder, int number) {
        Path file = file(folder, number);
        if (!Files.exists(file)) {
            return new Slot(number, State.EMPTY, "", 0);
        }
        try {
            String level = Progress.idOf(view.query("saved", file.toString()).get(0));
            return new Slot(
                    number, State.SAVED, level, Files.getLastModifiedTime(file).toMillis());
        } catch (Problem | IOException e) {
            LOG.debug("Slot {} cannot be read", number, e);
            return new Slot(number, State.DAMAGED, "", 0);
        }
    }

    static void erase(Path folder, int number) {
        try {
            Files.deleteIfExists(file(folder, number));
        } catch (IOException e) {
            LOG.warn("{} cannot be erased; check that its folder can be written to", file(folder, number), e);
        }
    }
}
