package dev.pregen.host.function;

import dev.pregen.config.Option;
import dev.pregen.config.PolicyKinds;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Previous;
import dev.pregen.pipeline.Inputs;
import dev.pregen.rule.Requester;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The inputs of a package that is rendered in place. The host mounts nothing, so a PolicySet's paths select items. */
final class PackageInputs {
    private final List<Resource> items;
    private final PackageOutput output;
    private final String base;

    PackageInputs(ResourceList list, List<Resource> items, PackageOutput output) {
        this.items = items;
        this.output = output;
        this.base = PackageOutput.base(list);
    }

    Inputs select(PolicySet config, Previous previous) {
        List<Resource> policies = new ArrayList<>(config.inline());
        policies.addAll(under(config.policies()));
        List<Resource> context = new ArrayList<>(under(config.context()));
        List<Resource> resources = new ArrayList<>(config.resources().isEmpty() ? items : under(config.resources()));
        resources.removeAll(new HashSet<>(context));
        if (policies.stream().anyMatch(PolicyKinds::isPolicy)) {
            resources.removeIf(this::isPolicyOfSubpackage);
        }
        Optional<Requester> requester = Optional.empty();
        if (config.options().has(Option.USER_INFO)) {
            requester = Optional.of(Requester.of(
                    under(List.of(Node.of(config.options().text(Option.USER_INFO))))
                            .get(0)
                            .body()));
        }

        return new Inputs(
                config.name(), config.options(), resources, context, policies, requester, Optional.of(previous));
    }

    /** Such a policy configures the subpackage's own step and is never applied, so it may share a name with one here. */
    private boolean isPolicyOfSubpackage(Resource item) {
        return PolicyKinds.isPolicy(item)
                && item.isLocalConfig()
                && !output.pathOf(item.body()).equals(HostKeys.path(item.body()));
    }

    private List<Resource> under(List<Text> paths) {
        Set<Resource> selected = new LinkedHashSet<>();
        for (Text written : paths) {
            String path = normalized(written);
            List<Resource> found = items.stream()
                    .filter(item -> path.isEmpty() || (output.pathOf(item.body()) + "/").startsWith(path + "/"))
                    .toList();
            if (found.isEmpty()) {
                throw new Problem(
                        InputCode.CANNOT_READ,
                        written.at(),
                        "the package has no resource under " + written.value(),
                        "paths start at the root of the package; a selector in the Kptfile may hide the files");
            }
            selected.addAll(found);
        }
        return List.copyOf(selected);
    }

    private String normalized(Text written) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (base + written.value()).split("/", -1)) {
            if (written.value().startsWith("/") || (part.equals("..") && parts.pollLast() == null)) {
                throw new Problem(
                        InputCode.PATH_LEADS_OUT,
                        written.at(),
                        written.value() + " leads out of the package",
                        "move it inside");
            }
            if (!part.isEmpty() && !part.equals(".") && !part.equals("..")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }
}
