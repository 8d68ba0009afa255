package dev.hotcart.mixer.deck;

import java.util.ArrayList;
import java.util.List;

/** All that is being played. Scripts read {@code playlist.music}. */
public final class Playlist {
    /** In no order, and with idle ones among them, which are used again. */
    public List<Play> plays = new ArrayList<>();

    /** The music that is wanted, or an empty string. */
    public String music = "";

    /** How much of the loudest loop is heard, from 0 to 1. The music makes way for it. */
    public double loudestLoop;

    /** The voice that an effect last started on, or -1. */
    public int lastUsed = -1;

    /** How many sounds have been started. */
    public long started;

    /** Adds a sound, which starts as soon as the deck hears of it. */
    public Play start(Play.Role role, String name, int fadeIn) {
        Play play = idle();
        play.begin(++started, role, name, fadeIn);
        return play;
    }

    private Play idle() {
        for (int i = 0; i < plays.size(); i++) {
            if (plays.get(i).serial == 0) {
                return plays.get(i);
            }
        }
        Play added = new Play();
        plays.add(added);
        return added;
    }
}
