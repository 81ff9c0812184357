package dev.pregen.cluster.validation;

import java.util.List;

/** The rules of an Ingress. */
final class IngressRules {
    private IngressRules() {}

    static void ingress(Field ingress) {
        Field spec = ingress.get("spec");
        if (!spec.get("defaultBackend").isSet()) {
            spec.get("rules").require("an Ingress needs rules or a defaultBackend");
        }
        Field className = spec.get("ingressClassName");
        if (className.isSet()) {
            className.match(Syntax.DNS_NAME);
            Field annotation = ingress.get("metadata").get("annotations").get("kubernetes.io/ingress.class");
            if (annotation.isSet() && !annotation.is(className.text())) {
                annotation.refuse("it must be the same as spec.ingressClassName");
            }
        }
    }

    static void rule(Field rule) {
        Field host = rule.get("host");
        if (Syntax.IP.fits(host.text())) {
            host.refuse("write a DNS name, not an IP address");
        } else {
            host.matchIfGiven(Syntax.HOST);
        }
    }

    static void tls(Field tls) {
        tls.get("secretName").matchIfGiven(Syntax.DNS_NAME);
        for (Field host : tls.get("hosts").items()) {
            host.match(Syntax.HOST);
        }
    }

    static void path(Field entry) {
        Field path = entry.get("path");
        String text = path.text();
        boolean literal = !entry.get("pathType").is("ImplementationSpecific");
        if (!text.startsWith("/") && (literal || !text.isEmpty())) {
            path.refuse("a path starts with /");
        } else if (literal
                && (text.endsWith("/.")
                        || text.endsWith("/..")
                        || List.of("//", "/./", "/../", "%2f", "%2F").stream().anyMatch(text::contains))) {
            path.refuse("a path has no empty part, no . or .. as a part, and no %2F");
        }
    }

    static void backend(Field backend) {
        backend.exactlyOne("service", "resource");
        if (backend.get("resource").isSet()) {
            backend.get("resource").get("apiGroup").matchIfGiven(Syntax.DNS_NAME);
            backend.get("resource").get("kind").match(Syntax.PATH_SEGMENT);
            backend.get("resource").get("name").match(Syntax.PATH_SEGMENT);
        }
        Field service = backend.get("service");
        if (!service.isSet()) {
            return;
        }
        service.get("name").match(Syntax.DNS_LABEL);
        Field port = service.get("port");
        port.get("name").matchIfGiven(Syntax.PORT_NAME);
        port.get("number").between(0, NetworkRules.LAST_PORT);
        if (port.get("name").isEmpty() == (port.get("number").number() == 0)) {
            port.refuse("give the port either a name or a number");
        }
    }
}
