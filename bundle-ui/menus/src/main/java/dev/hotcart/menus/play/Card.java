package dev.hotcart.menus.play;

import dev.hotcart.api.LevelRevisited;
import dev.hotcart.api.LevelStarted;
import dev.hotcart.api.Named;
import dev.hotcart.api.Registry;
import dev.hotcart.api.Scope;
import dev.hotcart.api.View;
import dev.hotcart.api.host.Canvas;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.show.Layers;
import dev.hotcart.ui.api.Arrange;
import dev.hotcart.ui.api.Label;
import dev.hotcart.ui.api.Palette;
import dev.hotcart.ui.api.Screen;
import dev.hotcart.ui.api.ScreenTitle;
import dev.hotcart.ui.api.Strings;
import dev.hotcart.ui.api.Ui;
import dev.hotcart.ui.api.font.Align;
import dev.hotcart.ui.api.font.Fonts;

/** The screen {@code card}: a level's name, which fades in and out over the start of play and stops nothing. */
@Named("levelCard")
final class Card {
    private static final Property<Boolean> PROPERTY = Property.flag("card", false);
    private static final String SCREEN = "card";

    /** It lets the transition into the level go first. */
    private static final int WAIT_STEPS = 18;

    private static final int FADE_STEPS = 18;
    private static final int STEPS = 180;
    private static final int BAND = 0xC8FFFFFF;

    private String level = "";
    private int stepsLeft;
    private boolean crossed;

    /** A later jump of the world, such as a load, ends it. */
    private int cuts;

    private record Due(String level, boolean crossed) {}

    static void register(Registry registry) {
        registry.singleton(Card.class, Scope.VIEW);
        registry.on("noteCard", LevelStarted.class, (world, started) -> {
            if (PROPERTY.from(world.level().properties())) {
                world.emit(new Due(Progress.idOf(world.level().file().name()), started.crossed()));
            }
        });
        registry.watch("beginCard", Due.class, (view, due) -> of(view).begin(view, due));
        registry.watch("dropCard", LevelRevisited.class, (view, revisited) -> of(view).dropIfCrossed());
        registry.view("ageCard", view -> of(view).age(view));
        Screen.define(registry, SCREEN, screen -> of(screen.view()).build(screen));
        registry.draw("drawCard", (view, canvas) -> of(view).draw(view, canvas));
    }

    private static Card of(View view) {
        return view.singleton(Card.class);
    }

    /** In a world, stepping out of a map and back does not name it again. */
    private void begin(View view, Due due) {
        boolean isHere =
                due.level.equals(Progress.idOf(view.world().level().file().name()));
        if (isHere && (!due.crossed || !due.level.equals(level))) {
            level = due.level;
            crossed = due.crossed;
            stepsLeft = WAIT_STEPS + STEPS;
            cuts = view.cuts();
        }
    }

    /** Nor is a map named to those who walk back into it, and have left their mark there. */
    private void dropIfCrossed() {
        stepsLeft = crossed ? 0 : stepsLeft;
    }

    private void age(View view) {
        if (stepsLeft > 0 && !view.isPaused()) {
            stepsLeft--;
        }
    }

    private void draw(View view, Canvas canvas) {
        Ui ui = view.singleton(Ui.class);
        int fromNearerEnd = Math.min(stepsLeft, STEPS - stepsLeft);
        if (fromNearerEnd > 0 && cuts == view.cuts() && !ui.isPausing()) {
            ui.draw(view, canvas, Layers.HUD + 1, SCREEN, Math.min(1, (double) fromNearerEnd / FADE_STEPS));
        }
    }

    /** It lies between the HUD and the middle of the picture, where the player is. */
    private void build(Screen screen) {
        int room = screen.width() - 16;
        Arrange band = Arrange.column(new ScreenTitle(Progress.titleOf(screen, level)).wrap(room))
                .align(Align.CENTRE)
                .gap(1);
        String motto = screen.view().world().service(Strings.class).find(screen.view(), "card." + level);
        if (motto != null) {
            band.add(
                    new Label(motto).font(Fonts.SMALL).align(Align.CENTRE).wrap(room),
                    Arrange.row().height(3));
        }
        if (screen.skin(SCREEN) == null) {
            band.background(screen.colour(Palette.INK) & BAND);
        }
        screen.fill().add(Arrange.row().height(screen.height() / 7), band.skin(SCREEN));
    }
}
