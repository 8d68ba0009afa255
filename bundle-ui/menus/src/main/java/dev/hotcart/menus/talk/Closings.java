package dev.hotcart.menus.talk;

import dev.hotcart.api.Call;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Registry;
import dev.hotcart.api.View;
import dev.hotcart.basics.api.scene.DialogueClosed;
import dev.hotcart.ui.api.Dialogue;
import dev.hotcart.ui.api.Ui;

/** Tells the world that a plain text has been closed. It goes by a command, so that history and recordings have it. */
final class Closings {
    private static final String COMMAND = "dialogue-closed";
    private static final String NOBODY = "none";

    private Closings() {}

    static void register(Registry registry) {
        registry.edit(
                COMMAND + " LISTENER SOURCE TEXT",
                (world, call) ->
                        world.emit(new DialogueClosed(entity(call, 0), entity(call, 1), "", call.text(2), "")));
        registry.view("noticeClosing", view -> {
            if (!view.singleton(Ui.class).isOpen()) {
                tellAll(view, view.singleton(Conversation.class));
            }
        });
    }

    /** Ends a conversation. One that a load or a rewind has overtaken was never closed. */
    static void tellAll(View view, Conversation talk) {
        while (!talk.said.isEmpty()) {
            Dialogue dialogue = talk.said.remove(0);
            if (talk.cuts == view.cuts()) {
                tell(view, dialogue);
            }
        }
    }

    /** A recording has the command already. The text goes on one line, as a command must. */
    static void tell(View view, Dialogue dialogue) {
        if (!view.isPlayingBack()) {
            view.request(
                    COMMAND,
                    word(view, dialogue.listener()),
                    word(view, dialogue.source()),
                    dialogue.text().replaceAll("\\s*\\R\\s*", " "));
        }
    }

    private static String word(View view, Entity entity) {
        return view.world().exists(entity) ? entity.toString() : NOBODY;
    }

    private static Entity entity(Call call, int index) {
        return call.text(index).equals(NOBODY) ? Entity.NONE : call.entity(index);
    }
}
