// A ring that bends the picture as it spreads from the middle to the edge.

uniform float progress = -1.0; // From 0 to 1. Below 0 it repeats by itself.
uniform float period = 1.5;    // Seconds between repeats.
uniform float thickness = 14.0;
uniform float strength = 6.0;  // How far it moves a pixel.

vec4 effect(vec2 at) {
    float spread = progress < 0.0 ? fract(time / period) : progress;
    vec2 outwards = at - size / 2.0;
    float reach = length(outwards);
    float across = (reach - spread * min(size.x, size.y) / 2.0) / thickness;
    if (across < -1.0 || across > 0.0 || reach == 0.0) {
        return source(at);
    }
    float swell = sin(-3.1416 * across) * (1.0 - spread * spread);
    vec4 bent = source(at - outwards / reach * min(strength * swell, reach));
    return vec4(bent.rgb + 0.12 * swell, bent.a);
}
