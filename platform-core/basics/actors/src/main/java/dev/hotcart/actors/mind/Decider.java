package dev.hotcart.actors.mind;

import dev.hotcart.actors.file.Machine;
import dev.hotcart.actors.file.Proviso;
import dev.hotcart.api.World;
import dev.hotcart.basics.api.behaviour.Act;
import dev.hotcart.basics.api.behaviour.Behaviour;
import dev.hotcart.basics.api.behaviour.Condition;
import dev.hotcart.basics.api.behaviour.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Takes one actor through one tick of its machine. */
final class Decider {
    private final Act act;
    private final Condition condition = new Condition();

    /** The states that it has been in during this tick. None is entered twice, so rules cannot go round for ever. */
    private final List<String> visited = new ArrayList<>();

    Decider(Act act) {
        this.act = act;
    }

    void decide(World world, Machine machine) {
        Behaviour behaviour = act.behaviour;
        condition.entity = act.entity;
        condition.body = act.body;
        condition.actor = act.actor;
        condition.behaviour = behaviour;
        condition.target = act.target;
        condition.noticed = act.noticed;
        condition.overhead = act.overhead;
        visited.clear();

        Machine.Stage stage = advancePhase(world, machine);
        if (!stage.states().containsKey(behaviour.state)) {
            enter(world, stage, machine.start().name());
        }
        interrupt(world, machine, stage);
        behaviour.awake = !present(stage).asleep();
        boolean moved = false;
        while (holds(world, present(stage).proviso())) {
            if (follow(world, stage)) {
                moved = false;
            } else if (moved) {
                return;
            } else {
                move(world, present(stage));
                moved = true;
                if (behaviour.outcome != Act.Outcome.BLOCKED) {
                    return;
                }
            }
        }
    }

    private Machine.State present(Machine.Stage stage) {
        return Objects.requireNonNull(stage.states().get(act.behaviour.state));
    }

    /** Phases come in the file's order, and there is no way back. */
    private Machine.Stage advancePhase(World world, Machine machine) {
        int reached = machine.indexOf(act.behaviour.phase);
        for (int index = machine.stages().size() - 1; index > reached; index--) {
            Machine.Stage stage = machine.stages().get(index);
            if (holds(world, stage.when())) {
                act.behaviour.phase = stage.name();
                stage.effects().play(world, act.body);
                if (!stage.start().isEmpty()) {
                    enter(world, stage, stage.start());
                }
                return stage;
            }
        }
        return machine.stages().get(reached);
    }

    /** A rule for any state acts as its condition begins to hold, or the actor could never leave the state again. */
    private void interrupt(World world, Machine machine, Machine.Stage stage) {
        List<String> held = act.behaviour.held;
        String wanted = null;
        for (int i = 0; i < machine.rules().size(); i++) {
            Machine.Rule rule = machine.rules().get(i);
            if (!holds(world, rule.when())) {
                held.remove(rule.state());
            } else if (wanted == null && !held.contains(rule.state())) {
                held.add(rule.state());
                wanted = rule.state();
            }
        }
        if (wanted != null) {
            enter(world, stage, wanted);
        }
    }

    /** Follows the state's first rule that holds, and returns whether there was one to follow. */
    private boolean follow(World world, Machine.Stage stage) {
        Machine.State state = present(stage);
        for (int i = 0; i < state.rules().size(); i++) {
            Machine.Rule rule = state.rules().get(i);
            if (holds(world, rule.when())) {
                if (visited.contains(rule.state())) {
                    return false;
                }
                enter(world, stage, rule.state());
                return true;
            }
        }
        return false;
    }

    private void enter(World world, Machine.Stage stage, String name) {
        Behaviour behaviour = act.behaviour;
        visited.add(behaviour.state);
        visited.add(name);
        behaviour.state = name;
        behaviour.ticks = 0;
        behaviour.outcome = Act.Outcome.GOING;
        behaviour.awake = !present(stage).asleep();
        present(stage).effects().play(world, act.body);
    }

    private void move(World world, Machine.State state) {
        Phrase phrase = state.move();
        act.outcome = Act.Outcome.GOING;
        if (phrase == null) {
            act.outcome = Act.Outcome.DONE;
        } else {
            act.phrase = phrase;
            act.animation = phrase.word().animation();
            act.behaviour.move = phrase.word().name();
            world.run(act);
        }
        if (state.animation() != null) {
            act.animation = state.animation();
        }
        act.behaviour.outcome = act.outcome;
        act.behaviour.ticks = (int) Math.min(Integer.MAX_VALUE, (long) act.behaviour.ticks + state.pace());
    }

    private boolean holds(World world, Proviso proviso) {
        for (int i = 0; i < proviso.choices().size(); i++) {
            if (allHold(world, proviso.choices().get(i))) {
                return true;
            }
        }
        return false;
    }

    private boolean allHold(World world, List<Proviso.Clause> clauses) {
        for (int i = 0; i < clauses.size(); i++) {
            Phrase phrase = clauses.get(i).phrase();
            condition.holds = false;
            if (phrase != null) {
                condition.phrase = phrase;
                world.run(condition);
            }
            if (condition.holds == clauses.get(i).negated()) {
                return false;
            }
        }
        return true;
    }
}
