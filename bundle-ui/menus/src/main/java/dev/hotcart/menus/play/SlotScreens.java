package dev.hotcart.menus.play;

import dev.hotcart.api.Problem;
import dev.hotcart.api.Registry;
import dev.hotcart.api.SaveSlot;
import dev.hotcart.api.View;
import dev.hotcart.basics.api.show.Sheets;
import dev.hotcart.menus.text.Board;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Picture;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Fonts;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The list of saves, and the question that comes before one is erased. */
final class SlotScreens {
    private static final int WIDTH = 270;
    private static final int QUESTION_WIDTH = 200;
    private static final int ERASE_WIDTH = 52;
    private static final int ROW_HEIGHT = 34;
    private static final int ICON = 15;
    private static final int GAP = 5;

    /** What the panel's frame, the number and the padding take of a row. */
    private static final int MARGINS = 54;

    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("yyyy-MM-dd  HH:mm", Locale.ROOT);

    private SlotScreens() {}

    static void register(Registry registry) {
        Screen.define(registry, "slots", SlotScreens::list);
        Screen.define(registry, "erase", SlotScreens::question);
    }

    private static void list(Screen screen) {
        View view = screen.view();
        Progress progress = view.singleton(Progress.class);
        screen.whenOpened(() -> progress.survey(view));
        Arrange rows = Arrange.column();
        for (Slot slot : progress.slots) {
            MenuButton play = new MenuButton("slot-" + slot.number(), summary(screen, slot), () -> {
                if (slot.isEmpty()) {
                    progress.start(view, progress.levels.get(0), slot.number());
                } else {
                    progress.load(view, slot.number());
                }
            });
            MenuButton erase = new MenuButton("erase-" + slot.number(), screen.label("erase"), () -> {
                progress.doomed = slot.number();
                screen.ui().open("erase");
            });
            rows.add(Arrange.row(
                    play.enabled(!progress.levels.isEmpty()).height(ROW_HEIGHT).grow(),
                    erase.enabled(!slot.isEmpty()).width(ERASE_WIDTH).height(ROW_HEIGHT)));
        }
        boolean full = progress.slots.stream().noneMatch(Slot::isEmpty);
        String note = screen.text(progress.slots.isEmpty() ? "slots.nowhere" : full ? "slots.full" : "slots.note");
        Board.show(screen, WIDTH, Board.entries(rows), Board.hint(note), Board.back(screen));
    }

    private static Element summary(Screen screen, Slot slot) {
        Arrange lines = switch (slot.state()) {
            case EMPTY -> Arrange.column(new Label(screen.text("slots.empty")).colour(Palette.QUIET));
            case DAMAGED -> Arrange.column(new Label(screen.text("slots.damaged")).colour(Palette.WARNING));
            case FOREIGN -> Arrange.column(new Label(screen.text("slots.foreign")).colour(Palette.QUIET));
            case SAVED, RECOVERED -> {
                String date = DATE.format(Instant.ofEpochMilli(slot.written()).atZone(ZoneId.systemDefault()));
                boolean recovered = slot.state() == SaveSlot.State.RECOVERED;
                String note = recovered
                        ? screen.text("slots.recovered", date)
                        : slot.own() ? date : screen.text("slots.copy", date);
                Element hint = Board.hint(note)
                        .colour(recovered ? Palette.WARNING : Palette.QUIET)
                        .align(Align.LEFT);
                yield Arrange.column(
                        Arrange.row(
                                new Label(Progress.titleOf(screen, slot.level())).grow(),
                                new Label(Results.clock(slot.ticks())).colour(Palette.QUIET)),
                        recovered || !slot.own() || slot.found().isEmpty() ? hint : findings(screen, slot));
            }
        };
        Label number = new Label(String.valueOf(slot.number())).font(Fonts.LARGE);
        return Arrange.row(number.colour(Palette.ACCENT), lines.gap(0).grow()).gap(8);
    }

    /** An icon for each thing, with its count if that says anything, for as many as the row has room for. */
    private static Element findings(Screen screen, Slot slot) {
        Sheets sheets = screen.view().world().service(Sheets.class);
        Arrange row = Arrange.row().gap(GAP);
        int room = Math.min(WIDTH, screen.view().width()) - ERASE_WIDTH - MARGINS;
        for (Slot.Thing thing : slot.found()) {
            boolean drawn = !thing.sheet().isEmpty() && sheets.has(thing.sheet(), thing.tag());
            String number = thing.count() + (thing.total() > 0 ? "/" + thing.total() : "");
            String words = screen.view().world().service(Strings.class).find(screen.view(), "found." + thing.name());
            if (!drawn && words == null) {
                continue;
            }
            String text = drawn ? number.equals("1") ? "" : number : words + " " + number;
            int width = drawn ? (int) sheets.bounds(thing.sheet(), thing.tag()).width() : 0;
            room -= width + screen.font(Fonts.SMALL).width(text) + GAP + 2;
            if (room < 0) {
                break;
            }
            Arrange entry = Arrange.row().gap(2);
            if (drawn) {
                entry.add(Picture.of(screen, thing.sheet(), thing.tag(), 0).height(ICON));
            }
            row.add(text.isEmpty() ? entry : entry.add(Board.hint(text).colour(Palette.TEXT)));
        }
        return row;
    }

    private static void question(Screen screen) {
        View view = screen.view();
        Progress progress = view.singleton(Progress.class);
        MenuButton erase = screen.button("erase", () -> {
            screen.ui().close();
            try {
                view.saves().erase(progress.doomed);
            } catch (Problem problem) {
                SaveNews.of(view).failToErase(view, problem.getMessage());
            }
        });
        Label question = new Label(screen.text("slots.question", progress.doomed));
        Board.show(
                screen,
                QUESTION_WIDTH,
                Arrange.column(question.wrap(QUESTION_WIDTH - 24).align(Align.CENTRE))
                        .padding(0, 6),
                Arrange.row(
                        screen.button("keep", screen.ui()::close).width(0).grow(),
                        erase.width(0).grow()));
    }
}
