package dev.hotcart.ui.api;

import dev.hotcart.api.Names;
import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A stack of open screens. The game's is the view singleton {@code ui}, so scripts read {@code ui.screen} and {@code
 * ui.focus}; one bundle drives it with {@link #step} and {@link #draw}, and any may open and close its screens. A tool
 * can keep a stack of its own in its data.
 */
public final class Ui {
    /** The screen during play, and the focus where nothing can have it. */
    public static final String NONE = "none";

    /** The least space above and below a screen's elements. */
    static final int MARGIN = 6;

    private static final Logger LOG = LoggerFactory.getLogger(Ui.class);
    private static final int MOST_MISTAKES = 100;

    /** Whether every element's box is outlined, for whoever is building a screen. */
    public boolean boxes;

    String screen = NONE;
    String focus = NONE;

    /** The focus's place among the buttons, so that a neighbour takes over if it goes. */
    int focusIndex;

    /** The screen that the last step ended on. Any other has only just come to the top. */
    String settled = "";

    boolean pausing;

    /** The add-on that opened the screen on top, or an empty string. */
    String opener = "";

    boolean inWindow;

    /** The view's revision when the screens were last checked for conflicts. */
    private int reviewed;

    /** Counts steps, for animations that play while the world stands still. */
    int clock;

    Transition transition = new Transition();
    Hand hand = new Hand();
    Presses presses = new Presses();
    Pointer pointer = new Pointer();

    private final List<Page> below = new ArrayList<>();
    private final List<Scroll> scrolls = new ArrayList<>();

    private final List<String> mistakes = new ArrayList<>();

    private record Page(String screen, String focus) {}

    private record Scroll(String screen, String list, int offset) {}

    /** A stack whose screens fill the window around the game, at the window's resolution. Draw it on {@link Canvas#window}. */
    public static Ui ofTool() {
        Ui ui = new Ui();
        ui.inWindow = true;
        return ui;
    }

    /** The screen on top, or {@link #NONE}. */
    public String screen() {
        return screen;
    }

    /** The id of the button that has the focus, or {@link #NONE}. */
    public String focus() {
        return focus;
    }

    /** Gives the focus to a button of the screen on top. */
    public void focus(String id) {
        focus = id;
    }

    public boolean isOpen() {
        return !screen.equals(NONE);
    }

    /** The screen that the others were opened over, or {@link #NONE}. */
    public String bottom() {
        return below.isEmpty() ? screen : below.get(0).screen();
    }

    /** Whether the screen on top wants the world to stand still. */
    public boolean isPausing() {
        return isOpen() && pausing;
    }

    /** Whether the screen on top has been there since the last step, and so may take input. */
    boolean isSettled() {
        return settled.equals(screen);
    }

    /** Puts a screen on top. One that no running bundle defines is closed by the next step. */
    public void open(String name) {
        if (name.equals(screen)) {
            return;
        }
        if (isOpen()) {
            below.add(new Page(screen, focus));
        }
        scrolls.removeIf(scroll -> scroll.screen().equals(name));
        opener = Names.addOn();
        show(name, NONE, 1);
    }

    /** Goes back to the screen below, with the focus where it was. */
    public void close() {
        Page page = below.isEmpty() ? new Page(NONE, NONE) : below.remove(below.size() - 1);
        show(page.screen(), page.focus(), -1);
    }

    /** Why a screen cannot be opened, if it looks misspelt or several add-ons have one of that name. */
    public Optional<String> mistakeIn(View view, String name) {
        Survey survey = Survey.of(view, this);
        return survey.chosen(name).isPresent()
                ? Optional.empty()
                : survey.slip(name).or(() -> survey.conflict(name));
    }

    public void closeAll() {
        below.clear();
        if (isOpen()) {
            close();
        }
    }

    private void show(String name, String focused, int direction) {
        transition.begin(screen, focus, direction);
        screen = name;
        focus = focused;
        focusIndex = 0;
        settled = "";
    }

    /**
     * Takes one step's input, and costs nothing while no screen is open.
     *
     * @param held whether a direction, {@code confirm}, {@code back} or {@code pause} is down: usually {@code
     *     View::held}
     */
    public void step(View view, BiPredicate<View, String> held) {
        clock = (clock + 1) & Integer.MAX_VALUE;
        presses.advance(view, held);
        pointer.advance(view, inWindow);
        if (!inWindow && reviewed != view.revision()) {
            reviewed = view.revision();
            Survey.of(view, this).mistakes().forEach(this::warn);
        }
        if (isOpen()) {
            new Steering(view, this).step();
        }
        transition.advance();
    }

    /** Draws the screen on top, and the one that it is taking over from, on a layer of the screen. Its backdrop is two layers lower. */
    public void draw(View view, Canvas canvas, int layer) {
        transition.draw(view, this, canvas, layer);
    }

    /** Draws a screen that is on no stack and takes no input, such as the HUD. */
    public void draw(View view, Canvas canvas, int layer, String name) {
        draw(view, canvas, layer, name, 1);
    }

    /** The same with an opacity from 0 to 1. */
    public void draw(View view, Canvas canvas, int layer, String name, double opacity) {
        Screen overlay = new Screen(view, this, name).built();
        paint(new Brush(overlay, overlay.firstFocus.isEmpty() ? NONE : overlay.firstFocus, canvas, layer, opacity));
    }

    void paint(Brush brush) {
        brush.screen.root.draw(brush);
        if (boxes) {
            brush.screen.root.visit(element -> {
                Palette colour = element instanceof MenuButton ? Palette.GOOD : Palette.WARNING;
                brush.ring(colour, element.x, element.y, element.width, element.height);
            });
        }
    }

    /** Logs a mistake in a screen once, though the screen is built many times a second. */
    void warn(String mistake) {
        if (!mistakes.contains(mistake) && mistakes.size() < MOST_MISTAKES) {
            mistakes.add(mistake);
            LOG.warn("{}", mistake);
        }
    }

    int scroll(String name, String list) {
        return scrolls.stream()
                .filter(scroll -> scroll.screen().equals(name) && scroll.list().equals(list))
                .mapToInt(Scroll::offset)
                .sum();
    }

    void scrollTo(ScrollList list, int offset) {
        scrolls.removeIf(
                scroll -> scroll.screen().equals(screen) && scroll.list().equals(list.id));
        scrolls.add(new Scroll(screen, list.id, offset));
    }
}
