package example.hopper;

import dev.hotcart.api.Cartridge;
import dev.hotcart.api.Entity;
import dev.hotcart.api.Personal;
import dev.hotcart.api.Registry;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.actor.Body;
import dev.hotcart.basics.api.actor.Controls;
import dev.hotcart.basics.api.actor.Stance;
import dev.hotcart.basics.api.show.Pose;
import dev.hotcart.basics.api.terrain.Move;
import dev.hotcart.physics.api.Gait;
import dev.hotcart.physics.api.provider.Jumping;
import dev.hotcart.physics.api.provider.Motion;
import dev.hotcart.physics.api.provider.Mover;
import dev.hotcart.physics.api.provider.Poses;
import dev.hotcart.physics.api.provider.Provider;
import org.osgi.service.component.annotations.Component;

/** A whole movement provider: it walks, crouches, and jumps to a fixed height. */
@Component
public final class Hopper implements Cartridge, Provider<Hopper.HopMotion> {
    private static final double TOP_SPEED = 2;
    private static final int BUFFER_TICKS = 6;

    private final Steering steering = new Steering();
    private final Move move = new Move();

    /** The core keeps this for each player. Hopper needs nothing beyond what every provider remembers. */
    public static final class HopMotion extends Motion {}

    /** A chain of its own, so that steering belongs to an ability and can be switched off. */
    static final class Steering implements Personal {
        Entity entity = Entity.NONE;
        int way;

        @Override
        public Entity subject() {
            return entity;
        }
    }

    @Override
    public void register(Registry registry) {
        Provider.register(registry, HopMotion.class, this);
        Jumping.register(registry, HopMotion.class);
        registry.ability("run").link("steer", Steering.class, (world, wish, next) -> {
            wish.way = world.get(wish.entity, Controls.class).x();
        });
    }

    @Override
    public HopMotion begin(World world, Entity entity) {
        return new HopMotion();
    }

    @Override
    public void fill(Gait gait) {
        gait.topSpeed = TOP_SPEED;
        gait.acceleration = 0.3;
        gait.jumpSpeed = 5;
        gait.gravity = 0.25;
        gait.fallGravity = 0.25;
    }

    @Override
    public void step(Mover mover, HopMotion motion) {
        mover.stances.take(mover.body.grounded && mover.controls.y() > 0 ? Stance.CROUCHING : Stance.STANDING);
        steer(mover, mover.body);
        if (mover.jumping.isWanted(BUFFER_TICKS) && mover.jumping.mayTakeOff()) {
            jump(mover, mover.jumping.speed());
        } else {
            mover.jumping.tryAirMove();
        }
        travel(mover, mover.body);
    }

    @Override
    public void pose(World world, Pose pose, Body body, HopMotion motion) {
        Poses.sideView(pose, body, motion, Math.abs(body.vx) / TOP_SPEED, false);
    }

    private void steer(Mover mover, Body body) {
        steering.entity = mover.entity;
        steering.way = 0;
        if (!mover.countLock() && !mover.claim.steering) {
            mover.world().run(steering);
        }
        mover.face(steering.way);
        if (body.grounded || steering.way != 0) {
            double change = steering.way * mover.gait.topSpeed - body.vx;
            body.vx += Math.max(-mover.gait.acceleration, Math.min(mover.gait.acceleration, change));
        }
    }

    private static void jump(Mover mover, double speed) {
        mover.body.vy = -speed;
        mover.jumping.begin();
    }

    private void travel(Mover mover, Body body) {
        boolean flew = !body.grounded;
        double fall = body.vy + (body.vy < 0 ? mover.gait.gravity : mover.gait.fallGravity);
        mover.terrain().move(mover.world(), move.of(mover.entity, body.vx, fall));
        body.vx = move.hitWall ? 0 : body.vx;
        body.vy = body.grounded || move.hitCeiling ? 0 : fall;
        if (flew && body.grounded) {
            double bounce = mover.jumping.land(fall);
            if (bounce > 0) {
                jump(mover, bounce);
            }
        }
    }
}
