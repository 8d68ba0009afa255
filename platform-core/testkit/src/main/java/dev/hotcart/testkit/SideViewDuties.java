package dev.hotcart.testkit;

import static dev.hotcart.testkit.MovementTrial.FLOOR;
import static dev.hotcart.testkit.MovementTrial.PLATFORM;
import static dev.hotcart.testkit.MovementTrial.ROOF;
import static dev.hotcart.testkit.MovementTrial.START;

import dev.hotcart.testkit.MovementTrial.Duty;
import java.util.List;

/** The duties of a movement provider whose levels are seen from the side. */
final class SideViewDuties {
    private final MovementTrial trial;

    SideViewDuties(MovementTrial trial) {
        this.trial = trial;
    }

    List<Duty> ofFalling() {
        return List.of(
                new Duty("falls and lands", this::fallsAndLands),
                new Duty("rides platforms", this::rides),
                new Duty("is knocked back", this::isKnockedBack),
                new Duty("stands up only where there is room", this::standsUp));
    }

    List<Duty> ofJumping() {
        return List.of(
                new Duty("jumps with the ability jump", this::jumps),
                new Duty("asks Takeoff", this::asksTakeoff),
                new Duty("offers one AirMove a jump", this::offersAirMove),
                new Duty("bounces after a dive", this::bounces),
                new Duty("ends a jump when pushed", this::endsJumpWhenPushed),
                new Duty("attacks from above", this::attacks));
    }

    boolean jumpRises() {
        trial.run("hold jump 6");
        return trial.feet() < FLOOR - 1;
    }

    private void fallsAndLands() {
        int usual = drop();
        trial.expect(trial.count("landings") == 1, "coming down on the ground must emit Landed, once");
        trial.expect(Math.abs(trial.feet() - FLOOR) < 1, "a body that has landed must be on the floor");
        trial.set("weight", 0.25);
        trial.expect(drop() > usual, "less gravity in Gait must slow a fall");
    }

    private int drop() {
        trial.place(START, 100);
        int from = Integer.parseInt(trial.text("tick"));
        trial.run("wait 3");
        trial.expect(trial.text("player.movement").equals("airborne"), "a falling body must be in the state airborne");
        land();
        trial.run("wait 5");
        return Integer.parseInt(trial.text("tick")) - from;
    }

    private void rides() {
        trial.place(PLATFORM + 40, 104);
        trial.run("wait 2");
        land();
        trial.expect(trial.travel("wait 60") > 50, "a platform must carry the player; set the body's support");
    }

    private void isKnockedBack() {
        trial.expect(trial.travel("probe-hurt", "hold right 6") < -1, "a blow must throw the player back");
        trial.expect(trial.text("player.movement").equals("hurt"), "the state hurt must be left alone");
        trial.until("wait 1", () -> trial.text("player.movement").equals("grounded"), "the player must recover");
    }

    private void standsUp() {
        double standing = trial.player("body.halfHeight");
        trial.run("set player.stance crouching", "set player.body.halfHeight " + trial.lowHeight / 2.0);
        trial.place(ROOF + 300, 0);
        trial.run("wait 5");
        trial.expect(trial.player("body.halfHeight") < standing, "a low body must not stand up into a roof");
        trial.place(START, 0);
        trial.run("set player.vx 0");
        trial.until("wait 1", () -> trial.player("body.halfHeight") == standing, "it must stand up in the open");
    }

    private void jumps() {
        trial.expect(trial.flag("player.probeCanJump"), "a provider that jumps must answer CanJump");
        trial.expect(jumpRises(), "pressing jump must jump");
        trial.until("hold jump 1", () -> trial.flag("player.grounded"), "a jump must end");
        trial.run("hold jump 5");
        trial.expect(trial.count("jumps") == 1, "one press must emit Jumped once");
        trial.start();
        trial.without("jump", () -> trial.expect(!jumpRises(), "disable jump must stop jumps"));
    }

    private void asksTakeoff() {
        trial.run("hold jump 3");
        double usual = trial.player("vy");
        for (String weaker : List.of("strength", "lift")) {
            trial.start();
            trial.set(weaker, 0.5);
            trial.run("hold jump 3");
            trial.expect(
                    trial.player("vy") > 0.75 * usual, "a jump's speed is Gait's jumpSpeed times Takeoff's strength");
        }
        trial.start();
        trial.set("forbidsJumps", true);
        trial.expect(!jumpRises(), "a jump that Takeoff forbids must not happen");
        trial.start();
        trial.set("allowsJumps", true);
        trial.place(START, 200);
        trial.run("wait 15", "hold jump 2");
        trial.expect(trial.player("vy") < 0, "a jump that Takeoff allows must happen, in the air too");
    }

    private void offersAirMove() {
        jumpToTheTop();
        trial.run("hold jump 1", "wait 1", "hold jump 1");
        trial.expect(trial.count("airMoves") == 1, "a second press must run AirMove, and a third must not");
        land();
        trial.run("wait 30");
        jumpToTheTop();
        trial.run("hold jump 1");
        trial.expect(trial.count("airMoves") == 2, "the next jump must have an air move again");
    }

    private void bounces() {
        trial.set("dive", 8);
        trial.set("bounce", 7);
        jumpToTheTop();
        trial.run("hold jump 1");
        trial.until("hold jump 1", () -> trial.count("landings") > 0, "a dive must end in a landing");
        trial.run("hold jump 2");
        trial.expect(
                trial.player("vy") < -4, "a landing must bounce at AirMove's bounceSpeed, as the bubble shield needs");
    }

    private void endsJumpWhenPushed() {
        jumpToTheTop();
        trial.run("probe-push-y -6", "wait 2");
        trial.expect(trial.player("vy") < -4.5, "letting go of jump must not cut a push short");
        trial.run("wait 15", "hold jump 1");
        trial.expect(trial.count("airMoves") == 0, "a body that was pushed up is no longer in a jump");
    }

    private void attacks() {
        trial.expect(!trial.flag("player.probeAttacking"), "a player at rest must not be Attacking");
        jumpToTheTop();
        trial.expect(trial.flag("player.probeAttacking"), "a player who comes down from a jump must be Attacking");
    }

    private void jumpToTheTop() {
        trial.run("hold jump 3");
        trial.until("hold jump 1", () -> trial.player("vy") > 0, "a jump must turn into a fall");
        trial.run("wait 1");
    }

    private void land() {
        trial.until("wait 1", () -> trial.flag("player.grounded"), "a falling body must land");
    }
}
