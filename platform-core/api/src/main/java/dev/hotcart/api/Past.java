package dev.hotcart.api;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Answers questions about the last minute, by running it again on a copy of the world. Asking changes nothing, and takes about as
 * long as the ticks took, so ask when the player clicks and not in every frame. Paths and values are those of scripts. A path
 * that never led anywhere is a {@link Problem}.
 */
@ProviderType
public interface Past {
    /** The latest changes of a value, newest first. For an entity alone, they are its spawning and its removal. */
    List<Change> why(String path, int count);

    /** Some values at each of the latest ticks, oldest first. Where the code of then is gone, only about one tick in 60 is known. */
    List<Sample> trace(List<String> paths, int ticks);

    /**
     * What some values would be if the present code and tunables played the same inputs: from the keyframe before so many ticks
     * ago, or from the present for 0, to the end of the rewound future. It stops at a fault, and a path may lead nowhere.
     */
    List<Sample> retrace(List<String> paths, int ticks);

    /** The events of the latest ticks, each sort once a tick. */
    List<Mark> events(int ticks);

    /** The swaps, faults, edits and slow ticks in history, oldest first. This needs no replay, so it is quick. */
    List<Mark> marks();

    /**
     * One change of a value.
     *
     * @param tick the first at which it shows
     * @param part who made it, as {@code bundle.part}
     * @param trail the events and chains that led there, and who started each, back to a system or a command
     */
    record Change(long tick, String part, String before, String after, List<String> trail) {}

    /** One tick's values as {@code get} prints them, with {@code none} where a path led nowhere. */
    record Sample(long tick, List<String> values) {}

    /** A moment worth looking at. */
    record Mark(long tick, Sort sort, String text) {
        public enum Sort {
            EVENT,
            EDIT,
            SWAP,
            FAULT,
            SLOW
        }
    }
}
