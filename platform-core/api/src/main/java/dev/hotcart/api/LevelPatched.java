package dev.hotcart.api;

/**
 * Emitted when a save has been opened in a level that was edited since. New objects have been added, deleted ones are
 * gone, and those that play had not touched are as the level now has them. Handle it to mend what else no longer fits.
 */
public record LevelPatched() {}
