package dev.hotcart.runtime.registry;

import dev.hotcart.api.Inspection.TunableInfo;
import dev.hotcart.api.Problem;
import dev.hotcart.runtime.text.Literals;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** A setting, and the handle through which its bundle reads it. The value is a copy of what the core has chosen. */
public final class Tunable implements DoubleSupplier, IntSupplier, BooleanSupplier {
    private final Author author;
    private final String name;
    private final Type type;
    private final double initial;
    private final double min;
    private final double max;
    private final String description;
    private double value;

    enum Type {
        DECIMAL,
        WHOLE,
        FLAG
    }

    Tunable(Author author, Type type, double initial, double min, double max, String description) {
        this.author = author;
        this.name = author.id();
        if (!(min <= initial && initial <= max)) {
            throw new Problem("the default of " + name
                    + " is outside its range; give the default, then the least, then the greatest");
        }

        this.type = type;
        this.initial = initial;
        this.min = min;
        this.max = max;
        this.description = description;
        this.value = initial;
    }

    public String name() {
        return name;
    }

    public Author author() {
        return author;
    }

    public boolean isFlag() {
        return type == Type.FLAG;
    }

    public TunableInfo describe() {
        return new TunableInfo(name, TunableInfo.Type.valueOf(type.name()), value, min, max, description);
    }

    /** Reads a value as a person wrote it. */
    public double parse(String text) {
        try {
            double parsed = switch (type) {
                case DECIMAL -> Literals.number(text.strip());
                case WHOLE -> (double) Literals.whole(text.strip());
                case FLAG -> Literals.flag(text.strip()) ? 1 : 0;
            };
            if (parsed < min || parsed > max) {
                throw new Problem(text + " is out of range; use " + range());
            }
            return parsed;
        } catch (Problem problem) {
            throw problem.at(name);
        }
    }

    /** Takes the chosen value, or the default. One that was chosen for another version is brought into range. */
    public void assign(@Nullable Double chosen) {
        double inRange = chosen == null ? initial : Math.max(min, Math.min(max, chosen));
        value = type == Type.DECIMAL ? inRange : Math.rint(inRange);
    }

    public String show(double number) {
        return type == Type.FLAG ? String.valueOf(number != 0) : Literals.of(number);
    }

    private String range() {
        return type == Type.FLAG ? "true or false" : Literals.of(min) + " to " + Literals.of(max);
    }

    @Override
    public double getAsDouble() {
        return value;
    }

    @Override
    public int getAsInt() {
        return (int) value;
    }

    @Override
    public boolean getAsBoolean() {
        return value != 0;
    }
}
