package dev.hotcart.basics.api.item;

/** Lets a player who is within reach of an entity's {@code Body} press {@code interact}. The nearest one shows a prompt. */
public final class Interactable {
    /** The verb to show, such as {@code Open}. A translation file may have it as a key. */
    public String prompt = "Use";

    /** An item whose icon is shown beside the verb, such as the key that a door needs, or an empty string. */
    public String item = "";

    public boolean enabled = true;
}
