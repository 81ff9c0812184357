package dev.pregen.jmespath;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.GoDuration;
import dev.pregen.formats.GoTime;
import dev.pregen.yaml.Node;

/** Kyverno's functions on RFC 3339 times. The present is what the user says it is, in UTC. */
enum TimeFunction implements Builtin {
    TIME_ADD(2),
    TIME_AFTER(2),
    TIME_BEFORE(2),
    TIME_BETWEEN(3),
    TIME_DIFF(2),
    TIME_NOW(0),
    TIME_NOW_UTC(0),
    TIME_PARSE(2),
    TIME_SINCE(3),
    TIME_TO_CRON(1),
    TIME_TRUNCATE(2),
    TIME_UTC(1);

    private final int arity;

    TimeFunction(int arity) {
        this.arity = arity;
    }

    @Override
    public int arity() {
        return arity;
    }

    @Override
    public Node apply(Arguments in) {
        return switch (this) {
            case TIME_ADD -> text(time(in, 0).plus(duration(in, 1)));
            case TIME_AFTER -> Node.of(time(in, 0).until(time(in, 1)) < 0);
            case TIME_BEFORE -> Node.of(time(in, 0).until(time(in, 1)) > 0);
            case TIME_BETWEEN ->
                Node.of(Math.min(time(in, 1).until(time(in, 0)), time(in, 0).until(time(in, 2))) > 0);
            case TIME_DIFF -> Node.of(GoDuration.format(time(in, 0).until(time(in, 1))));
            case TIME_NOW, TIME_NOW_UTC -> text(now(in));
            case TIME_PARSE ->
                text(GoTime.isEpoch(in.text(0)) ? GoTime.parseEpoch(in.text(1)) : GoTime.parse(in.text(0), in.text(1)));
            case TIME_SINCE ->
                Node.of(GoDuration.format(byLayout(in, 1).until(in.text(2).isEmpty() ? now(in) : byLayout(in, 2))));
            case TIME_TO_CRON -> Node.of(time(in, 0).toCron());
            case TIME_TRUNCATE -> text(time(in, 0).truncate(duration(in, 1)));
            case TIME_UTC -> text(GoTime.utc(time(in, 0).instant()));
        };
    }

    private static Node text(GoTime time) {
        return Node.of(time.toString());
    }

    private static GoTime time(Arguments in, int i) {
        return GoTime.parse(in.text(i));
    }

    private static GoTime byLayout(Arguments in, int i) {
        return in.text(0).isEmpty() ? time(in, i) : GoTime.parse(in.text(0), in.text(i));
    }

    private static long duration(Arguments in, int i) {
        return GoDuration.parse(in.text(i))
                .orElseThrow(() -> in.invalid(
                        Sensitive.mark(in.get(i)) + " is not a duration",
                        "write it like 1h30m; the largest unit is h"));
    }

    private static GoTime now(Arguments in) {
        return GoTime.utc(in.run()
                .now()
                .orElseThrow(() -> in.refusal(
                        PolicyCode.NEEDS_CLUSTER,
                        "it reads the clock, so the output would change with every run",
                        "fix the time with --now, such as --now 2024-03-01T12:00:00Z")));
    }
}
