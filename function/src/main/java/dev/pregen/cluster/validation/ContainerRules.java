package dev.pregen.cluster.validation;

import dev.pregen.diagnostic.Sensitive;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules of a container. */
final class ContainerRules {
    private ContainerRules() {}

    static void container(Field container) {
        container.get("name").match(Syntax.DNS_LABEL);
        container.get("image").require(RequiredFields.HINT);
        Set<Object> portNames = new HashSet<>();
        for (Field port : container.get("ports").items()) {
            port.get("containerPort").between(1, NetworkRules.LAST_PORT);
            port.get("hostPort").between(0, NetworkRules.LAST_PORT);
            Field name = port.get("name");
            if (!name.isEmpty()) {
                name.match(Syntax.PORT_NAME);
                name.unique(portNames, name.node(), "give each port its own name");
            }
        }
        Set<Object> paths = new HashSet<>();
        for (Field mount : container.get("volumeMounts").items()) {
            mount.get("mountPath").unique(paths, mount.get("mountPath").node(), "mount one volume at each path");
            mount.get("subPath").match(Syntax.RELATIVE_PATH);
        }
        for (Field source : container.get("envFrom").items()) {
            source.exactlyOne("configMapRef", "secretRef");
            for (Field reference : source.setAmong("configMapRef", "secretRef")) {
                reference.get("name").require(RequiredFields.HINT);
            }
        }
        for (Field probe : container.setAmong("livenessProbe", "startupProbe")) {
            if (probe.get("successThreshold").number() > 1) {
                probe.get("successThreshold").refuse("only a readinessProbe can wait for more than one success");
            }
        }
        for (Field hook : container.get("lifecycle").setAmong("postStart", "preStop")) {
            hook.exactlyOne("exec", "httpGet", "tcpSocket", "sleep");
        }
    }

    static void variable(Field variable) {
        variable.get("name").match(Syntax.VARIABLE_NAME);
        Field source = variable.get("valueFrom");
        if (!source.isSet()) {
            return;
        }
        if (!variable.get("value").text().isEmpty()) {
            source.forbid("give value or valueFrom, not both");
        }
        // A server without the feature drops fileKeyRef.
        if (!source.get("fileKeyRef").isSet()) {
            source.exactlyOne("fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef");
        }
        for (Field reference : source.setAmong("configMapKeyRef", "secretKeyRef")) {
            reference.get("name").match(Syntax.DNS_NAME);
            reference.get("key").match(Syntax.DATA_KEY);
        }
    }

    static void probe(Field probe) {
        probe.exactlyOne("exec", "httpGet", "tcpSocket", "grpc");
        if (probe.get("exec").isSet()) {
            probe.get("exec").get("command").require(RequiredFields.HINT);
        }
        for (Field count : probe.setAmong(
                "initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold")) {
            count.atLeast(0);
        }
    }

    static void resources(Field resources) {
        Field limits = resources.get("limits");
        for (Field list : List.of(limits, resources.get("requests"))) {
            for (Field entry : list.entries()) {
                ResourceNames.inContainer(entry);
                ResourceNames.amount(entry);
            }
        }
        for (Field request : resources.get("requests").entries()) {
            Field limit = limits.entry(request.key());
            boolean limited = limits.has(request.key());
            if (!ResourceNames.canOvercommit(request.key())) {
                if (!limited || request.quantity().compareTo(limit.quantity()) != 0) {
                    request.refuse("this resource cannot be overcommitted, so it needs an equal limit");
                }
            } else if (limited && request.quantity().compareTo(limit.quantity()) > 0) {
                request.refuse("it cannot be more than the limit, which is " + Sensitive.mark(limit.node()));
            }
        }
    }

    static void security(Field context) {
        for (Field id : context.setAmong("runAsUser", "runAsGroup", "fsGroup")) {
            id.between(0, Integer.MAX_VALUE);
        }
        for (Field profile : context.setAmong("seccompProfile", "appArmorProfile")) {
            if (!profile.get("type").is("Localhost")) {
                profile.get("localhostProfile").forbid("only the type Localhost has it");
            } else if (!profile.get("localhostProfile").isSet()) {
                profile.get("localhostProfile").refuse("the type Localhost needs it");
            }
        }
        Field escalation = context.get("allowPrivilegeEscalation");
        if (context.get("privileged").isTrue() && escalation.isSet() && !escalation.isTrue()) {
            escalation.refuse("it cannot be false in a privileged container");
        }
    }
}
