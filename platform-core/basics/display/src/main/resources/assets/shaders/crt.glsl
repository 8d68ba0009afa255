// A tube television: curved glass, scan lines, a grille and dark corners.
#pragma fine

uniform float strength = 1.0;
uniform float curve = 0.03;
uniform float lines = 0.45;
uniform float grille = 0.15;

vec4 effect(vec2 at) {
    vec2 centred = at / size * 2.0 - 1.0;
    centred *= 1.0 + strength * curve * centred.yx * centred.yx;
    vec2 bent = (centred + 1.0) / 2.0 * size;
    vec2 inside = clamp(min(bent, size - bent) * detail + 0.5, 0.0, 1.0);

    // The beam smears a little sideways.
    vec2 smear = vec2(0.3 * strength, 0.0);
    vec3 colour = (source(bent - smear).rgb + 2.0 * source(bent).rgb + source(bent + smear).rgb) / 4.0;

    // Lines follow the straight rows, since bent ones would beat against the window's pixels. With no pixels to spare, every
    // other row is a line.
    float gap = detail < 2.0 ? mod(floor(at.y), 2.0) * 0.5 : smoothstep(0.45, 0.85, fract(at.y));
    colour *= 1.0 - strength * lines * gap;
    if (detail >= 3.0) {
        vec3 dimmed = vec3(notEqual(ivec3(int(at.x * detail) % 3), ivec3(0, 1, 2)));
        colour *= 1.0 - strength * grille * dimmed;
    }
    colour *= 1.0 + strength * (0.22 - 0.2 * dot(centred, centred));
    return vec4(colour * inside.x * inside.y, 1.0);
}
