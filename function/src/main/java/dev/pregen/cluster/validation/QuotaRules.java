package dev.pregen.cluster.validation;

import dev.pregen.diagnostic.Sensitive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules of a ResourceQuota. */
final class QuotaRules {
    private QuotaRules() {}

    static void spec(Field spec) {
        List<Field> hard = spec.get("hard").entries();
        for (Field entry : hard) {
            ResourceNames.inQuota(entry);
            ResourceNames.amount(entry);
        }
        scopes(spec.get("scopes").items(), hard);
        List<Field> selected = new ArrayList<>();
        for (Field expression :
                spec.get("scopeSelector").get("matchExpressions").items()) {
            Field scope = expression.get("scopeName");
            selected.add(scope);
            boolean named = scope.is("PriorityClass") || scope.is("VolumeAttributesClass");
            if (named || expression.get("operator").is("Exists")) {
                MetadataRules.operands(expression);
            } else {
                expression.get("operator").refuse("this scope has no values, so its operator must be Exists");
            }
        }
        scopes(selected, hard);
    }

    private static void scopes(List<Field> scopes, List<Field> hard) {
        Set<String> seen = new HashSet<>();
        for (Field scope : scopes) {
            String name = scope.text();
            if (!scope.require("name a scope, such as NotTerminating")) {
                continue;
            }
            if (seen.contains(name.startsWith("Not") ? name.substring("Not".length()) : "Not" + name)) {
                scope.refuse("a quota cannot have both a scope and its opposite");
            }
            seen.add(name);
            List<String> tracked = tracked(name);
            for (Field entry : hard) {
                if (ResourceNames.isStandardInQuotas(entry.key()) && !tracked.contains(entry.key())) {
                    entry.refuseKey("the scope " + Sensitive.mark(name) + " covers only " + String.join(", ", tracked)
                            + ": move the rest to another quota");
                }
            }
        }
    }

    private static List<String> tracked(String scope) {
        return switch (scope) {
            case "BestEffort" -> List.of("pods");
            case "VolumeAttributesClass" -> List.of("persistentvolumeclaims", "requests.storage");
            default ->
                List.of("pods", "cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu", "limits.memory");
        };
    }
}
