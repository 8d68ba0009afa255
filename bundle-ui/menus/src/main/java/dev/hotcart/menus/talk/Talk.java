package dev.hotcart.menus.talk;

import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.host.Button;
import dev.hotcart.basics.api.actor.Actions;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.basics.api.show.UiSound;
import dev.hotcart.menus.text.Board;
import dev.hotcart.menus.text.Translations;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Dialogue;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Picture;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Ui;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Markup;
import java.util.ArrayList;
import java.util.List;

/** The dialogue box. It types a page at a time: {@code confirm} or {@code interact} hurries it, then turns the page. */
public final class Talk {
    private static final String SCREEN = "dialogue";
    static final int LINES = 3;
    static final int MARGIN = 14;
    static final int WIDEST = 340;
    static final int PADDING = 12;
    static final int GLYPHS_PER_BLIP = 4;

    private Talk() {}

    public static void register(Registry registry) {
        Speaker.register(registry);
        Hint.register(registry);
        registry.singleton(Conversation.class, Scope.VIEW);
        registry.watch("listen", Dialogue.class, Talk::hear);
        Closings.register(registry);
        SceneBox.register(registry);
        Screen.define(registry, SCREEN, Talk::build);
        registry.want(Sheets.tags("more", "down"));
    }

    private static void hear(View view, Dialogue dialogue) {
        if (dialogue.text().isBlank()) {
            return;
        }
        Ui ui = view.singleton(Ui.class);
        Conversation talk = view.singleton(Conversation.class);
        if (!ui.screen().equals(SCREEN)) {
            Closings.tellAll(view, talk);
            talk.cuts = view.cuts();
            talk.page = 0;
            talk.typed = 0;
            ui.open(SCREEN);
        }
        talk.said.add(dialogue);
    }

    private static void build(Screen screen) {
        View view = screen.view();
        Conversation talk = view.singleton(Conversation.class);
        screen.backdrop(0).fill();
        if (talk.said.isEmpty()) {
            screen.eachStep(screen.ui()::close);
            return;
        }
        int width = Math.min(WIDEST, view.width() - 2 * MARGIN);
        Dialogue dialogue = talk.said.get(0);
        List<String> pages = pages(screen, dialogue, width - 2 * PADDING);
        String page = pages.get(Math.min(talk.page, pages.size() - 1));
        screen.eachStep(() -> read(screen, talk, page, pages.size()));

        Arrange box = Arrange.column().gap(0).panel().padding(PADDING, 6);
        if (!dialogue.speaker().isEmpty()) {
            box.add(new Label(screen.text(dialogue.speaker())).colour(Palette.ACCENT));
        }
        box.add(Arrange.column(new Label(page).upTo(talk.typed))
                .height(LINES * screen.font(Fonts.MEDIUM).lineHeight()));
        Arrange more = Arrange.row().align(Align.RIGHT).gap(4);
        if (talk.typed >= Markup.length(page)) {
            more.add(Board.hint(screen.text("hint.dialogue")), Picture.of(screen, "more", "down"));
        }
        box.add(more.height(10));
        Element placed = Arrange.column(box.width(width)).align(Align.CENTRE).padding(0, 6);
        screen.add(Arrange.spring(), placed);
    }

    /** A blank line starts a new page, and so does a full box. */
    private static List<String> pages(Screen screen, Dialogue dialogue, int width) {
        String markup = Translations.withButtons(screen.view(), screen.text(dialogue.text()));
        List<String> pages = new ArrayList<>();
        for (String paragraph : markup.strip().split("\\n\\s*\\n", -1)) {
            List<String> lines = screen.font(Fonts.MEDIUM).wrap(paragraph, width);
            for (int first = 0; first < lines.size(); first += LINES) {
                pages.add(String.join("\n", lines.subList(first, Math.min(lines.size(), first + LINES))));
            }
        }
        return pages;
    }

    private static void read(Screen screen, Conversation talk, String page, int pages) {
        View view = screen.view();
        boolean clicked = view.devices().pressed().contains(Button.MOUSE_LEFT) && !view.isCapturedByAnother();
        boolean urged = clicked || view.pressed(Actions.CONFIRM) || view.pressed(Actions.INTERACT);
        int length = Markup.length(page);
        if (talk.typed < length) {
            if (talk.typed % GLYPHS_PER_BLIP == 0) {
                view.world().run(new UiSound(view, "dialogue-blip"));
            }
            talk.typed = urged ? length : talk.typed + 1;
        } else if (urged && talk.page + 1 < pages) {
            talk.page++;
            talk.typed = 0;
        } else if (urged && talk.said.size() > 1) {
            Closings.tell(view, talk.said.remove(0));
            talk.page = 0;
            talk.typed = 0;
        } else if (urged) {
            Closings.tellAll(view, talk);
            screen.ui().close();
        }
    }
}
