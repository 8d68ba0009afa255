package dev.hotcart.basics.api.show;

import dev.hotcart.api.Names;
import java.util.ArrayList;
import java.util.List;

/** The chain that collects what the HUD shows, in order. Each link adds its entries and passes on. */
public final class Hud {
    /** Set by the link of a bundle that draws the HUD itself, so that the shipped ones and their prompts stand down. */
    public boolean replaced;

    private final List<Entry> entries = new ArrayList<>();

    /** Shows an icon with a number beside it. */
    public void counter(String name, String sheet, String animation, int count) {
        entries.add(new Counter(name, sheet, animation, count));
    }

    /** Shows a row of icons, from a sheet with the tags {@code full} and {@code empty}. */
    public void gauge(String name, String sheet, int value, int max) {
        entries.add(new Gauge(name, sheet, value, max));
    }

    /** Shows words in the middle of the picture. */
    public void banner(String name, String text) {
        entries.add(new Banner(name, text));
    }

    public List<Entry> entries() {
        return entries;
    }

    /** One thing on the HUD. */
    public sealed interface Entry {
        String name();
    }

    public record Counter(String name, String sheet, String animation, int count) implements Entry {
        public Counter {
            sheet = Names.asset("sprites", sheet);
        }

        /** The name as it is for whoever asks: qualified only if the bare one would mean another bundle's. */
        @Override
        public String sheet() {
            return Names.shorten("sprites", sheet);
        }
    }

    public record Gauge(String name, String sheet, int value, int max) implements Entry {
        public Gauge {
            sheet = Names.asset("sprites", sheet);
        }

        /** The name as it is for whoever asks: qualified only if the bare one would mean another bundle's. */
        @Override
        public String sheet() {
            return Names.shorten("sprites", sheet);
        }
    }

    public record Banner(String name, String text) implements Entry {}
}
