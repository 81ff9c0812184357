package dev.pregen.output;

import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Hashes;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Names;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Position;
import java.util.Locale;

/** Where generated files go, relative to the output folder. No name from the inputs can lead out of it. */
public final class Layout {
    private static final int LONGEST_PART = 100;

    private Layout() {}

    public static String file(ResourceId id) {
        String group = Kinds.isBuiltIn(id.type()) || id.type().group().isEmpty()
                ? ""
                : "." + id.type().group();
        return (id.namespace().isEmpty() ? "_cluster" : safe(id.namespace())) + "/"
                + safe(id.kind().toLowerCase(Locale.ROOT) + group) + "_" + safe(id.name()) + ".yaml";
    }

    /** Whether a path has the form that {@link #file} gives. */
    public static boolean couldBeFile(String path) {
        int slash = path.indexOf('/');
        return slash > 0 && slash == path.lastIndexOf('/') && path.indexOf('_', slash) > 0 && path.endsWith(".yaml");
    }

    public static String ledger(String set) {
        return set.equals(PolicySet.DEFAULT_NAME) ? "pregen-ledger.yaml" : "pregen-ledger." + safe(set) + ".yaml";
    }

    /** A name that had to change ends in '_' and a digest, which no unchanged name can, so no two give one file. */
    private static String safe(String name) {
        if (name.length() <= LONGEST_PART && Names.isDnsSubdomain(name)) {
            return name;
        }
        String readable = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9-]+", "-");
        return readable.substring(0, Math.min(readable.length(), LONGEST_PART - 20)) + "_"
                + Hashes.sha256(name).substring(0, 12);
    }

    /** The folder of a relative path, with its final slash; "" at the top. */
    public static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    public static Problem ledgerElsewhere(Position ledger, String found, String own) {
        return new Problem(
                OutputCode.SECOND_LEDGER,
                ledger,
                "this ledger marks " + found
                        + " as an output folder of the same set, and rendering into " + own
                        + " would take over or prune its files",
                "render into the folder that has the ledger, or give each render a folder outside the other's");
    }

    public static Problem occupied(String path, String wanted) {
        return new Problem(
                OutputCode.PATH_OCCUPIED,
                Position.NONE,
                "cannot write " + wanted + ": " + path + " is in the way, and pregen did not write it",
                "rename it");
    }
}
