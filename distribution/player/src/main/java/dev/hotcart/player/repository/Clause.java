package dev.hotcart.player.repository;

import java.util.Map;
import org.osgi.framework.Version;
import org.osgi.resource.Capability;
import org.osgi.resource.Requirement;
import org.osgi.resource.Resource;

/** A capability or a requirement that belongs to no installed bundle. */
record Clause(String namespace, Map<String, Object> attributes, Map<String, String> directives)
        implements Capability, Requirement {
    static Clause providing(String namespace, String name, Version version) {
        return new Clause(namespace, Map.of(namespace, name, "version", version), Map.of());
    }

    static Clause requiring(String namespace, String filter) {
        return new Clause(namespace, Map.of(), Map.of("filter", filter));
    }

    @Override
    public String getNamespace() {
        return namespace;
    }

    @Override
    public Map<String, String> getDirectives() {
        return directives;
    }

    @Override
    public Map<String, Object> getAttributes() {
        return attributes;
    }

    @Override
    public Resource getResource() {
        throw new UnsupportedOperationException("a candidate knows its clauses, and they do not know it");
    }
}
