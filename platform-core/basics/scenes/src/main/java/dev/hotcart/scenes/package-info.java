/**
 * Plays {@code scenes/NAME.toml}. A file is read into a {@code Script}, whose steps point at each other by their places.
 * The world keeps only the place that has been reached, in {@code Playing}, so a scene is saved and rewound like anything
 * else, and can be edited while it plays. The {@code Director} says lines, offers choices and follows branches. Every
 * other word is a link of {@code SceneStep}, as an add-on's would be.
 */
@NullMarked
package dev.hotcart.scenes;

import org.jspecify.annotations.NullMarked;
