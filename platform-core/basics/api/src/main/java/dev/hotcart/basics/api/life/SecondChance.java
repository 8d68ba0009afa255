package dev.hotcart.basics.api.life;

/** Emitted when the players try again after a game over, once the save or the level is open. Give back what they need for a fair try. */
public record SecondChance() {}
