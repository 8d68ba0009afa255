package dev.hotcart.cli.repository;

import static java.nio.charset.StandardCharsets.UTF_8;

import aQute.bnd.osgi.repository.XMLResourceGenerator;
import aQute.bnd.osgi.resource.CapabilityBuilder;
import aQute.bnd.osgi.resource.RequirementBuilder;
import aQute.bnd.osgi.resource.ResourceBuilder;
import dev.hotcart.api.Problem;
import dev.hotcart.level.FileAsset;
import dev.hotcart.player.repository.Index;
import dev.hotcart.player.repository.Location;
import dev.hotcart.runtime.asset.Disk;
import dev.hotcart.runtime.bundle.BundleJar;
import dev.hotcart.runtime.bundle.ModNeed;
import dev.hotcart.runtime.data.Canonical;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes the index of a repository in a folder. */
final class IndexFile {
    private static final String OWN_NAME = "Hotcart add-ons";

    /** What publishing must keep of the index that a folder has: its name, and the jars that it lists. */
    record Existing(String name, List<Path> jars) {}

    private IndexFile() {}

    /** Refuses a file that could not be made again from the folder's jars. A damaged index of Hotcart's own can. */
    static Existing existing(Location folder) {
        FileAsset file = new FileAsset(Path.of(folder.index()));
        byte[] xml = file.exists() ? file.bytes() : new byte[0];
        String advice = "; publish to another folder, or move that file away";
        Index index;
        try {
            index = Index.parse(folder, xml);
        } catch (Problem problem) {
            String text = new String(xml, UTF_8);
            if (text.isBlank() || text.contains(OWN_NAME)) {
                return new Existing(OWN_NAME, List.of());
            }
            throw new Problem(file + " is not an index that Hotcart can add to" + advice, problem);
        }
        List<Path> jars = new ArrayList<>();
        for (URI url : index.urls()) {
            if (!folder.holds(url)) {
                throw new Problem(file + " lists " + url + ", outside its folder, and would lose it" + advice);
            }
            jars.add(Path.of(url));
        }
        return new Existing(index.name().isEmpty() ? OWN_NAME : index.name(), jars);
    }

    /** Writes the index of jars that lie below a folder. */
    static void write(Path folder, String name, List<BundleJar> jars) {
        XMLResourceGenerator index = new XMLResourceGenerator().name(name).indent(2);
        index.increment(jars.stream()
                .mapToLong(jar -> jar.label().source().toFile().lastModified())
                .max()
                .orElse(0));
        for (BundleJar jar : jars) {
            ResourceBuilder builder = new ResourceBuilder();
            builder.addManifest(jar.manifest());
            builder.addCapability(new CapabilityBuilder(ModNeed.NAMESPACE).addAttributes(Index.describe(jar)));
            jar.needs()
                    .forEach(need ->
                            builder.addRequirement(new RequirementBuilder(ModNeed.NAMESPACE).filter(need.filter())));
            byte[] bytes = jar.bytes();
            URI url = folder.toUri().relativize(jar.label().source().toUri());
            builder.addContentCapability(url, Canonical.checksum(bytes), bytes.length, null);
            index.resource(builder.build());
        }
        Path file = folder.resolve(Location.INDEX);
        ByteArrayOutputStream xml = new ByteArrayOutputStream();
        try {
            index.save(xml);
        } catch (IOException e) {
            throw Disk.problem(file, "written", e);
        }
        Disk.write(file, xml.toByteArray());
    }
}
