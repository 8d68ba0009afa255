package dev.hotcart.inspector;

import dev.hotcart.api.Entity;
import dev.hotcart.api.Named;
import dev.hotcart.api.View;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Player;
import dev.hotcart.ui.api.Ui;
import java.util.ArrayList;
import java.util.List;

/** All that the inspector remembers. Scripts read it as {@code inspector.page} and so on. */
@Named("inspector")
final class Desk {
    final Ui ui = Ui.ofTool();
    final Edit edit = new Edit();
    final Console console = new Console();
    final Notices notices = new Notices();
    final Times times = new Times();
    final Search search = new Search();
    final Census census = new Census();
    final Why why = new Why();
    final Plots plots = new Plots();
    final Marks marks = new Marks();
    final Timeline timeline = new Timeline();
    Page page = Page.BUNDLES;

    /** Whether the game has the devices, and the inspector is only in sight. */
    boolean watching;

    /** Whether the timeline is holding the world still, as it must to keep the rewound ticks. */
    boolean holding;

    Entity entity = Entity.NONE;

    /** Ids are used again in other levels. */
    private String level = "";

    /** The folds that are not as they start. */
    private final List<String> turned = new ArrayList<>();

    boolean isOpen() {
        return ui.isOpen();
    }

    boolean hasDevices() {
        return isOpen() && !watching;
    }

    void open(View view, Page wanted) {
        if (!isOpen()) {
            notices.skip(view);
        }
        ui.open(Inspector.SCREEN);
        watching = false;
        edit.close();
        if (wanted != page) {
            show(wanted);
        }
    }

    void show(Page wanted) {
        page = wanted;
        search.clear();
        census.expire();
        edit.close();
        ui.focus(Ui.NONE);
    }

    /** Resuming also ends a pause of the host's, such as the one that {@code until} makes. */
    void holdOrResume(View view) {
        holding = !holding;
        if (!holding) {
            view.request("resume");
        }
    }

    void select(View view, Entity chosen) {
        entity = chosen;
        level = view.world().level().file().name();
    }

    /** The entity that is being looked at: the player, until another is chosen in this level. It may be gone. */
    Entity subject(World world) {
        boolean chosen =
                !entity.equals(Entity.NONE) && level.equals(world.level().file().name());
        return chosen ? entity : Player.in(world);
    }

    boolean isTurned(String fold) {
        return turned.contains(fold);
    }

    void turn(String fold) {
        if (!turned.remove(fold)) {
            turned.add(fold);
        }
    }
}
