package dev.hotcart.rules.life;

/** How many more times a player may try, the present try included. */
final class Lives {
    int left;

    static Lives of(int count) {
        Lives lives = new Lives();
        lives.left = count;
        return lives;
    }
}
