package dev.pregen.report.rbac;

import dev.pregen.krm.ResourceId;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Sequence;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an account needs for one object or rule, and is not known to hold. */
record AccessGaps(List<Gap> gaps) {
    /**
     * One permission.
     *
     * @param why what the permission is for, if the verb does not say
     * @param absent the roles that might grant it, and that the inputs lack; none if it is surely refused
     */
    record Gap(Permission permission, String why, Set<ResourceId> absent) {}

    boolean refused() {
        return gaps.stream().anyMatch(gap -> gap.absent().isEmpty());
    }

    String verdict() {
        return refused() ? "refused" : "undecided";
    }

    /** Counts the verdicts on so many subjects, of which these have gaps. */
    static String tally(int subjects, Collection<AccessGaps> open) {
        long refused = open.stream().filter(AccessGaps::refused).count();
        return (subjects - open.size()) + " allowed, " + refused + " refused, " + (open.size() - refused)
                + " undecided";
    }

    /** The rules to add. Only bind is limited to names: without them it would allow binding any role. */
    List<Mapping> missing() {
        return Rbac.rules(gaps.stream()
                .map(Gap::permission)
                .map(each -> each.verb().equals("bind") ? each : each.unnamed())
                .toList());
    }

    List<String> reasons() {
        List<String> absent = gaps.stream()
                .flatMap(gap -> gap.absent().stream())
                .distinct()
                .sorted()
                .map(ResourceId::toString)
                .toList();
        return Stream.concat(
                        gaps.stream()
                                .map(Gap::why)
                                .filter(why -> !why.isEmpty())
                                .distinct(),
                        absent.isEmpty()
                                ? Stream.empty()
                                : Stream.of("it depends on " + Phrases.some(absent) + ", whose rules the inputs lack"))
                .toList();
    }

    /** A paragraph of a report. */
    String text(String subject, Ansi ansi) {
        StringBuilder out =
                new StringBuilder(ansi.line(refused() ? Ansi.Tone.BAD : Ansi.Tone.NOTABLE, verdict() + ": " + subject));
        reasons().forEach(reason -> out.append(ansi.line(Ansi.Tone.NORMAL, "  " + reason)));
        missing().forEach(rule -> out.append(ansi.line(Ansi.Tone.NORMAL, "  missing rule: " + flow(rule))));
        return out.append('\n').toString();
    }

    /** A rule on one line, ready to paste. */
    private static String flow(Mapping rule) {
        StringJoiner fields = new StringJoiner(", ", "{", "}");
        rule.forEach((key, values) -> fields.add(
                key + ": " + values.list().stream().map(Json::write).collect(Collectors.joining(", ", "[", "]"))));
        return fields.toString();
    }

    /** The fields that name the subject, followed by the verdict. */
    Mapping json(Mapping subject) {
        return subject.with("verdict", verdict())
                .with("reasons", Sequence.ofTexts(reasons()))
                .with("missing", Sequence.of(missing()));
    }
}
