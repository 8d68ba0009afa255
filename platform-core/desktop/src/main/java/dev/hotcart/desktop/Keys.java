package dev.hotcart.desktop;

import dev.hotcart.api.host.Button;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Hotcart's names for GLFW's keys and mouse buttons. Both go by the place on a US keyboard. */
final class Keys {
    private Keys() {}

    static @Nullable Button key(int code) {
        if (code >= GLFW.GLFW_KEY_A && code <= GLFW.GLFW_KEY_Z) {
            return Button.valueOf(Character.toString(code));
        }
        if (code >= GLFW.GLFW_KEY_0 && code <= GLFW.GLFW_KEY_9) {
            return Button.valueOf("DIGIT_" + (code - GLFW.GLFW_KEY_0));
        }
        if (code >= GLFW.GLFW_KEY_KP_0 && code <= GLFW.GLFW_KEY_KP_9) {
            return Button.valueOf("NUMPAD_" + (code - GLFW.GLFW_KEY_KP_0));
        }
        if (code >= GLFW.GLFW_KEY_F1 && code <= GLFW.GLFW_KEY_F12) {
            return Button.valueOf("F" + (code - GLFW.GLFW_KEY_F1 + 1));
        }
        return named(code);
    }

    /** The character on each key that has one, in the present layout. The numeric pad is left out. */
    static Map<Button, String> labels() {
        Map<Button, String> labels = new EnumMap<>(Button.class);
        for (int code = GLFW.GLFW_KEY_APOSTROPHE; code <= GLFW.GLFW_KEY_GRAVE_ACCENT; code++) {
            Button button = key(code);
            String label = button == null ? null : GLFW.glfwGetKeyName(code, 0);
            if (label != null && !label.isBlank()) {
                labels.put(button, label);
            }
        }
        return labels;
    }

    private static @Nullable Button named(int code) {
        return switch (code) {
            case GLFW.GLFW_KEY_LEFT -> Button.LEFT;
            case GLFW.GLFW_KEY_RIGHT -> Button.RIGHT;
            case GLFW.GLFW_KEY_UP -> Button.UP;
            case GLFW.GLFW_KEY_DOWN -> Button.DOWN;
            case GLFW.GLFW_KEY_SPACE -> Button.SPACE;
            case GLFW.GLFW_KEY_ENTER -> Button.ENTER;
            case GLFW.GLFW_KEY_ESCAPE -> Button.ESCAPE;
            case GLFW.GLFW_KEY_TAB -> Button.TAB;
            case GLFW.GLFW_KEY_BACKSPACE -> Button.BACKSPACE;
            case GLFW.GLFW_KEY_INSERT -> Button.INSERT;
            case GLFW.GLFW_KEY_DELETE -> Button.DELETE;
            case GLFW.GLFW_KEY_HOME -> Button.HOME;
            case GLFW.GLFW_KEY_END -> Button.END;
            case GLFW.GLFW_KEY_PAGE_UP -> Button.PAGE_UP;
            case GLFW.GLFW_KEY_PAGE_DOWN -> Button.PAGE_DOWN;
            case GLFW.GLFW_KEY_LEFT_SHIFT -> Button.LEFT_SHIFT;
            case GLFW.GLFW_KEY_RIGHT_SHIFT -> Button.RIGHT_SHIFT;
            case GLFW.GLFW_KEY_LEFT_CONTROL -> Button.LEFT_CONTROL;
            case GLFW.GLFW_KEY_RIGHT_CONTROL -> Button.RIGHT_CONTROL;
            case GLFW.GLFW_KEY_LEFT_ALT -> Button.LEFT_ALT;
            case GLFW.GLFW_KEY_RIGHT_ALT -> Button.RIGHT_ALT;
            case GLFW.GLFW_KEY_GRAVE_ACCENT -> Button.GRAVE;
            case GLFW.GLFW_KEY_MINUS -> Button.MINUS;
            case GLFW.GLFW_KEY_EQUAL -> Button.EQUALS;
            case GLFW.GLFW_KEY_LEFT_BRACKET -> Button.LEFT_BRACKET;
            case GLFW.GLFW_KEY_RIGHT_BRACKET -> Button.RIGHT_BRACKET;
            case GLFW.GLFW_KEY_BACKSLASH -> Button.BACKSLASH;
            case GLFW.GLFW_KEY_SEMICOLON -> Button.SEMICOLON;
            case GLFW.GLFW_KEY_APOSTROPHE -> Button.APOSTROPHE;
            case GLFW.GLFW_KEY_COMMA -> Button.COMMA;
            case GLFW.GLFW_KEY_PERIOD -> Button.PERIOD;
            case GLFW.GLFW_KEY_SLASH -> Button.SLASH;
            case GLFW.GLFW_KEY_KP_ENTER -> Button.NUMPAD_ENTER;
            default -> null;
        };
    }

    static @Nullable Button mouse(int code) {
        return switch (code) {
            case GLFW.GLFW_MOUSE_BUTTON_LEFT -> Button.MOUSE_LEFT;
            case GLFW.GLFW_MOUSE_BUTTON_RIGHT -> Button.MOUSE_RIGHT;
            case GLFW.GLFW_MOUSE_BUTTON_MIDDLE -> Button.MOUSE_MIDDLE;
            default -> null;
        };
    }
}
