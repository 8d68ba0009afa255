package dev.hotcart.runtime.view;

import dev.hotcart.api.Inspection;
import dev.hotcart.api.Past;
import dev.hotcart.api.SaveSlots;
import dev.hotcart.api.host.Button;
import java.util.List;
import java.util.Map;

/** What a view is asked that only the whole game knows. {@link dev.hotcart.api.View} describes each answer. */
public interface GameFacts {
    List<String> query(List<String> words);

    String gameName();

    List<String> levels();

    Map<String, List<Button>> bindings(int seat);

    boolean isFullScreen();

    SaveSlots saves();

    Past past();

    Inspection inspection();
}
