package dev.pregen.report.rbac;

import dev.pregen.krm.Names;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.Optional;

/** A ServiceAccount. */
public record Account(String namespace, String name) {
    /** Reads {@code namespace/name}. */
    public static Optional<Account> parse(String text) {
        String[] parts = text.split("/", -1);
        return parts.length == 2 && Names.isDnsLabel(parts[0]) && Names.isDnsSubdomain(parts[1])
                ? Optional.of(new Account(parts[0], parts[1]))
                : Optional.empty();
    }

    /** Whether a binding's subject is this account, or a group that it belongs to. */
    boolean is(Node subject, String bindingNamespace) {
        String named = subject.text("name");
        return switch (subject.text("kind")) {
            case "ServiceAccount" ->
                named.equals(name)
                        && namespace.equals(
                                subject.text("namespace").isEmpty() ? bindingNamespace : subject.text("namespace"));
            case "User" -> named.equals("system:serviceaccount:" + namespace + ":" + name);
            case "Group" ->
                List.of("system:authenticated", "system:serviceaccounts", "system:serviceaccounts:" + namespace)
                        .contains(named);
            default -> false;
        };
    }

    @Override
    public String toString() {
        return namespace + "/" + name;
    }
}
