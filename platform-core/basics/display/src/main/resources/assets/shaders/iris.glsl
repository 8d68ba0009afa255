// A transition: a circle closes on the old picture, and opens on the new.

uniform float progress;
uniform sampler2D before;
uniform vec3 colour = vec3(0.0);

vec4 effect(vec2 at) {
    if (length(at - size / 2.0) >= abs(progress - 0.5) * length(size)) {
        return vec4(colour, 1.0);
    }
    return progress < 0.5 ? vec4(texture(before, at / size).rgb, 1.0) : source(at);
}
