package dev.pregen.config;

import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.diagnostic.Severity;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Decides which warnings stop a run: all of them, less those that the options accept. */
public final class Strictness {
    private static final int MOST_ENTRIES = 3;

    private static final Set<Code> OF_VALIDATION = Set.of(
            TargetCode.INVALID_TARGET,
            TargetCode.MISSPELT_TARGET_FIELD,
            TargetCode.UNKNOWN_TARGET_FIELD,
            TargetCode.UNKNOWN_TARGET_KIND,
            TargetCode.UNKNOWN_TARGET_VERSION,
            TargetCode.IMMUTABLE_FIELD);

    /** These ask the user to look at a change, and a preview is where to look. */
    private static final Set<Code> OF_CHANGES = Set.of(
            OutputCode.RULE_EMPTIED, OutputCode.ORPHANED, OutputCode.NAMESPACE_STAYS, TargetCode.IMMUTABLE_FIELD);

    private final Options options;
    private final List<Allowance> allowed = new ArrayList<>();

    Strictness(Options options) {
        this.options = options;
        for (String entry : options.list(Option.ALLOW)) {
            allowed.add(Allowance.of(entry));
        }
    }

    /** The diagnostics with their final severity. */
    public List<Diagnostic> judge(List<Diagnostic> diagnostics) {
        List<Diagnostic> judged = new ArrayList<>(diagnostics.size());
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.severity() != Severity.WARNING) {
                judged.add(diagnostic);
                continue;
            }
            List<Diagnostic> accepted = new ArrayList<>();
            List<Diagnostic> open = new ArrayList<>();
            for (Diagnostic one : cases(diagnostic)) {
                (accepts(one) ? accepted : open).add(one);
            }
            if (!accepted.isEmpty()) {
                judged.add(joined(accepted).as(Severity.NOTICE).withHint(""));
            }
            if (!open.isEmpty()) {
                judged.add(judgeOpen(joined(open), open));
            }
        }
        return Collections.unmodifiableList(judged);
    }

    /** Whether an entry of option allow fits the message. */
    public boolean accepts(Diagnostic message) {
        return allowed.stream().anyMatch(entry -> entry.fits(message));
    }

    private Diagnostic judgeOpen(Diagnostic warning, List<Diagnostic> cases) {
        if (!options.isOn(Option.STRICT) || isAskedFor(warning.code())) {
            return warning;
        }
        boolean stops = !options.preview() || !OF_CHANGES.contains(warning.code());
        String accept = warning.code().acceptance() + ", " + howToAccept(entries(cases), stops);
        return warning.as(stops ? Severity.ERROR : Severity.WARNING)
                .withHint(
                        warning.hint().isEmpty()
                                ? accept
                                : warning.hint() + (warning.hint().endsWith("?") ? " Or, " : "; ") + accept);
    }

    /** Whether the user set the option for this kind of fault to warn. */
    private boolean isAskedFor(Code code) {
        return code == TargetCode.PLAINTEXT_SECRET
                ? options.text(Option.PLAINTEXT_SECRETS).equals("warn")
                : OF_VALIDATION.contains(code) && options.text(Option.VALIDATE).equals("warn");
    }

    private String howToAccept(String entries, boolean thisCommand) {
        if (options.barePolicy()) {
            return "add " + entries + " to the policy's annotation " + PolicySet.ALLOW_ANNOTATION;
        }
        String word = entries.matches("[\\w:/.,@=+-]*") ? entries : "'" + entries.replace("'", "'\\''") + "'";
        return (thisCommand ? "pass" : "render with") + " --allow " + word + " (option allow)";
    }

    /** An entry for each case if they are few, and otherwise the narrowest one that fits them all. */
    private static String entries(List<Diagnostic> cases) {
        Diagnostic first = cases.get(0);
        List<String> narrowest = cases.stream()
                .map(one -> Allowance.names(one).stream().findFirst().orElse(""))
                .distinct()
                .toList();
        List<String> shared = new ArrayList<>(Allowance.names(first));
        cases.forEach(one -> shared.retainAll(Allowance.names(one)));
        List<String> names = narrowest.size() <= MOST_ENTRIES
                ? narrowest
                : List.of(shared.isEmpty() ? ofOneKind(narrowest) : shared.get(0));
        return names.stream().map(name -> Allowance.of(first, name).toString()).collect(Collectors.joining(","));
    }

    /** A pattern for objects that are all of one kind, or else "". */
    private static String ofOneKind(List<String> names) {
        String kind = names.get(0).replaceFirst("/.*", "/");
        return kind.matches("[A-Z]\\w+/") && names.stream().allMatch(name -> name.startsWith(kind)) ? kind + "*" : "";
    }

    /** A notice for each entry of option allow that fits none of a run's messages. */
    public List<Diagnostic> unused(List<Diagnostic> diagnostics) {
        List<Diagnostic> notices = new ArrayList<>();
        for (Allowance entry : allowed) {
            // Only an audit gives not-judged.
            if (!entry.code().equals(ReportCode.NOT_JUDGED.id())
                    && diagnostics.stream().flatMap(all -> cases(all).stream()).noneMatch(entry::fits)) {
                notices.add(Diagnostic.of(
                        HostCode.UNUSED_ALLOW,
                        Position.NONE,
                        "option allow has " + entry + ", which fits no message of this run",
                        Spelling.nearest(
                                        entry.code(),
                                        Code.all().stream().map(Code::id).toList())
                                .filter(near -> !near.equals(entry.code()))
                                .map(near -> "did you mean " + near + "?")
                                .orElse("remove it, so that it cannot hide a later mistake")));
            }
        }
        return notices;
    }

    /** A message that stands for several triggers, taken apart. */
    private static List<Diagnostic> cases(Diagnostic group) {
        List<Diagnostic> cases = new ArrayList<>(List.of(group.with(List.of())));
        cases.addAll(group.others());
        return cases;
    }

    private static Diagnostic joined(List<Diagnostic> cases) {
        return cases.get(0).with(List.copyOf(cases.subList(1, cases.size())));
    }
}
