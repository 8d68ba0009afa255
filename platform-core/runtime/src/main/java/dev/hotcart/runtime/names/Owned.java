package dev.hotcart.runtime.names;

/** Something that a bundle has given a name. */
public record Owned<T>(Owner owner, String name, T value) {
    /** The name that means it whoever asks. */
    public String qualified() {
        return owner.name().isEmpty() ? name : Qualified.of(owner.name(), name);
    }
}
