package dev.hotcart.audio.api;

import dev.hotcart.basics.api.show.SoundCue;

/** A sound cue for a caller that wants one channel, counted from 1. If there is no such channel, it takes any. */
public record ChannelCue(SoundCue cue, int channel) {}
