package dev.pregen.host.function;

import dev.pregen.config.Option;
import dev.pregen.config.PolicyKinds;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Previous;
import dev.pregen.pipeline.Inputs;
import dev.pregen.rule.Requester;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The inputs of a package that is rendered in place. The host mounts nothing, so a PolicySet's paths select items. */
final class PackageInputs {
    private final List<Node> all;
    private final List<Resource> items;
    private final List<Resource> kptFiles;
    private final PackagePaths paths;

    PackageInputs(ResourceList list, ItemResources items) {
        this.all = list.items();
        this.items = items.resources();
        this.kptFiles = items.context();
        this.paths = list.paths();
    }

    Inputs select(PolicySet config, Previous previous) {
        List<Resource> policies = new ArrayList<>();
        config.inline().forEach(policy -> policies.add(config.variables().applyTo(policy)));
        policies.addAll(under(config.policies()));
        List<Resource> context = new ArrayList<>(under(config.context()));
        List<Resource> resources = new ArrayList<>(config.resources().isEmpty() ? items : under(config.resources()));
        resources.removeAll(new HashSet<>(context));
        context.addAll(kptFiles);
        if (policies.stream().anyMatch(PolicyKinds::isPolicy)) {
            resources.removeIf(this::isPolicyOfSubpackage);
        }
        Optional<Requester> requester = Optional.empty();
        if (config.options().has(Option.USER_INFO)) {
            requester =
                    Optional.of(Requester.of(userInfo(Node.of(config.options().text(Option.USER_INFO)))));
        }

        return new Inputs(
                config.name(), config.options(), resources, context, policies, requester, Optional.of(previous));
    }

    /** The Kyverno CLI's UserInfo is no resource, so it is looked for among all items. */
    private Mapping userInfo(Text written) {
        String path = normalized(written);
        Mapping item = all.stream()
                .filter(candidate -> isUnder(path, candidate))
                .findFirst()
                .orElseThrow(() -> nothingUnder(written))
                .mapping();
        item.repeatedKey().ifPresent(repeat -> {
            throw repeat;
        });
        return item;
    }

    private static Problem nothingUnder(Text written) {
        return new Problem(
                InputCode.CANNOT_READ,
                written.at(),
                "the package has no resource under " + written.value(),
                "paths start at the root of the package; a selector in the Kptfile may hide the files");
    }

    /** Such a policy configures the subpackage's own step and is never applied, so it may share a name with one here. */
    private boolean isPolicyOfSubpackage(Resource item) {
        return PolicyKinds.isPolicy(item) && item.isLocalConfig() && paths.isInSubpackage(item.body());
    }

    private List<Resource> under(List<Text> named) {
        Set<Resource> selected = new LinkedHashSet<>();
        for (Text written : named) {
            String path = normalized(written);
            if (all.stream().noneMatch(item -> isUnder(path, item))) {
                throw nothingUnder(written);
            }
            items.stream().filter(item -> isUnder(path, item.body())).forEach(selected::add);
        }
        return List.copyOf(selected);
    }

    private boolean isUnder(String path, Node item) {
        return path.isEmpty() || (paths.of(item) + "/").startsWith(path + "/");
    }

    private String normalized(Text written) {
        return PackagePaths.resolve(paths.base(), written.value())
                .orElseThrow(() -> new Problem(
                        InputCode.PATH_LEADS_OUT,
                        written.at(),
                        written.value() + " leads out of the package",
                        "move it inside: in a package, pregen reads only what the host sends, and no mounted file"));
    }
}
