package dev.hotcart.basics.api.scene;

import dev.hotcart.api.Entity;

/** Emitted when a scene has come to its end, whether it was watched or skipped. */
public record SceneEnded(String name, Entity subject, Entity source) {}
