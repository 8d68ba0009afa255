package dev.hotcart.basics.api.item;

/** Lets a player who is within reach of an entity's {@code Body} press {@code interact}. The nearest one shows a prompt. */
public final class Interactable {
    /** The verb to show, such as {@code Open}. A translation file may have it as a key. */
    public String prompt = "Use";

    public boolean enabled = true;
}
