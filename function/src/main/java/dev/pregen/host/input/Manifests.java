package dev.pregen.host.input;

import java.util.List;

/** What a build gave, and the files of it that gave less than they should. */
public record Manifests(List<ManifestReader.Entry> entries, List<PassedOver> passedOver) {
    public static final Manifests NONE = new Manifests(List.of(), List.of());
}
