// Colour grading.

uniform float brightness = 1.0;
uniform float contrast = 1.0;
uniform float saturation = 1.0;
uniform vec3 tint = vec3(1.0);

// A look-up table of N squares of N by N in a row. Red runs across a square, green down it, and blue from square to square.
uniform sampler2D table;

vec3 entry(ivec3 cell, int side) {
    ivec3 inside = min(cell, side - 1);
    return texelFetch(table, ivec2(inside.b * side + inside.r, inside.g), 0).rgb;
}

vec3 lookUp(vec3 colour, int side) {
    vec3 place = clamp(colour, 0.0, 1.0) * float(side - 1);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 8; i++) {
        ivec3 corner = ivec3(i & 1, (i >> 1) & 1, i >> 2);
        vec3 weight = mix(1.0 - fract(place), fract(place), vec3(corner));
        sum += entry(ivec3(place) + corner, side) * weight.r * weight.g * weight.b;
    }
    return sum;
}

vec4 effect(vec2 at) {
    vec4 under = source(at);
    vec3 colour = (under.rgb * brightness - 0.5) * contrast + 0.5;
    colour = mix(vec3(dot(colour, vec3(0.299, 0.587, 0.114))), colour, saturation) * tint;
    int side = textureSize(table, 0).y;
    return vec4(side > 1 ? lookUp(colour, side) : colour, under.a);
}
