package dev.hotcart.actors.file;

import dev.hotcart.api.asset.Data;
import dev.hotcart.api.level.Property;
import dev.hotcart.basics.api.behaviour.Phrase;
import dev.hotcart.basics.api.behaviour.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the state machine of one file. */
final class MachineReader {
    private static final List<String> STATE_KEYS = List.of("move", "go", "while", "pace", "animation", "asleep");

    private final Data file;
    private final Lexicon lexicon;

    /** A state may hold any move's keys, since one that is inherited keeps those of the move that it had. */
    private final String[] stateKeys;

    MachineReader(Data file, Lexicon lexicon) {
        this.file = file;
        this.lexicon = lexicon;
        Stream<String> ofMoves = lexicon.all(Word.Sort.MOVE)
                .flatMap(word -> word.values().stream())
                .map(Property::name);
        stateKeys = Stream.concat(Stream.concat(STATE_KEYS.stream(), Effects.KEYS.stream()), ofMoves)
                .toArray(String[]::new);
    }

    Machine read() {
        Data states = file.get("states");
        if (states.keys().isEmpty()) {
            for (String key : List.of("start", "while", "go", "phases", "palette")) {
                if (file.get(key).isPresent()) {
                    throw file.get(key).problem("there are no states; add a table such as [states.walk]");
                }
            }
            return new Machine(List.of(), List.of());
        }
        Proviso proviso = proviso(file.get("while"), Proviso.ALWAYS);
        String start = start(file, states, states.keys().get(0));
        List<Machine.Stage> stages = new ArrayList<>();
        String palette = file.get("palette").text("").strip();
        stages.add(new Machine.Stage("", Proviso.ALWAYS, start, palette, states(states, proviso), Effects.NONE));
        for (Map.Entry<String, Data> entry : file.get("phases").entries()) {
            Data phase = entry.getValue();
            phase.allowOnly(Stream.concat(Stream.of("when", "start", "states", "palette"), Effects.KEYS.stream())
                    .toArray(String[]::new));
            states = phase.get("states").over(states);
            palette = phase.get("palette").text(palette).strip();
            stages.add(new Machine.Stage(
                    entry.getKey(),
                    Proviso.read(phase.get("when"), lexicon),
                    start(phase, states, ""),
                    palette,
                    states(states, proviso),
                    Effects.read(phase)));
        }
        return new Machine(List.copyOf(stages), rules(file.get("go"), file.get("states")));
    }

    private static String start(Data table, Data states, String ifAbsent) {
        Data start = table.get("start");
        return start.isPresent() ? known(start.text().strip(), start, states) : ifAbsent;
    }

    private static String known(String state, Data place, Data states) {
        if (!states.keys().contains(state)) {
            throw place.problem("there is no state \"" + state + "\"" + Lexicon.hint(state, states.keys()));
        }
        return state;
    }

    private Map<String, Machine.State> states(Data states, Proviso proviso) {
        Map<String, Machine.State> read = new LinkedHashMap<>();
        for (String name : states.keys()) {
            Data state = states.get(name);
            Data animation = state.get("animation");
            read.put(
                    name,
                    new Machine.State(
                            name,
                            move(state),
                            rules(state.get("go"), states),
                            proviso(state.get("while"), proviso),
                            state.get("pace").within(1, 100).integer(1),
                            animation.isPresent() ? animation.text().strip() : null,
                            state.get("asleep").flag(false),
                            Effects.read(state)));
        }
        return read;
    }

    private @Nullable Phrase move(Data state) {
        Data move = state.get("move");
        if (!move.isPresent()) {
            state.allowOnly(stateKeys);
        }
        Word word = lexicon.find(Word.Sort.MOVE, move.text().strip(), move, List.of())
                .orElse(null);
        if (word == null) {
            return null;
        }
        state.allowOnly(stateKeys);
        Map<String, Object> values = new HashMap<>();
        for (Property<?> property : word.values()) {
            if (state.get(property.name()).isPresent()) {
                values.put(property.name(), lexicon.read(word, property, state.get(property.name())));
            }
        }
        return new Phrase(word, Map.copyOf(values));
    }

    private List<Machine.Rule> rules(Data go, Data states) {
        if (go.isPresent() && !go.isTable()) {
            throw go.problem("write go.STATE = \"CONDITION\", such as go.flee = \"hurt\"");
        }
        return go.keys().stream()
                .map(state ->
                        new Machine.Rule(known(state, go.get(state), states), Proviso.read(go.get(state), lexicon)))
                .toList();
    }

    private Proviso proviso(Data written, Proviso ifAbsent) {
        return written.isPresent() ? Proviso.read(written, lexicon) : ifAbsent;
    }
}
