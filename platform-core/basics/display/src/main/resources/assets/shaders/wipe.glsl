// A transition: an edge sweeps across, with the new picture behind it.

uniform float progress;
uniform sampler2D before;
uniform vec2 direction = vec2(1.0, 0.0);

vec4 effect(vec2 at) {
    float along = 0.5 + dot(at / size - 0.5, direction) / max(abs(direction.x) + abs(direction.y), 0.001);
    return along < progress ? source(at) : vec4(texture(before, at / size).rgb, 1.0);
}
