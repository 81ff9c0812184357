package dev.pregen.diagnostic;

import com.google.errorprone.annotations.Immutable;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What kind of message a diagnostic is. Users write the id in their configuration, so a constant is never renamed. */
public sealed interface Code permits InputCode, PolicyCode, TargetCode, MutationCode, OutputCode, HostCode, ReportCode {
    /**
     * What the documentation says of a code.
     *
     * @param severity that of its messages, unless an option changes it
     */
    @Immutable
    record Entry(Severity severity, String meaning) {}

    String name();

    Entry entry();

    /** What allowing its warning does, as the start of a hint. */
    default String acceptance() {
        return "if this is what you want";
    }

    /** The form that users see, such as {@code source-deleted}. */
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static List<Code> all() {
        return Stream.of(
                        InputCode.values(),
                        PolicyCode.values(),
                        TargetCode.values(),
                        MutationCode.values(),
                        OutputCode.values(),
                        HostCode.values(),
                        ReportCode.values())
                .<Code>flatMap(Stream::of)
                .toList();
    }
}
