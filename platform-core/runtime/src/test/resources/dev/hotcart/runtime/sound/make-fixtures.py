#!/usr/bin/env python3
"""Writes the sound files beside this script. It needs oggenc, opusenc and lame."""
import math
import os
import struct
import subprocess
import wave


def encode(name, rate, seconds, tones, *command):
    """Encodes one sine of amplitude 0.5 for each channel."""
    with wave.open("source.wav", "wb") as source:
        source.setparams((len(tones), 2, rate, 0, "NONE", ""))
        source.writeframes(b"".join(
            struct.pack("<h", round(16384 * math.sin(2 * math.pi * hertz * frame / rate)))
            for frame in range(round(rate * seconds)) for hertz in tones))
    subprocess.run([word.format(name) for word in command], check=True)
    os.remove("source.wav")


os.chdir(os.path.dirname(os.path.abspath(__file__)))
OGG = ["oggenc", "--quiet", "--serial", "1", "-o", "{}", "source.wav"]
MP3 = ["lame", "--quiet", "--noreplaygain", "source.wav", "{}"]
encode("stereo.ogg", 44100, 2, [440, 660], *OGG)
encode("mono.ogg", 44100, 0.5, [880], *OGG)
encode("slow.ogg", 8000, 0.25, [440], *OGG)
encode("surround.ogg", 48000, 0.5, [300, 500, 700, 60, 900, 1100], *OGG)
encode("loop.ogg", 44100, 0.5, [440], *OGG, "-c", "LoopStart=4410", "-c", "LOOPLENGTH=8820")
encode("opus.ogg", 48000, 0.05, [440], "opusenc", "--quiet", "--padding", "0", "--serial", "1", "source.wav", "{}")
encode("stereo.mp3", 44100, 0.5, [440, 660], *MP3, "-V", "4", "--add-id3v2", "--tt", "Fifth")
encode("mono-22050.mp3", 22050, 0.5, [440], *MP3, "-V", "2")
encode("bare.mp3", 48000, 0.5, [440], *MP3, "-b", "64", "-t")
