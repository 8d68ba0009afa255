// Ripples and tints what lies under it.

uniform float sway = 1.5;        // How far a row moves each way, in pixels.
uniform float wavelength = 28.0; // In pixels.
uniform float speed = 0.6;       // Waves a second.
uniform vec4 tint = vec4(0.165, 0.447, 0.627, 0.376);

vec4 effect(vec2 at) {
    // Whole rows move by whole pixels, so the art stays crisp.
    float row = floor(origin.y + at.y);
    float shift = round(sway * sin(6.2832 * (row / wavelength + time * speed)));
    vec4 under = source(vec2(clamp(at.x + shift, 0.0, size.x - 0.01), at.y));
    return vec4(mix(under.rgb, tint.rgb, tint.a), under.a);
}
