package dev.pregen.classic;

import dev.pregen.classic.match.MatchBlock;
import dev.pregen.krm.KindPattern;
import dev.pregen.krm.Resource;
import dev.pregen.rule.AutogenRule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Rewrites the Pod rules of a ClusterPolicy or Policy for the controllers of Pods, as Kyverno does. */
final class ClassicAutogen {
    static final String ANNOTATION = "pod-policies.kyverno.io/autogen-controllers";
    static final String PREFIX = "autogen-";

    private static final String MERGE = "patchStrategicMerge";
    private static final List<String> BLOCKS = List.of("match", "exclude");
    private static final int LONGEST_NAME = 63;

    private final List<String> controllers;
    private final boolean cronJobs;

    /**
     * A rule to be copied.
     *
     * @param kinds the controllers that it is copied for
     */
    record Copy(Mapping original, List<String> kinds, boolean cronJob) {
        /** The copy, under the name that exceptions know it by. */
        Mapping rule() {
            String name = PREFIX + (cronJob ? "cronjob-" : "") + original.text("name");
            Mapping rule = original.with("name", name.substring(0, Math.min(name.length(), LONGEST_NAME)));
            for (String block : BLOCKS) {
                rule = rule.isSet(block) ? rule.with(block, retargeted(rule.mapping(block))) : rule;
            }
            Mapping mutate = rule.mapping("mutate");
            if (mutate.isSet("foreach")) {
                // Kyverno forgets the order.
                mutate = mutate.with(
                        "foreach",
                        Sequence.of(
                                mutate.list("foreach"),
                                item -> nested(item.mapping().without("order"))));
            }
            return withPaths(rule.with("mutate", nested(mutate))).mapping();
        }

        /** Kyverno patches the template with null in the place of an inner loop. */
        boolean deletesTemplate() {
            return original.list("mutate", "foreach").stream().anyMatch(item -> item.isSet("foreach"));
        }

        private Mapping retargeted(Mapping block) {
            for (String form : List.of("any", "all")) {
                if (!block.list(form).isEmpty()) {
                    return block.with(
                            form,
                            Sequence.of(
                                    block.list(form),
                                    filter -> cronJob || hasPod(filter.list("resources", "kinds"))
                                            ? withKinds(filter.mapping())
                                            : filter));
                }
            }
            return block.list("resources", "kinds").isEmpty() ? block : withKinds(block);
        }

        private Mapping withKinds(Mapping filter) {
            return filter.with(
                    "resources",
                    filter.mapping("resources").with("kinds", Sequence.of(kinds, kind -> Node.of(qualified(kind)))));
        }

        private Mapping nested(Mapping block) {
            if (!(block.find(MERGE) instanceof Mapping patch)) {
                return block;
            }
            Mapping nested = Mapping.of("spec", Mapping.of("template", patch));
            return block.with(MERGE, cronJob ? Mapping.of("spec", Mapping.of("jobTemplate", nested)) : nested);
        }

        private Node withPaths(Node node) {
            if (node instanceof Mapping map) {
                Mapping.Builder moved = Mapping.builder();
                map.forEach((key, value) -> moved.put(withPaths(key), withPaths(value)));
                return moved.build(map.at());
            } else if (node instanceof Sequence list) {
                return list.map(this::withPaths);
            }
            return node instanceof Text text ? new Text(withPaths(text.value()), text.at()) : node;
        }

        private String withPaths(String text) {
            return text.replaceAll(
                    "(request\\.(?:object|oldObject))\\.(spec|metadata)",
                    "$1." + AutogenRule.template(cronJob) + ".$2");
        }
    }

    ClassicAutogen(Resource policy) {
        List<Node> rules = policy.body().list("spec", "rules");
        String named = policy.body().mapping("metadata", "annotations").has(ANNOTATION)
                ? policy.annotation(ANNOTATION)
                : "all";
        // One unsuitable rule turns autogen off for the whole policy. So does a Pod that is only ever written v1/Pod.
        if (rules.stream().anyMatch(ClassicAutogen::isUnsuitable)
                || rules.stream().noneMatch(ClassicAutogen::namesPlainKind)) {
            named = "";
        }
        List<String> listed = Stream.of(named.split(",", -1))
                .filter(kind -> !List.of("", "none", AutogenRule.CRON_JOB).contains(kind))
                .toList();
        List<String> known =
                listed.stream().filter(AutogenRule.CONTROLLERS::contains).toList();
        // A custom kind counts only if no built-in one is listed.
        this.controllers = listed.equals(List.of("all")) ? AutogenRule.CONTROLLERS : known.isEmpty() ? listed : known;
        this.cronJobs = named.contains(AutogenRule.CRON_JOB) || named.contains("all");
    }

    /** The copies that Kyverno makes of a rule. */
    List<Copy> copies(Node rule) {
        List<Node> excluded = kinds(rule, "exclude");
        List<Copy> copies = new ArrayList<>();
        if (!rule.text("name").startsWith(PREFIX)
                && hasPod(kinds(rule, "match"))
                && (excluded.isEmpty() || hasPod(excluded))) {
            if (!controllers.isEmpty()) {
                copies.add(new Copy(rule.mapping(), controllers, false));
            }
            if (cronJobs) {
                copies.add(new Copy(rule.mapping(), List.of(AutogenRule.CRON_JOB), true));
            }
        }
        return copies;
    }

    static List<Node> kinds(Node rule, String block) {
        return MatchBlock.descriptions(rule.find(block)).stream()
                .flatMap(resources -> resources.list("kinds").stream())
                .toList();
    }

    private static boolean isUnsuitable(Node rule) {
        Mapping mutate = rule.mapping("mutate");
        return !rule.mapping("generate").isEmpty()
                || Stream.concat(Stream.of(mutate), mutate.list("foreach").stream())
                        .anyMatch(block -> !block.text("patchesJson6902").isEmpty())
                || BLOCKS.stream()
                        .flatMap(block -> MatchBlock.descriptions(rule.find(block)).stream())
                        .anyMatch(ClassicAutogen::barsAutogen);
    }

    private static boolean barsAutogen(Mapping resources) {
        List<Node> kinds = resources.list("kinds");
        return !resources.text("name").isEmpty()
                || !resources.list("names").isEmpty()
                || resources.isSet("selector")
                || resources.isSet("annotations")
                || (kinds.size() > 1 && hasPod(kinds));
    }

    private static boolean namesPlainKind(Node rule) {
        return BLOCKS.stream()
                .flatMap(block -> kinds(rule, block).stream())
                .map(Node::text)
                .anyMatch(kind -> kind.equals("Pod") || isController(kind));
    }

    private static boolean isController(String kind) {
        return AutogenRule.CONTROLLERS.contains(kind) || kind.equals(AutogenRule.CRON_JOB);
    }

    private static String qualified(String kind) {
        String group = AutogenRule.groupOf(kind);
        return isController(kind) ? (group.isEmpty() ? "" : group + "/") + "v1/" + kind : kind;
    }

    private static boolean hasPod(List<Node> kinds) {
        return kinds.stream()
                .anyMatch(kind -> KindPattern.parse(kind.text()).kind().equals("Pod"));
    }
}
