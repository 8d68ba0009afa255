package dev.hotcart.desktop;

/** What a window shows. */
@FunctionalInterface
public interface Show {
    /** Called once for each displayed frame, on the thread that opened the window, after input is delivered. */
    void frame(Frame frame);
}
