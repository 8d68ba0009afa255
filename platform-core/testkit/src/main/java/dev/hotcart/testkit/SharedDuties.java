package dev.hotcart.testkit;

import static dev.hotcart.testkit.MovementTrial.BLOCK;
import static dev.hotcart.testkit.MovementTrial.WALL;

import dev.hotcart.testkit.MovementTrial.Duty;
import java.util.List;

/** The duties of every movement provider, from the side or from above. */
final class SharedDuties {
    private final MovementTrial trial;

    SharedDuties(MovementTrial trial) {
        this.trial = trial;
    }

    List<Duty> all() {
        return List.of(
                new Duty("steers with the ability run", this::steers),
                new Duty("stops at walls", this::stopsAtWalls),
                new Duty("bumps solids", this::bumpsSolids),
                new Duty("reads the body afresh", this::readsTheBody),
                new Duty("rests while frozen", this::restsWhileFrozen),
                new Duty("leaves a claimed body alone", this::leavesAClaimedBody),
                new Duty("gives up claimed controls", this::givesUpControls),
                new Duty("takes its speeds from Gait", this::obeysGait),
                new Duty("is moved by an Impulse", this::obeysImpulse),
                new Duty("obeys a SteeringLock", this::obeysLock),
                new Duty("keeps the movement state", this::keepsState),
                new Duty("picks a pose last", this::poses),
                new Duty("takes over from another provider", this::takesOver),
                new Duty("takes the actor's size", this::takesSize),
                new Duty("starts afresh on a respawn", this::startsAfresh),
                new Duty("keeps its memory in the world", this::rewinds));
    }

    private void steers() {
        trial.expect(trial.travel("hold left 40") < -4, "holding left must move the player left");
        trial.expect(trial.text("player.facing").equalsIgnoreCase("left"), "the player must face the way they steer");
        trial.start();
        trial.expect(trial.travel("hold right 40") > 4, "holding right must move the player right");
        trial.start();
        trial.without("run", () -> trial.expect(trial.travel("hold right 20") == 0, "disable run must stop steering"));
    }

    private void stopsAtWalls() {
        trial.place(WALL - 40, 0);
        trial.run("hold right 90", "probe-push-x 40", "hold right 10");
        trial.expect(trial.player("x") < WALL, "a thin wall must stop the player at any speed; move by Terrain");
    }

    private void bumpsSolids() {
        trial.place(BLOCK - 20, 0);
        trial.run("hold right 90");
        trial.expect(trial.count("bumps") > 0, "walking into a Solid must emit Bumped, as Terrain.move does");
    }

    private void readsTheBody() {
        trial.place(700, 0);
        trial.run("wait 2");
        trial.expect(Math.abs(trial.player("x") - 700) < 1, "a body that another has moved must go on from there");
    }

    private void restsWhileFrozen() {
        trial.run("hold right 20", "probe-freeze 10");
        trial.expect(trial.travel("hold right 5") == 0, "a frozen body must not move");
    }

    private void leavesAClaimedBody() {
        trial.run("hold right 20");
        trial.set("claimsMotion", true);
        trial.place(700, 100);
        String before = trial.run("get player.x player.y player.vx player.vy");
        trial.run("hold right jump 10");
        trial.expect(
                trial.run("get player.x player.y player.vx player.vy").equals(before),
                "a body whose motion is claimed must not be moved at all");
    }

    private void givesUpControls() {
        trial.set("claimsControls", true);
        String before = trial.run("get player.x player.y player.facing player.stance");
        trial.run("hold left 10", "hold jump 5");
        if (!trial.flag("player.probeOverhead")) {
            trial.run("hold down 5");
        }
        trial.expect(
                trial.run("get player.x player.y player.facing player.stance").equals(before),
                "claimed steering, turning, jumping and stance must not follow the controls");
    }

    private void obeysGait() {
        double usual = trial.travel("hold right 60");
        trial.start();
        trial.set("pace", 0.5);
        trial.expect(trial.travel("hold right 60") < 0.75 * usual, "halving topSpeed and acceleration must slow a run");
    }

    private void obeysImpulse() {
        trial.expect(trial.travel("probe-push-x -6", "wait 5") < -5, "an Impulse must send the body on its way");
    }

    private void obeysLock() {
        trial.expect(trial.travel("probe-lock 20", "hold right 18") == 0, "a lock must make left and right ignored");
        trial.expect(trial.travel("hold right 40") > 0, "a lock must run out");
    }

    private void keepsState() {
        trial.expect(isIn("grounded"), "a player at rest must be in the state grounded");
        trial.set("claimsControls", true);
        trial.run("probe-enter posing", "wait 3");
        trial.expect(isIn("posing"), "another bundle's state must be left alone while the body is claimed");
        trial.set("claimsControls", false);
        trial.run("wait 2");
        trial.expect(isIn("grounded"), "the state must be taken back when the claim ends");
    }

    private void poses() {
        String resting = trial.text("player.animation");
        trial.run("hold right 40");
        trial.expect(!trial.text("player.animation").equals(resting), "a moving player must not be drawn at rest");
        trial.set("poses", true);
        trial.run("hold right 1");
        trial.expect(trial.text("player.animation").equals("hurt"), "the provider's Pose link must go last");
    }

    private void takesOver() {
        String size = trial.run("get player.body.halfWidth player.body.halfHeight");
        trial.run("use movement-stand-in", "wait 2", "set player.body.halfWidth 3", "set player.body.halfHeight 3");
        trial.place(700, 0);
        trial.run("use " + trial.provider, "wait 2");
        trial.expect(
                trial.run("get player.body.halfWidth player.body.halfHeight").equals(size),
                "a body that another provider has left must be given its size");
        trial.expect(Math.abs(trial.feet() - MovementTrial.FLOOR) < 1, "its feet must stay where they were");
    }

    private void takesSize() {
        trial.run("probe-size 6 11 8", "hold right 10");
        trial.expect(
                trial.player("body.halfWidth") <= 3 && trial.player("body.halfHeight") <= 5.5,
                "a body must be no larger than its Stature; ask stances for the size in each step");
        trial.expect(Math.abs(trial.feet() - MovementTrial.FLOOR) < 1, "a small body's feet must be on the floor");
    }

    private void startsAfresh() {
        trial.run("probe-lock 500", "probe-enter dead", "probe-respawn");
        trial.expect(isIn("grounded"), "a respawned player must be in the provider's state at once");
        trial.expect(trial.travel("hold right 20") > 0, "nothing from before a respawn may last");
    }

    private void rewinds() {
        trial.run("hold right 20", "hold right jump 7", "hold left 9", "hold left jump 30", "wait 5");
        String hash = trial.run("hash");
        trial.run("rewind 47", "replay");
        trial.expect(trial.run("hash").equals(hash), "a replay must end alike; keep all memory in a component");
    }

    private boolean isIn(String state) {
        return trial.text("player.movement").equals(state);
    }
}
