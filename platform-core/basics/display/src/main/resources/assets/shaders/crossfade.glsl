// A transition: the new picture fades in over the old.

uniform float progress;
uniform sampler2D before;

vec4 effect(vec2 at) {
    return vec4(mix(texture(before, at / size).rgb, source(at).rgb, progress), 1.0);
}
