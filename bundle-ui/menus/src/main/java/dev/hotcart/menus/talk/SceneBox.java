package dev.hotcart.menus.talk;

import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.api.host.Button;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.scene.DialogueClosed;
import dev.hotcart.basics.api.scene.Speech;
import dev.hotcart.basics.api.scene.SpeechBox;
import dev.hotcart.basics.api.show.UiSound;
import dev.hotcart.basics.api.show.Visible;
import dev.hotcart.menus.text.Board;
import dev.hotcart.menus.text.Translations;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Picture;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.Ui;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Markup;
import java.util.List;

/** The screen {@code scene}, which shows a scene's line or choice. The world takes the answers, so it is on no stack. */
final class SceneBox {
    private static final String SCREEN = "scene";
    private static final int MOST_OPTIONS = 5;

    /** What a row of options needs besides its text, in pixels. */
    private static final int ROW_PADDING = 5;

    /** The height of a box with a name and a short line, besides its rows of text, in pixels. */
    private static final int FRAME_HEIGHT = 28;

    /** Whether the box has been given its place. It keeps that from line to line, so that it does not jump about. */
    boolean placed;

    boolean atTop;

    /** The highlighted option when the view last ran, or -1. */
    int selected = -1;

    /** The line's age then. */
    int ticks;

    static void register(Registry registry) {
        registry.singleton(SceneBox.class, Scope.VIEW);
        Screen.define(registry, SCREEN, SceneBox::build);
        registry.link("sceneBox", SpeechBox.class, (world, box, next) -> {
            Ui ui = box.view().singleton(Ui.class);
            if (!ui.isPausing()) {
                box.view().singleton(SceneBox.class).place(box);
                ui.draw(box.view(), box.canvas(), SpeechBox.LAYER, SCREEN);
            }
        });
        registry.view("followScene", view -> view.singleton(SceneBox.class).follow(view));
        registry.watch("confirmChoice", DialogueClosed.class, (view, closed) -> {
            if (!closed.choice().isEmpty()) {
                view.world().run(new UiSound(view, "menu-confirm"));
            }
        });
    }

    /** A line gives way to the player. A choice stays below, and leaves the HUD's purse in sight. */
    private void place(SpeechBox box) {
        if (!box.speech().options.isEmpty()) {
            atTop = false;
        } else if (!placed) {
            atTop = wouldHideCast(box.view(), box.canvas());
        }
        placed = true;
    }

    /** Whether the box would hide the player, or else the ground of a place that the scene has turned to. */
    private static boolean wouldHideCast(View view, Canvas canvas) {
        World world = view.world();
        Body body = world.find(Player.in(world), Body.class);
        int lineHeight = world.service(Fonts.class).font(Fonts.MEDIUM).lineHeight();
        int edge = view.height() - FRAME_HEIGHT - (Talk.LINES + 1) * lineHeight;
        return body != null && (canvas.screenY(body.y) > edge || !Visible.near(canvas, body.x, body.y, 0));
    }

    private void follow(View view) {
        Speech speech = view.world().singleton(Speech.class);
        if (speech.open && speech.ticks != ticks && !view.isPaused()) {
            int glyphs = Markup.length(view.world().service(Strings.class).text(view, speech.text));
            if (speech.ticks > 0 && speech.selected != selected) {
                view.world().run(new UiSound(view, "menu-move"));
            } else if (speech.typed(glyphs) < glyphs && speech.ticks % Talk.GLYPHS_PER_BLIP == 1) {
                view.world().run(new UiSound(view, "dialogue-blip"));
            }
        }
        if (speech.open && speech.options.isEmpty() && !view.isPaused() && isClicked(view)) {
            view.request("answer");
        }
        placed &= speech.open;
        selected = speech.selected;
        ticks = speech.ticks;
    }

    private static boolean isClicked(View view) {
        return view.devices().pressed().contains(Button.MOUSE_LEFT)
                && !view.isCapturedByAnother()
                && !view.isPlayingBack();
    }

    /** The box grows to hold the whole text, since the world cannot know how many pages a language needs. */
    private static void build(Screen screen) {
        Speech speech = screen.view().world().singleton(Speech.class);
        int width = Math.min(Talk.WIDEST, screen.width() - 2 * Talk.MARGIN);
        int lineHeight = screen.font(Fonts.MEDIUM).lineHeight();
        Arrange box = Arrange.column().gap(0).panel().padding(Talk.PADDING, 6);
        if (!speech.speaker.isEmpty()) {
            box.add(new Label(screen.text(speech.speaker)).colour(Palette.ACCENT));
        }
        List<String> lines = screen.font(Fonts.MEDIUM).wrap(markup(screen, speech.text), width - 2 * Talk.PADDING);
        String text = String.join("\n", lines);
        int rows = Math.max(lines.size(), speech.options.isEmpty() ? Talk.LINES : 0);
        if (!speech.text.isEmpty()) {
            box.add(Arrange.column(new Label(text).upTo(speech.typed(Markup.length(text))))
                    .height(rows * lineHeight));
        }
        Arrange hints = Arrange.row().align(Align.RIGHT).gap(8);
        if (speech.options.isEmpty()) {
            if (speech.skippable) {
                hints.add(Board.hint(screen.text("hint.skip")));
            }
            hints.add(Board.hint(screen.text("hint.dialogue")), Picture.of(screen, "more", "down"));
        } else {
            int room = (screen.height() - (rows + 4) * lineHeight) / (lineHeight + ROW_PADDING);
            int shown = Math.max(1, Math.min(MOST_OPTIONS, room));
            box.add(options(screen, speech, shown));
            if (speech.options.size() > shown) {
                hints.add(Board.hint((speech.selected + 1) + "/" + speech.options.size()));
            }
            hints.add(Board.hint(screen.text("hint.title")));
        }
        box.add(hints.height(10));
        screen.fill();
        if (!screen.view().singleton(SceneBox.class).atTop) {
            screen.add(Arrange.spring());
        }
        screen.add(Arrange.column(box.width(width)).align(Align.CENTRE).padding(0, 6));
    }

    private static Element options(Screen screen, Speech speech, int shown) {
        Arrange list = Arrange.column().gap(1).padding(0, 2);
        int first = speech.firstShown(shown);
        for (int i = first; i < Math.min(speech.options.size(), first + shown); i++) {
            Label label = new Label(markup(screen, speech.options.get(i).text()));
            list.add(new MenuButton("option-" + i, label, () -> {}).flat());
        }
        screen.highlight("option-" + speech.selected);
        return list;
    }

    private static String markup(Screen screen, String key) {
        return Translations.withButtons(screen.view(), screen.text(key));
    }
}
