package dev.hotcart.basics.api.behaviour;

import java.util.ArrayList;
import java.util.List;

/** The chain that collects the words of the running bundles. {@link ActorWords} answers it. */
public final class Vocabulary {
    public final List<Word> words = new ArrayList<>();
}
