package dev.hotcart.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryUtil;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Teaches GLFW the pads that it does not know, from lines in SDL's format, and names those that it still cannot read. */
final class PadMappings {
    private static final Logger LOG = LoggerFactory.getLogger(PadMappings.class);
    private static final String FILE = "gamecontrollerdb.txt";
    private static final String VARIABLE = "SDL_GAMECONTROLLERCONFIG";
    private static final Pattern MAPPING = Pattern.compile("\\p{XDigit}{32},[^,]*,.*:.*");

    private final List<Path> folders;
    private final Set<String> named = new HashSet<>();

    PadMappings(List<Path> folders) {
        this.folders = folders;
    }

    void install() {
        ByteBuffer text = MemoryUtil.memUTF8(String.join("\n", read(System.getenv(VARIABLE))));
        GLFW.glfwUpdateGamepadMappings(text);
        MemoryUtil.memFree(text);
    }

    /** The lines of the folders' files and then of the variable. Of two for one pad, GLFW keeps the later. */
    List<String> read(@Nullable String variable) {
        List<String> lines = new ArrayList<>();
        for (Path folder : folders) {
            Path file = folder.resolve(FILE);
            try {
                if (Files.exists(file)) {
                    add(file.toString(), new String(Files.readAllBytes(file), UTF_8), lines);
                }
            } catch (IOException e) {
                LOG.warn("{} cannot be read: {}", file, e.toString());
            }
        }
        add(VARIABLE, variable == null ? "" : variable, lines);
        return lines;
    }

    private static void add(String source, String text, List<String> mappings) {
        List<String> lines =
                text.replace("\uFEFF", "").lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (MAPPING.matcher(line).matches()) {
                mappings.add(line);
            } else if (!line.isEmpty() && !line.startsWith("#") && !line.startsWith("xinput,")) {
                LOG.warn(
                        "{}:{}: this is no mapping; one is a pad's 32 digits, its name and its buttons", source, i + 1);
            }
        }
    }

    /** Reports, once each, the connected pads that have no mapping. */
    void nameTheUnknown() {
        for (int slot = GLFW.GLFW_JOYSTICK_1; slot <= GLFW.GLFW_JOYSTICK_LAST; slot++) {
            String id = GLFW.glfwJoystickIsGamepad(slot) ? null : GLFW.glfwGetJoystickGUID(slot);
            if (id != null && named.add(id)) {
                LOG.warn(
                        "The controller \"{}\" ({}) is ignored, because its buttons are not known; add its line to {}",
                        GLFW.glfwGetJoystickName(slot),
                        id,
                        folders.isEmpty()
                                ? VARIABLE
                                : folders.get(folders.size() - 1).resolve(FILE));
            }
        }
    }
}
