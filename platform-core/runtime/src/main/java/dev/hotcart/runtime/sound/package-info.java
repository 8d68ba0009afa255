/**
 * Turns WAV, Ogg Vorbis and MP3 files into mono or stereo samples of 16 bits.
 *
 * <p>Opening a file walks its whole structure, which gives its length and finds what is missing from it. The slow part,
 * decoding, is done a piece at a time as the sound is wanted, so long music starts at once. The JDK converts PCM, JOrbis
 * decodes Vorbis and JLayer decodes MP3. A frame is one sample of each channel.
 */
@NullMarked
package dev.hotcart.runtime.sound;

import org.jspecify.annotations.NullMarked;
