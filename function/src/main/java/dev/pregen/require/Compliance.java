package dev.pregen.require;

import dev.pregen.config.Requirement;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * How the Namespaces of one cluster meet one requirement.
 *
 * @param met the names of those that have all that it asks for
 */
public record Compliance(Requirement requirement, List<String> met, List<Shortfall> shortfalls) {
    private static final int MOST_LINES = 10;

    /**
     * Why a Namespace does not count as meeting it.
     *
     * @param need what it lacks, or null if the Namespace itself cannot be judged
     */
    public record Shortfall(String namespace, Requirement.@Nullable Need need, String reason) {
        /** All but the Namespace, so that those with one cause can be shown together. */
        public String text() {
            return (need == null ? "cannot be judged" : "no " + need.text()) + ": " + reason;
        }
    }

    public boolean selectsNothing() {
        return met.isEmpty() && shortfalls.isEmpty();
    }

    /** The same, with a reason for each object that is lacking. */
    public Compliance because(BiFunction<String, Requirement.Need, String> reason) {
        return new Compliance(
                requirement,
                met,
                shortfalls.stream()
                        .map(one -> one.need == null
                                ? one
                                : new Shortfall(one.namespace, one.need, reason.apply(one.namespace, one.need)))
                        .toList());
    }

    /** The Namespaces that fall short, by the text of their shortfall. */
    public Map<String, List<String>> byCause() {
        Map<String, List<String>> causes = new LinkedHashMap<>();
        shortfalls.forEach(one ->
                causes.computeIfAbsent(one.text(), text -> new ArrayList<>()).add(one.namespace));
        return causes;
    }

    /** The error, if a Namespace falls short. */
    public Optional<Diagnostic> unmet() {
        if (shortfalls.isEmpty()) {
            return Optional.empty();
        }
        long count = shortfalls.stream().map(Shortfall::namespace).distinct().count();
        List<String> lines = new ArrayList<>();
        byCause()
                .forEach((cause, names) ->
                        lines.add(String.join(", ", names.subList(0, Math.min(MOST_LINES, names.size())))
                                + (names.size() > MOST_LINES ? " and " + (names.size() - MOST_LINES) + " more" : "")
                                + ": " + cause));
        return Optional.of(Diagnostic.of(
                        OutputCode.REQUIREMENT_UNMET,
                        requirement.at(),
                        "requirement " + requirement.name() + " is not met in " + count
                                + (count == 1 ? " Namespace:" : " Namespaces:"),
                        "mend the cause, write the object by hand, or list the Namespace under the requirement's except")
                .listing(lines, MOST_LINES));
    }

    /** Whether the requirement selects nothing here, nor in any other run that it holds for. */
    public boolean isIdleAmong(List<Compliance> all) {
        return selectsNothing()
                && all.stream()
                                .filter(other -> other.selectsNothing()
                                        && other.requirement.name().equals(requirement.name()))
                                .count()
                        >= requirement.runs();
    }

    /** The error for a requirement that {@linkplain #isIdleAmong is idle}. */
    public Diagnostic idle() {
        return Diagnostic.of(
                OutputCode.REQUIREMENT_UNMET,
                requirement.at(),
                "requirement " + requirement.name() + " selects no Namespace"
                        + (requirement.runs() > 1 ? " in any cluster" : ""),
                "check its selector and its except, and that the Namespaces are among the resources");
    }
}
