package dev.hotcart.guards.brain;

import dev.hotcart.guards.watcher.Duty;
import dev.hotcart.stealth.api.Errand;
import dev.hotcart.stealth.api.Guard;
import dev.hotcart.stealth.api.Heading;

/** What a guard does when it is not after anything: standing, patrolling, and getting back to that. */
final class Routine {
    /** How far each way a guard patrols the area of a search, in pixels. */
    private static final double AREA = 64;

    /** How long it takes to turn to the post's heading. After that, whatever turns the guard is left to. */
    private static final int SETTLING_TICKS = 16;

    private final BrainSettings settings;

    Routine(BrainSettings settings) {
        this.settings = settings;
    }

    void idle(Thinker self) {
        GuardMind mind = self.mind;
        if (mind.alertTicks > 0) {
            mind.alertTicks--;
        } else {
            mind.alert = GuardMind.Alert.RELAXED;
        }
        if (self.isWalking()) {
            return;
        }
        if (self.duty.patrol.length >= 4) {
            patrol(self);
        } else if (mind.alert != GuardMind.Alert.RELAXED && mind.ticks < SETTLING_TICKS) {
            mind.ticks++;
            self.turnTo(self.duty.heading);
        }
    }

    private void patrol(Thinker self) {
        GuardMind mind = self.mind;
        int points = self.duty.patrol.length / 2;
        int round = self.duty.loops ? points : 2 * (points - 1);
        boolean atEnd = mind.leg == round || mind.leg == points - 1;
        boolean pauses =
                mind.leg > 0 && (atEnd || self.duty.loops || self.errand.progress == Errand.Progress.UNREACHABLE);
        if (pauses && ++mind.ticks < settings.pauseTicks.getAsInt()) {
            return;
        }
        mind.ticks = 0;
        mind.leg = Math.floorMod(mind.leg, round) + 1;
        int point = mind.leg < points ? mind.leg : round - mind.leg;
        // A line is drawn where the feet go.
        double y = self.duty.patrol[2 * point + 1] - (self.overhead ? self.body.halfHeight : 0);
        self.errand.go(self.duty.patrol[2 * point], y, settings.walkSpeed.getAsDouble());
    }

    void giveUp(Thinker self) {
        self.mind.sighted = false;
        if (self.duty.giveUp == Duty.GiveUp.RETURN) {
            goBack(self);
            return;
        }
        takePostHere(self);
        double feet = self.body.bottom();
        self.duty.loops = false;
        self.duty.patrol = self.duty.giveUp == Duty.GiveUp.PATROL
                ? new double[] {self.body.x - AREA, feet, self.body.x + AREA, feet}
                : new double[0];
        resume(self);
    }

    void goBack(Thinker self) {
        self.enter(Guard.RETURN);
        self.errand.go(self.guard.postX, self.guard.postY, settings.walkSpeed.getAsDouble());
    }

    /** A guard that cannot get back keeps watch as near to its post as it can, and tries again after its next search. */
    void walkBack(Thinker self) {
        if (!self.isWalking()) {
            if (self.overhead || self.errand.progress == Errand.Progress.ARRIVED) {
                self.turnTo(self.duty.heading);
            }
            resume(self);
        }
    }

    private static void takePostHere(Thinker self) {
        self.guard.postX = self.body.x;
        self.guard.postY = self.body.y;
        self.duty.heading = Heading.of(self.body, self.eyes);
    }

    private void resume(Thinker self) {
        self.enter(Guard.IDLE);
        self.mind.leg = 0;
        self.mind.alertTicks = settings.alertTicks.getAsInt();
    }
}
