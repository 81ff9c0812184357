package dev.pregen.krm;

import org.jspecify.annotations.Nullable;

/** A kind of resource, in any version. The core group is "". */
public record GroupKind(String group, String kind) {
    public static final GroupKind NAMESPACE = new GroupKind("", "Namespace");
    public static final GroupKind SECRET = new GroupKind("", "Secret");
    public static final GroupKind CONFIG_MAP = new GroupKind("", "ConfigMap");

    public static GroupKind of(String apiVersion, String kind) {
        int slash = apiVersion.indexOf('/');
        return new GroupKind(slash < 0 ? "" : apiVersion.substring(0, slash), kind);
    }

    /** The version in an apiVersion. */
    public static String version(String apiVersion) {
        return apiVersion.substring(apiVersion.indexOf('/') + 1);
    }

    // A record's own equals and hashCode are linked at run time, which costs start-up time.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GroupKind that && kind.equals(that.kind) && group.equals(that.group);
    }

    @Override
    public int hashCode() {
        return 31 * group.hashCode() + kind.hashCode();
    }

    @Override
    public String toString() {
        return group.isEmpty() ? kind : kind + "." + group;
    }
}
