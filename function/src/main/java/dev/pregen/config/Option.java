package dev.pregen.config;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.Names;
import dev.pregen.yaml.Position;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** An option. Each is a flag, a PolicySet option, a ConfigMap key and an Argo CD parameter. */
public enum Option {
    ONLY_GENERATED("onlyGenerated", Type.SWITCH, "false", "Print only the generated resources, without the inputs."),
    GENERATE_EXISTING(
            "generateExisting",
            Type.SWITCH,
            "true",
            "Also apply a new rule to existing Namespaces and other triggers, unless its policy says not to."),
    REFRESH("refresh", Type.SWITCH, "false", "Also rewrite and recreate the targets that are not synchronized."),
    MAX_DELETIONS("maxDeletions", Type.COUNT, "", "Refuse a run that would delete more resources than this."),
    KUSTOMIZATION("kustomization", Type.SWITCH, "false", "Keep a kustomization.yaml that lists the generated files."),
    APPLIER(
            "applier",
            Type.WORD,
            "none",
            "Mark unsynchronized targets so that this applier leaves them alone.",
            "none",
            "argocd",
            "flux",
            "kpt"),
    SERVER_SIDE(
            "serverSide", Type.SWITCH, "false", "The output is applied server-side. With applier flux it always is."),
    PLAINTEXT_SECRETS(
            "plaintextSecrets",
            Type.WORD,
            "stop",
            "What to do when a Secret's value would be written in plain text. deny also covers output that is only printed.",
            "stop",
            "deny",
            "warn",
            "allow"),
    DEFAULT_NAMESPACE(
            "defaultNamespace", Type.NAMESPACE, "default", "The namespace of namespaced inputs that name none."),
    RESOURCE_FILTERS(
            "resourceFilters",
            Type.FILTERS,
            "",
            "Resources that never trigger, as [kind,namespace,name] groups. Replaces Kyverno's stock filters."),
    USER_INFO("userInfo", Type.FILE, "", "A Kyverno UserInfo file that names who creates the triggers."),
    NOW("now", Type.TIME, "", "The time that clock functions give, in RFC 3339."),
    RESCAN_VALUES("rescanValues", Type.SWITCH, "false", "Evaluate {{ }} inside inserted values too, as Kyverno does."),
    STRICT("strict", Type.SWITCH, "true", "Stop at every warning that is not allowed."),
    ALLOW("allow", Type.CODES, "", "Accept these warnings: CODE:SUBJECT or CODE, separated by commas."),
    PRUNE_ORPHANS(
            "pruneOrphans",
            Type.SWITCH,
            "false",
            "Delete the orphans: generated resources that no rule gives any more."),
    BUILD("build", Type.SWITCH, "true", "Build folders that have a kustomization or a chart, with kustomize or Helm."),
    BUILD_TIMEOUT("buildTimeout", Type.COUNT, "120", "Stop a kustomize or Helm build after this many seconds."),
    OFFLINE("offline", Type.SWITCH, "false", "Fetch nothing: build each folder without its remote parts."),
    KUBE_VERSION("kubeVersion", Type.VERSION, "1.34.3", "The Kubernetes version that Helm builds a chart for."),
    CLUSTER("cluster", Type.NAME, "", "Take only this cluster of the PolicySet."),
    IMPLIED_NAMESPACES(
            "impliedNamespaces",
            Type.SWITCH,
            "false",
            "Also generate for the Namespaces that an Argo CD Application or a HelmRelease creates."),
    VALIDATE(
            "validate",
            Type.WORD,
            "error",
            "What to do about a generated resource that an API server would refuse.",
            "error",
            "warn",
            "off"),
    MUTATE_TARGETS(
            "mutateTargets", Type.SWITCH, "true", "Run mutate rules on generated resources too, not only on triggers."),
    LIVE("live", Type.RULES, "", "Leave these rules or policies to a Kyverno in the cluster, separated by commas.");

    /** The form of an option's value. */
    public enum Type {
        SWITCH,
        COUNT,
        WORD,
        NAMESPACE,
        FILTERS,
        FILE,
        TIME,
        VERSION,
        NAME,
        CODES,
        RULES;

        /** Whether a value is a list, to which each further value adds. */
        public boolean isList() {
            return this == CODES || this == RULES;
        }
    }

    private final String key;
    private final Type type;
    private final String fallback;
    private final String description;
    private final String words;

    Option(String key, Type type, String fallback, String description, String... words) {
        this.key = key;
        this.type = type;
        this.fallback = fallback;
        this.description = description;
        this.words = String.join(" ", words);
    }

    /** Throws a {@link Problem} if there is no such option. */
    public static Option named(String key, Position at) {
        for (Option option : values()) {
            if (option.key.equals(key)) {
                return option;
            }
        }
        throw new Problem(
                InputCode.INVALID_CONFIG,
                at,
                "there is no option \"" + key + "\"",
                Spelling.hint(key, Stream.of(values()).map(Option::key).toList()));
    }

    /** The name in a PolicySet, a ConfigMap and Argo CD's parameters. */
    public String key() {
        return key;
    }

    public String flag() {
        return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Type type() {
        return type;
    }

    /** The value when none is given, or "". */
    public String fallback() {
        return fallback;
    }

    public String description() {
        return description;
    }

    /** Whether the option has an effect only on a run with previous output. */
    public boolean usesPreviousOutput() {
        return this == GENERATE_EXISTING || needsPreviousOutput();
    }

    /** Whether the option asks for something that a run without previous output cannot do. */
    public boolean needsPreviousOutput() {
        return this == REFRESH || this == MAX_DELETIONS || this == KUSTOMIZATION || this == PRUNE_ORPHANS;
    }

    /** Whether it is a switch that is on unless the user turns it off. */
    public boolean isOnByDefault() {
        return fallback.equals("true");
    }

    /** The flag that turns a switch off. */
    public String negatedFlag() {
        return "--no-" + flag().substring("--".length());
    }

    /** The values of a {@link Type#WORD}. */
    public List<String> words() {
        return words.isEmpty() ? List.of() : List.of(words.split(" ", -1));
    }

    /** What to write instead, if the value is not valid. */
    public Optional<String> check(String value) {
        String hint = switch (type) {
            case SWITCH -> value.equals("true") || value.equals("false") ? "" : "use true or false";
            case COUNT -> value.matches("\\d{1,9}") ? "" : "use a whole number, 0 or more";
            case WORD -> words().contains(value) ? "" : Spelling.hint(value, words());
            case NAMESPACE -> Names.checkNamespace(value).orElse("");
            case FILTERS ->
                ResourceFilters.parse(value).isPresent()
                        ? ""
                        : "use groups such as [Event,*,*][*,kube-system,*], or [] for none";
            case FILE -> value.isEmpty() ? "name a file" : "";
            case NAME -> value.isEmpty() ? "give a name" : "";
            case VERSION -> value.matches("v?\\d+\\.\\d+(\\.\\d+[-+\\w.]*)?") ? "" : "use a version such as 1.34.3";
            case RULES -> "";
            case CODES ->
                items(value).stream().anyMatch(entry -> entry.startsWith(":") || entry.endsWith(":"))
                        ? "write each entry as CODE:SUBJECT, or as CODE for all its cases"
                        : "";
            case TIME -> isTime(value) ? "" : "use a time such as 2030-01-31T12:00:00Z";
        };
        return hint.isEmpty() ? Optional.empty() : Optional.of(hint);
    }

    /** The items of a list's value. */
    static List<String> items(String value) {
        return value.isBlank()
                ? List.of()
                : Stream.of(value.split(",", -1))
                        .map(String::strip)
                        .filter(item -> !item.isEmpty())
                        .toList();
    }

    private static boolean isTime(String value) {
        try {
            return OffsetDateTime.parse(value).getYear() <= 9999;
        } catch (DateTimeException malformed) {
            return false;
        }
    }
}
