package dev.hotcart.display.particle;

/** One speck in flight. It names its effect, so that it outlives a swap and follows an edited file. */
final class Particle {
    String effect = "";
    double x;
    double y;
    double vx;
    double vy;
    int age;
    int life;

    void advance(Effect rules) {
        vx *= 1 - rules.drag();
        vy = vy * (1 - rules.drag()) + rules.gravity();
        x += vx;
        y += vy;
        age++;
    }
}
