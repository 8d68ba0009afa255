// A transition: the old picture fades to a colour, and the new one from it. The new level is running, so that has the most time.

uniform float progress;
uniform sampler2D before;
uniform vec3 colour = vec3(0.0);

const float TURN = 1.0 / 3.0;

vec4 effect(vec2 at) {
    return progress < TURN
        ? vec4(mix(texture(before, at / size).rgb, colour, progress / TURN), 1.0)
        : vec4(mix(colour, source(at).rgb, (progress - TURN) / (1.0 - TURN)), 1.0);
}
