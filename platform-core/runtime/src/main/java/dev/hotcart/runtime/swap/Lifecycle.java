package dev.hotcart.runtime.swap;

import dev.hotcart.api.Problem;
import dev.hotcart.level.Images;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.Container;
import dev.hotcart.runtime.bundle.Installed;
import dev.hotcart.runtime.history.Timeline;
import dev.hotcart.runtime.registry.Contribution;
import dev.hotcart.runtime.schedule.Library;
import dev.hotcart.runtime.schedule.Schedule;
import dev.hotcart.runtime.schedule.Status;
import dev.hotcart.runtime.schedule.Switches;
import dev.hotcart.runtime.state.Migration;
import dev.hotcart.runtime.state.Snapshot;
import dev.hotcart.runtime.state.State;
import dev.hotcart.runtime.view.GameView;
import dev.hotcart.runtime.world.Fault;
import dev.hotcart.runtime.world.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Commits changes of code and of switches to the world and the view together. Call it on the game thread. */
public final class Lifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(Lifecycle.class);

    private final Container container;

    private final Simulation simulation;
    private final Timeline timeline;
    private final GameView view;
    private final Probation probation = new Probation();

    /** The watchdog's thread reads it too. */
    private volatile List<Installed> installed = List.of();

    public Lifecycle(Container container, Simulation simulation, Timeline timeline, GameView view) {
        this.container = container;

        this.simulation = simulation;
        this.timeline = timeline;
        this.view = view;
    }

    public List<Installed> installed() {
        return installed;
    }

    public Optional<Installed> installed(String name) {
        return installed.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    /** Whether some code that was swapped in has yet to prove itself. */
    public boolean hasNewCode() {
        return probation.hasNewCode();
    }

    Probation probation() {
        return probation;
    }

    /** Installs a game's first bundles, all together, with the switches that are made for them. */
    public void boot(List<BundleJar> jars, Function<Schedule, Switches> switches) {
        CompletableFuture<Plan> prepared = prepare(() -> jars);
        Images.start();
        Plan plan = Container.await(prepared);
        Library library = plan.schedule().library();
        Switches chosen = switches.apply(plan.schedule());
        Schedule schedule = chosen.equals(plan.schedule().switches())
                ? plan.schedule()
                : new Schedule(library, chosen, plan.level());
        apply(
                new Plan(plan.basis(), plan.level(), null, plan.incoming(), List.of(), plan.installed(), schedule),
                null,
                false);
    }

    /** Starts to prepare a swap in the background. The result must be committed. */
    public CompletableFuture<Plan> prepare(Supplier<List<BundleJar>> jars) {
        Planner planner = planner();
        return container.submit(() -> planner.install(jars.get()));
    }

    private Planner planner() {
        return new Planner(container, installed, simulation.schedule(), simulation.level());
    }

    /** Switches to a prepared plan between two ticks, and puts its subject on probation. */
    public void commit(Plan prepared) {
        Plan plan = refresh(prepared);
        plan.incoming().stream()
                .filter(each -> !plan.basis()
                        .library()
                        .digests()
                        .contains(each.jar().label().digest()))
                .forEach(each -> probation.noteNewCode(each.name()));
        BundleJar subject = plan.subject();
        Installed old = subject == null ? null : installed(subject.name()).orElse(null);
        if (subject == null
                || old == null
                || old.jar().label().digest().equals(subject.label().digest())) {
            apply(plan, null, false);
            return;
        }
        boolean wasSuspended = plan.basis().switches().suspended().contains(old.name());
        Optional<Probation.Trial> running = probation.of(old.name());
        Snapshot viewBefore = running.map(trial -> trial.view).orElseGet(() -> Snapshot.of(view.state()));
        Snapshot worldBefore = apply(plan, null, running.isEmpty());
        Probation.Trial trial =
                running.orElseGet(() -> new Probation.Trial(old.jar(), wasSuspended, worldBefore, viewBefore));
        if (trial.proven.label().digest().equals(subject.label().digest())) {
            probation.end(old.name());
        } else {
            probation.begin(trial, plan.incoming());
        }
    }

    /** The game went on while the plan was prepared. If it changed level, switches or code, prepare again. */
    private Plan refresh(Plan plan) {
        BundleJar subject = plan.subject();
        if (subject == null || (plan.basis() == simulation.schedule() && plan.level() == simulation.level())) {
            return plan;
        }
        container.retire(plan.incoming());
        return Container.await(prepare(() -> List.of(subject)));
    }

    /** Uninstalls a bundle. Its state lies dormant. */
    public void eject(Installed bundle) {
        apply(planner().eject(bundle), null, false);
        probation.end(bundle.name());
    }

    /** Puts the proven version back. The trial is over even if that fails. */
    void rollBack(Probation.Trial trial) {
        probation.end(trial.proven.name());
        apply(Container.await(prepare(() -> List.of(trial.proven))), trial, false);
        if (trial.provenWasSuspended) {
            switchTo(switches().withSuspended(trial.proven.name(), true));
        }
    }

    /** Returns the world as it was just before. */
    private Snapshot apply(Plan plan, Probation.@Nullable Trial failed, boolean lend) {
        Schedule before = simulation.schedule();
        Library library = plan.schedule().library();
        Migration ofWorld = new Migration(library.worldData()).fallingBackOn(failed == null ? null : failed.world);
        Migration ofView = new Migration(library.viewData()).fallingBackOn(failed == null ? null : failed.view);
        Snapshot world;
        try {
            State viewState = ofView.retype(view.state());

            world = timeline.change(plan.schedule(), ofWorld, lend);
            view.adopt(viewState);
        } catch (RuntimeException e) {

            container.retire(plan.incoming());
            throw e instanceof Fault fault ? refusal(fault, plan.installed()) : e;
        }
        installed = plan.installed();
        container.inBackground(world::finish);
        container.retire(plan.outgoing());
        reportDropped(ofWorld.dropped());
        reportDropped(ofView.dropped());
        reportWaiting(before);
        return world;
    }

    public Switches switches() {
        return simulation.schedule().switches();
    }

    /** Changes what is switched on, chosen, ordered or tuned. A refusal is a {@link Problem}, and changes nothing. */
    public void switchTo(Switches switches) {
        if (!switches.equals(switches())) {
            changeTo(scheduleFor(switches));
        }
    }

    /** Takes in the kinds whose files have come or gone. A refusal is a {@link Problem}. */
    public void recast() {
        Schedule next = scheduleFor(switches());
        if (!next.hasTheCastOf(simulation.schedule())) {
            changeTo(next);
        }
    }

    private Schedule scheduleFor(Switches switches) {
        Schedule present = simulation.schedule();
        return new Schedule(present.library(), switches, simulation.level(), present.chosen());
    }

    private void changeTo(Schedule next) {
        Schedule before = simulation.schedule();
        try {
            container.inBackground(
                    timeline.change(next, new Migration(before.library().worldData()), false)::finish);
        } catch (Fault fault) {
            throw refusal(fault, installed);
        }
        reportWaiting(before);
    }

    private static Problem refusal(Fault fault, List<Installed> bundles) {
        return new Problem(Blame.of(fault, bundles, bundle -> true).sentence(), fault.thrown());
    }

    public static void reportDropped(Set<String> fields) {
        fields.forEach(field -> LOG.warn(
                "{} is no longer a field, so its values are dropped; if it was renamed, mark it with @Formerly",
                field));
    }

    private void reportWaiting(Schedule before) {
        Schedule now = simulation.schedule();
        for (Contribution bundle : now.library().bundles()) {
            Status status = now.status(bundle.name());
            Status earlier = before.status(bundle.name());
            if (status.standing() == Status.Standing.WAITING && !status.equals(earlier)) {
                LOG.warn("{} is waiting: it needs {}", bundle, status.lack());
            } else if (status.isActive() && earlier.standing() == Status.Standing.WAITING) {
                LOG.info("{} has what it needs, and now runs", bundle);
            }
        }
    }
}
