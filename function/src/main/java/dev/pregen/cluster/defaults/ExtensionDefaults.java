package dev.pregen.cluster.defaults;

import dev.pregen.yaml.Node;
import java.util.Locale;

/** The defaults of the kinds that configure or extend the API server itself. */
final class ExtensionDefaults {
    private static final String SELECTS_ALL = "{matchPolicy: Equivalent, namespaceSelector: {}, objectSelector: {}}";

    private ExtensionDefaults() {}

    static ObjectDraft webhook(ObjectDraft webhook) {
        return webhook.fill(SELECTS_ALL)
                .fill("{failurePolicy: Fail, timeoutSeconds: 10}")
                .fill("rules[]", "scope: '*'")
                .fill("clientConfig.service", "port: 443");
    }

    static ObjectDraft matchResources(ObjectDraft match) {
        return match.fill(SELECTS_ALL)
                .fill("resourceRules[]", "scope: '*'")
                .fill("excludeResourceRules[]", "scope: '*'");
    }

    static ObjectDraft definition(ObjectDraft spec) {
        String kind = spec.tree().text("names", "kind");
        return spec.fill("conversion: {strategy: None}")
                .fill("conversion.webhook.clientConfig.service", "port: 443")
                .edit(
                        "names",
                        names -> names.fillWith("singular", Node.of(kind.toLowerCase(Locale.ROOT)))
                                .fillWith("listKind", Node.of(kind + "List")));
    }

    static ObjectDraft priorityLevel(ObjectDraft spec) {
        return spec.fill("limited", "{nominalConcurrencyShares: 30, lendablePercent: 0}")
                .fill("limited.limitResponse.queuing", "{handSize: 8, queues: 64, queueLengthLimit: 50}")
                .fill("exempt", "{nominalConcurrencyShares: 0, lendablePercent: 0}");
    }

    static ObjectDraft deviceClaim(ObjectDraft spec) {
        return spec.fill("devices: {}")
                .edit("devices.requests[].exactly", ExtensionDefaults::deviceRequest)
                .edit("devices.requests[].firstAvailable[]", ExtensionDefaults::deviceRequest);
    }

    private static ObjectDraft deviceRequest(ObjectDraft written) {
        ObjectDraft request = written.fill("allocationMode: ExactCount");
        return request.fillIf(request.is("allocationMode", "ExactCount"), "count: 1");
    }
}
