package dev.hotcart.guards.sight;

/** A part of a cone. Lengths are pixels from the eye: ahead along its gaze, and aside across it. */
sealed interface Area {
    /** Multiplies the threshold, so more is duller. */
    double modifier();

    /** How far the area reaches in a direction, given as a unit vector. It is negative if it does not lie that way. */
    double extent(double ahead, double aside);

    /** A wedge or, if it goes all the way round, a circle. */
    record Sector(double reach, double cosineOfHalfAngle, double modifier) implements Area {
        @Override
        public double extent(double ahead, double aside) {
            return Math.max(-1, ahead) >= cosineOfHalfAngle ? reach : -1;
        }
    }

    /** A rectangle with the eye in the middle of its near side. */
    record Beam(double reach, double halfWidth, double modifier) implements Area {
        @Override
        public double extent(double ahead, double aside) {
            return ahead < 0 ? -1 : Math.min(reach / Math.abs(ahead), halfWidth / Math.abs(aside));
        }
    }
}
