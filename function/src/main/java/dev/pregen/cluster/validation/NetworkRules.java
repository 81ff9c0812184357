package dev.pregen.cluster.validation;

import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Text;
import java.util.List;
import java.util.Optional;

/** The rules of a NetworkPolicy, and of ports. */
final class NetworkRules {
    static final int LAST_PORT = 65_535;

    private NetworkRules() {}

    static void spec(Field spec) {
        List<Field> types = spec.get("policyTypes").items();
        for (Field type : types) {
            type.oneOf(List.of("Ingress", "Egress"));
        }
        if (types.size() > 2) {
            spec.get("policyTypes").refuse("list Ingress and Egress at most once each");
        }
    }

    static void numberOrName(Field port) {
        port.between(1, LAST_PORT);
        if (port.node() instanceof Text) {
            port.match(Syntax.PORT_NAME);
        }
    }

    static void port(Field port) {
        if (port.get("protocol").isSet()) {
            port.get("protocol").require("use one of: SCTP, TCP, UDP");
        }
        Field first = port.get("port");
        numberOrName(first);
        if (first.node() instanceof Int number) {
            port.get("endPort").between(number.value(), LAST_PORT);
        } else if (!first.isUndecided()) {
            port.get("endPort").forbid("a range needs a number in port");
        }
    }

    static void peer(Field peer) {
        List<Field> given = peer.setAmong("ipBlock", "podSelector", "namespaceSelector");
        if (given.isEmpty()) {
            peer.refuse("selects no peer in " + peer.path(), "give podSelector, namespaceSelector or ipBlock");
        } else if (given.size() > 1 && peer.get("ipBlock").isSet()) {
            given.get(1).forbid("an ipBlock stands alone: make the selector another item of the list");
        }
    }

    static void block(Field block) {
        block.get("cidr").match(Syntax.CIDR);
        for (Field except : block.get("except").items()) {
            except.match(Syntax.CIDR);
            Optional<Network> whole = Network.parse(block.get("cidr").text());
            Optional<Network> part = Network.parse(except.text());
            // Go compares an IPv4 address that is written as IPv6 by its IPv4 part.
            if (whole.isPresent()
                    && part.isPresent()
                    && !(except.text().contains(":") && except.text().contains("."))
                    && (!whole.get().contains(part.get()) || part.get().contains(whole.get()))) {
                except.refuse("it must be a smaller range within cidr");
            }
        }
    }
}
