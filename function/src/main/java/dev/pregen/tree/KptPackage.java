package dev.pregen.tree;

import dev.pregen.yaml.Node;

/** What pregen knows of kpt packages. */
public final class KptPackage {
    /** The name of the file that makes a folder a package, and its kind too. */
    public static final String KPTFILE = "Kptfile";

    private KptPackage() {}

    /** Whether a step of a pipeline names pregen as the function. */
    public static boolean runsPregen(Node step) {
        return (step.text("image") + step.text("exec")).contains("pregen");
    }
}
