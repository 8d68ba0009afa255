package dev.hotcart.ui.api;

import dev.hotcart.api.Names;
import dev.hotcart.api.Order;
import dev.hotcart.api.Parts;
import dev.hotcart.api.View;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Font;
import dev.hotcart.ui.api.font.Fonts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One building of a screen. It is made several times a step and thrown away, so a builder reads state and changes
 * none, except in a button's action or through {@link #whenOpened}, {@link #eachStep} and {@link #onBack}.
 *
 * <p>Its elements are stacked in the middle of the picture. If they are too tall, those that {@linkplain Element#grow
 * grow} give way.
 */
public final class Screen {
    /** The screen that is drawn over the game. Its corners are {@code top-left}, {@code bottom-right} and so on. */
    public static final String HUD = "hud";

    /** The id of the column that {@link #entry} adds to. */
    public static final String ENTRIES = "entries";

    final Arrange root = Arrange.column().align(Align.CENTRE).gap(4);
    int backdrop;
    boolean defined;
    boolean pausing = true;
    String firstFocus = "";

    /** What this building is for, besides showing the screen. */
    boolean opening;

    boolean stepping;
    boolean goingBack;

    @Nullable
    Errand errand;

    private final View view;
    private final Ui ui;
    private final String name;
    private final List<MenuButton> buttons = new ArrayList<>();

    /** Set if this is no screen, and only asks the links what they have. */
    private final @Nullable Survey survey;

    private Survey.@Nullable Offer chosen;
    private boolean plain;
    private boolean guarded;
    private boolean filling;

    /** Something to do to a button. It is done inside the link that adds the button, so a pause or a capture is its
     * own bundle's. */
    record Errand(String id, Consumer<MenuButton> task) {}

    Screen(View view, Ui ui, String name) {
        this(view, ui, name, null);
        this.chosen = Survey.of(view, ui).chosen(name).orElse(null);
    }

    Screen(View view, Ui ui, String name, @Nullable Survey survey) {
        this.view = view;
        this.ui = ui;
        this.name = name;
        this.survey = survey;
        this.backdrop = colour(Palette.BACKDROP);
    }

    /**
     * Adds a screen, as a part of the same name. Where several bundles define one name, the game beats an add-on, and an
     * add-on beats what ships. Two add-ons are a conflict, which is reported, unless one says that it {@linkplain
     * Order#replaces replaces} the other's: {@code Screen.define(registry, "shop", builder).replaces("alice.shop")}.
     */
    public static Order define(Parts parts, String name, Consumer<Screen> builder) {
        return parts.link(name, Screen.class, (world, screen, next) -> {
                    Survey.Offer chosen = screen.chosen;
                    if (screen.survey != null) {
                        screen.survey.noteDefinition(name, builder);
                    } else if (chosen != null && chosen.equals(new Survey.Offer(name, Names.addOn(), builder))) {
                        screen.defined = true;
                        screen.build(builder);
                    }
                    next.pass();
                })
                .first();
    }

    /** Adds to a screen of any bundle's, for as long as both run. The name may be qualified, as in {@code alice:shop}. */
    public static Order extend(Parts parts, String name, Consumer<Screen> builder) {
        return extend(parts, "extend-" + name.replace(':', '-'), name, builder);
    }

    /** The same as a part with a name of its own, for a bundle that extends one screen more than once. */
    public static Order extend(Parts parts, String part, String name, Consumer<Screen> builder) {
        return parts.link(part, Screen.class, (world, screen, next) -> {
            Survey.Offer chosen = screen.chosen;
            if (screen.survey != null) {
                screen.survey.noteExtension(name, builder);
            } else if (chosen != null
                    && screen.defined
                    && (name.equals(chosen.screen()) || name.equals(chosen.qualified()))) {
                screen.build(builder);
            }
            next.pass();
        });
    }

    private void build(Consumer<Screen> builder) {
        builder.accept(this);
        Errand due = errand;
        if (due != null) {
            root.visit(element -> {
                if (errand != null && element instanceof MenuButton button && button.id.equals(due.id())) {
                    errand = null;
                    due.task().accept(button);
                }
            });
        }
    }

    public View view() {
        return view;
    }

    /** The stack that it is on. */
    public Ui ui() {
        return ui;
    }

    public String name() {
        return name;
    }

    /** The width that it is laid out in: the picture's or, on a {@linkplain Ui#ofTool tool's stack}, the window's. */
    public int width() {
        return ui.inWindow ? view.devices().window().width() : view.width();
    }

    public int height() {
        return ui.inWindow ? view.devices().window().height() : view.height();
    }

    public Font font(String font) {
        Fonts fonts = view.world().service(Fonts.class);
        return guarded ? fonts.withoutMods(font) : fonts.font(font);
    }

    /** The {@link Theme}'s colour, or the standard one if the screen is {@link #plain}. */
    public int colour(Palette role) {
        return plain ? role.standard() : view.world().service(Theme.class).colour(role);
    }

    /** The skin of this name, or null if there is none or the screen is {@link #plain}. */
    public @Nullable Skin skin(String skin) {
        return plain ? null : view.world().service(Skins.class).find(skin);
    }

    /** Those of some buttons' ids that the game's {@link MenuEdits} leave on this screen, in the order that they give. */
    public List<String> arranged(List<String> ids) {
        MenuEdit edit = edits().get(name);
        return edit == null ? ids : edit.arranged(ids);
    }

    private Map<String, MenuEdit> edits() {
        return ui.inWindow || guarded
                ? Map.of()
                : view.world().service(MenuEdits.class).byScreen();
    }

    private Strings strings() {
        Strings strings = view.world().service(Strings.class);
        return guarded ? strings.withoutMods() : strings;
    }

    /** See {@link Strings#text}. */
    public String text(String key, Object... markup) {
        return strings().text(view, key, markup);
    }

    /** The translation {@code menu.ID}, or else the id as words. */
    public String label(String id) {
        return strings().name(view, "menu", id);
    }

    /** A button that shows the {@link #label} of its id. */
    public MenuButton button(String id, Runnable action) {
        return new MenuButton(id, label(id), action);
    }

    /** A {@link #button} that opens the screen of its name. */
    public MenuButton opener(String screen) {
        return button(screen, () -> ui.open(screen));
    }

    public Screen add(Element... elements) {
        root.add(elements);
        return this;
    }

    /** The row, column or list of this id. If the screen has none, that is logged, and what is added is not shown. */
    public Arrange into(String id) {
        Map<String, Arrange> named = new TreeMap<>();
        root.visit(element -> {
            if (element instanceof Arrange arrange && !arrange.id.isEmpty()) {
                named.putIfAbsent(arrange.id, arrange);
            }
        });
        Arrange found = named.get(id);
        if (found == null) {
            ui.warn("the screen \"" + name + "\" has no place called \"" + id + "\"; "
                    + (named.isEmpty() ? "use screen.add" : "use one of " + String.join(", ", named.keySet())));
        }
        return found == null ? Arrange.column() : found;
    }

    /** Adds to the HUD under a name, by which a game can move or hide it. A screen with no {@link Corners} leaves it out. */
    public Screen pin(String id, Corners.Place usual, Element element) {
        root.visit(each -> {
            if (each instanceof Corners corners) {
                corners.pin(id, usual, false, List.of(element));
            }
        });
        return this;
    }

    /** Adds to the screen's main list, ahead of the entries that leave it. */
    public Screen entry(Element element) {
        into(ENTRIES).add(element);
        return this;
    }

    /** Says which button has the focus at first. It is otherwise the first that is enabled. */
    public Screen highlight(String id) {
        firstFocus = id;
        return this;
    }

    /** Sets the colour that is laid over the game. The default dims it. */
    public Screen backdrop(int argb) {
        backdrop = argb;
        return this;
    }

    /** Lets the world run on behind it. The actions then reach both. */
    public Screen unpaused() {
        pausing = false;
        return this;
    }

    /** Gives it the whole picture, with no margin, and each of its elements the full width. */
    public Screen fill() {
        filling = true;
        root.stretch();
        return this;
    }

    /** Makes it dense and quiet, as for a tool: small text, and no theme, hand, sounds or transitions. */
    public Screen plain() {
        plain = true;
        return this;
    }

    /**
     * Keeps mods' files from changing it, as a warning needs. It is {@link #plain}, has the game's own texts, fonts and entries, and
     * hides all else, shaders included. Call this before adding anything.
     */
    public Screen guarded() {
        guarded = true;
        return plain().backdrop(Palette.INK.standard());
    }

    boolean isGuarded() {
        return guarded;
    }

    boolean isPlain() {
        return plain;
    }

    /** Runs the task now if the screen has just come to the top: the moment to read files. */
    public Screen whenOpened(Runnable task) {
        if (opening) {
            task.run();
        }
        return this;
    }

    /** Runs the task now in one building of each step, from the step after the one that opened the screen. */
    public Screen eachStep(Runnable task) {
        if (stepping) {
            task.run();
        }
        return this;
    }

    /** Runs the task now, in place of closing the screen, if {@code back} or {@code pause} has been pressed. */
    public Screen onBack(Runnable task) {
        if (goingBack) {
            goingBack = false;
            task.run();
        }
        return this;
    }

    /** Runs the builders and lays out what they have added. */
    Screen built() {
        view.world().run(this);
        edit();
        root.visit(element -> {
            if (element instanceof MenuButton button && button.enabled) {
                if (opening && find(button.id) != null) {
                    ui.warn("the screen \"" + name + "\" has two buttons called \"" + button.id + "\"; rename one");
                }
                buttons.add(button);
            }
        });
        layOut(0);
        return this;
    }

    /** An entry that has a text of its own may be absent for good reason, as Map is outside a world. */
    private void edit() {
        Map<String, MenuEdit> edits = edits();
        if (opening && !edits.isEmpty()) {
            Survey screens = Survey.of(view, ui);
            edits.forEach(
                    (screen, edit) -> screens.slip(screen).map(edit::blame).ifPresent(ui::warn));
        }
        MenuEdit edit = edits.get(name);
        if (edit != null && defined) {
            if (opening || stepping) {
                Strings strings = view.world().service(Strings.class);
                edit.strays(root, id -> strings.find(view, "menu." + id) != null)
                        .forEach(ui::warn);
            }
            edit.apply(root);
        }
    }

    /** Places the elements, some pixels to the right of where they belong. */
    void layOut(int shift) {
        root.measure(this);
        int room = filling ? height() : height() - 2 * Ui.MARGIN;
        int height = filling ? room : Math.min(root.height, room);
        root.place(this, shift, (height() - height) / 2, width(), height);
    }

    /** The buttons that can have the focus, in reading order. */
    List<MenuButton> buttons() {
        return buttons;
    }

    @Nullable
    MenuButton find(String id) {
        return buttons.stream()
                .filter(button -> button.id.equals(id))
                .findFirst()
                .orElse(null);
    }
}
