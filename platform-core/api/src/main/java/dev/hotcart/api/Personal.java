package dev.hotcart.api;

/**
 * A chain's state, or an event, that is about one entity. An {@linkplain Registry#ability ability}'s links and handlers see it
 * only if that entity {@linkplain World#can has the ability}.
 */
public interface Personal {
    Entity subject();
}
