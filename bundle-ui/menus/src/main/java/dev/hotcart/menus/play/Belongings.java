package dev.hotcart.menus.play;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.api.Entity;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.basics.api.item.Inventory;
import dev.hotcart.basics.api.item.Item;
import dev.hotcart.basics.api.item.Items;
import dev.hotcart.basics.api.life.Health;
import dev.hotcart.menus.text.Board;
import dev.hotcart.menus.text.SeatChoice;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Element;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.MenuButton;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Picture;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.ScrollList;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Fonts;
import dev.hotcart.ui.api.font.Markup;
import java.util.List;

/** The inventory screen: a grid of what the player carries, with a description of the stack that has the focus. */
final class Belongings {
    private static final int COLUMNS = 6;
    private static final int FEWEST_ROWS = 2;
    private static final int CELL = 34;
    private static final int WIDTH = COLUMNS * (CELL + 2) + 20;
    private static final int ABOUT_HEIGHT = 40;

    private Belongings() {}

    static void build(Screen screen) {
        World world = screen.view().world();
        screen.whenOpened(() -> SeatChoice.choose(screen.view(), screen.view().seat()));
        Inventory inventory = world.find(owner(screen.view()), Inventory.class);
        List<Inventory.Stack> stacks = inventory == null ? List.of() : inventory.stacks();
        ScrollList grid = new ScrollList("items").gap(2);
        for (int first = 0; first < Math.max(stacks.size(), FEWEST_ROWS * COLUMNS); first += COLUMNS) {
            Arrange row = Arrange.row().align(Align.CENTRE);
            for (int i = first; i < first + COLUMNS; i++) {
                MenuButton cell = i < stacks.size()
                        ? cell(screen, stacks.get(i))
                        : new MenuButton("empty-" + i, "", () -> {}).enabled(false);
                row.add(cell.width(CELL).height(CELL));
            }
            grid.add(row);
        }
        Arrange about = Arrange.column().gap(0).padding(4, 2);
        if (stacks.isEmpty()) {
            about.add(new Label(screen.text("inventory.empty"))
                    .colour(Palette.QUIET)
                    .align(Align.CENTRE)
                    .grow());
        }
        stacks.stream()
                .filter(stack -> idOf(stack).equals(screen.ui().focus()))
                .forEach(stack -> describe(screen, stack.item(), about));
        Element last = Board.back(screen);
        if (world.store(Player.class).size() > 1) {
            Element whose = SeatChoice.button(screen, seat -> world.exists(Player.at(world, seat)));
            last = Arrange.row(last.width(0).grow(), whose.width(0).grow());
        }
        Board.show(screen, WIDTH, grid, about.height(ABOUT_HEIGHT), last);
    }

    private static Entity owner(View view) {
        return Player.at(view.world(), SeatChoice.of(view));
    }

    private static String idOf(Inventory.Stack stack) {
        return "item-" + stack.item();
    }

    private static MenuButton cell(Screen screen, Inventory.Stack stack) {
        View view = screen.view();
        Item item = view.world().service(Items.class).describe(stack.item());
        Element icon = Picture.of(screen, item.sheet(), item.icon(), 0);
        Label count = new Label(stack.count() > 1 ? String.valueOf(stack.count()) : "").font(Fonts.SMALL);
        Element content = Arrange.column(
                        Arrange.row().height(6),
                        icon.grow(),
                        count.align(Align.RIGHT).height(6))
                .gap(0);
        return new MenuButton(
                idOf(stack),
                content,
                () -> view.request("use-item", stack.item(), owner(view).toString()));
    }

    private static void describe(Screen screen, String name, Arrange about) {
        View view = screen.view();
        Strings strings = view.world().service(Strings.class);
        Item item = view.world().service(Items.class).describe(name);
        String title = strings.find(view, "item." + name + ".title");
        String description = strings.find(view, "item." + name + ".description");
        Arrange heading = Arrange.row(new Label(requireNonNullElse(title, Markup.escape(item.title())))
                .colour(Palette.ACCENT)
                .grow());
        Health health = view.world().find(owner(view), Health.class);
        if (item.heals() > 0 && health != null) {
            heading.add(Picture.of(screen, "heart", "full"), new Label(health.points + "/" + health.max));
        }
        about.add(
                heading,
                new Label(requireNonNullElse(description, Markup.escape(item.description())))
                        .font(Fonts.SMALL)
                        .wrap(WIDTH - 24));
    }
}
