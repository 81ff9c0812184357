package dev.pregen.host.folder;

import java.util.Optional;

/** The two versions of a text that has Git's conflict markers. */
record GitConflict(String ours, String theirs) {
    private enum Part {
        COMMON,
        OURS,
        BASE,
        THEIRS
    }

    /** Nothing unless the text has markers, and all are in order. Git makes them longer for some conflicts. */
    static Optional<GitConflict> in(String text) {
        StringBuilder ours = new StringBuilder();
        StringBuilder theirs = new StringBuilder();
        Part part = Part.COMMON;
        boolean any = false;
        for (String line : text.lines().toList()) {
            if (part == Part.COMMON && line.startsWith("<<<<<<<")) {
                part = Part.OURS;
                any = true;
            } else if (part == Part.OURS && line.startsWith("|||||||")) {
                part = Part.BASE;
            } else if ((part == Part.OURS || part == Part.BASE) && line.startsWith("=======")) {
                part = Part.THEIRS;
            } else if (part == Part.THEIRS && line.startsWith(">>>>>>>")) {
                part = Part.COMMON;
            } else {
                ours.append(part == Part.COMMON || part == Part.OURS ? line + "\n" : "");
                theirs.append(part == Part.COMMON || part == Part.THEIRS ? line + "\n" : "");
            }
        }
        return any && part == Part.COMMON
                ? Optional.of(new GitConflict(ours.toString(), theirs.toString()))
                : Optional.empty();
    }
}
