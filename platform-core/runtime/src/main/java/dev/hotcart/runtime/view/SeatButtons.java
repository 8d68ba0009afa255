package dev.hotcart.runtime.view;

import dev.hotcart.api.host.Button;
import dev.hotcart.runtime.schedule.Actions;
import dev.hotcart.runtime.text.InputWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Works out each seat's buttons. Every seat has the pad buttons of the first, on its own pad. A key that two seats would have goes
 * to the one with the better claim to it.
 */
final class SeatButtons {
    /** Who has chosen an action's buttons, best first. */
    private enum Claim {
        PLAYER,
        GAME,
        SECOND_KEYS,
        USUAL
    }

    private record Choice(int seat, String action, List<Button> buttons, Claim claim) {}

    private final List<Choice> choices = new ArrayList<>();

    /** The game's and the players' buttons go by words, such as {@code 2:jump}. */
    SeatButtons(int seats, Actions actions, Map<String, List<Button>> ofGame, Map<String, List<Button>> ofPlayers) {
        actions.buttons().forEach((action, own) -> {
            for (int seat = 1; seat <= seats; seat++) {
                String word = InputWord.action(seat, action).control();
                List<Button> chosen = ofPlayers.getOrDefault(word, ofGame.get(word));
                if (chosen != null) {
                    choices.add(
                            new Choice(seat, action, chosen, ofPlayers.containsKey(word) ? Claim.PLAYER : Claim.GAME));
                } else if (seat == 1) {
                    choices.add(new Choice(seat, action, own, Claim.USUAL));
                } else {
                    Stream<Button> keys = seat == 2 ? actions.secondKeys(action).stream() : Stream.empty();
                    Stream<Button> pad =
                            ofGame.getOrDefault(action, own).stream().filter(Button::isOfPad);
                    choices.add(
                            new Choice(seat, action, Stream.concat(keys, pad).toList(), Claim.SECOND_KEYS));
                }
            }
        });
    }

    /** Every action, by its stored name, with its buttons. */
    Map<String, List<Button>> of(int seat) {
        Map<String, List<Button>> buttons = new TreeMap<>();
        choices.stream()
                .filter(choice -> choice.seat() == seat)
                .forEach(choice -> buttons.put(
                        choice.action(),
                        choice.buttons().stream()
                                .filter(button -> button.isOfPad() || !isLost(button, choice))
                                .toList()));
        return buttons;
    }

    private boolean isLost(Button key, Choice choice) {
        return choices.stream()
                .anyMatch(other -> other.seat() != choice.seat()
                        && other.claim().compareTo(choice.claim()) < 0
                        && other.buttons().contains(key));
    }
}
