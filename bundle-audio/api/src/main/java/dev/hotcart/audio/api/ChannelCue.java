package dev.hotcart.audio.api;

import dev.hotcart.basics.api.show.SoundCue;

/** A sound cue for a caller that wants one channel, counted from 1. */
public record ChannelCue(SoundCue cue, int channel) {}
