package dev.pregen.report.rbac;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import java.util.ArrayList;
import java.util.List;

/** How the output is applied. Either way, pruning lists and deletes. */
public enum ApplyMode {
    CLIENT_SIDE("client-side"),
    SERVER_SIDE("server-side");

    final String word;

    ApplyMode(String word) {
        this.word = word;
    }

    /** The requests that apply an object, if it is in the output, and that prune it once it is not. */
    List<Permission> requests(Change change, Kinds kinds) {
        GroupKind type = change.id().type();
        String name = change.id().name();
        List<Permission> requests = new ArrayList<>();
        if (change.remains()) {
            if (this == CLIENT_SIDE) {
                requests.add(Permission.of("get", type, name, kinds));
            }
            requests.add(Permission.of("create", type, nameAtCreation(change.id()), kinds));
            requests.add(Permission.of("patch", type, name, kinds));
        }
        requests.add(Permission.of("list", type, "", kinds));
        requests.add(Permission.of("delete", type, name, kinds));
        return requests;
    }

    /** A POST has no name in its URL, so no rule with resourceNames allows it. */
    String nameAtCreation(ResourceId id) {
        return this == SERVER_SIDE ? id.name() : "";
    }
}
