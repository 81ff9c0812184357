package dev.pregen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.approvaltests.Approvals;
import org.approvaltests.approvers.FileApprover;
import org.approvaltests.core.Options;
import org.approvaltests.reporters.Junit5Reporter;
import org.approvaltests.writers.ApprovalTextWriter;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every folder under testdata that has a file "command" is a case. Its README has the format. */
class ApprovalCasesTest {
    private static final Path CASES = Pregen.ROOT.resolve("testdata");

    @TestFactory
    List<DynamicTest> cases(@TempDir Path scratch) throws IOException {
        try (Stream<Path> folders = Files.walk(CASES, 2)) {
            List<DynamicTest> cases = folders.filter(folder -> Files.exists(folder.resolve("command")))
                    .filter(folder -> name(folder).matches(System.getProperty("cases", ".*")))
                    .sorted()
                    .map(folder ->
                            DynamicTest.dynamicTest(name(folder), () -> verify(folder, scratch.resolve(name(folder)))))
                    .toList();
            assertThat(cases).isNotEmpty();
            return cases;
        }
    }

    private static String name(Path folder) {
        return CASES.relativize(folder).toString();
    }

    private static void verify(Path folder, Path copy) throws IOException {
        Folders.copy(folder, copy);
        String transcript = Transcript.of(copy);
        assertThat(transcript).doesNotContain("a bug in pregen");
        Options options = new Options(new Junit5Reporter());
        Approvals.verify(
                new FileApprover(
                        folder.resolve("output.received.txt").toFile(),
                        folder.resolve("output.approved.txt").toFile(),
                        new ApprovalTextWriter(transcript, options),
                        FileApprover::approveTextFile),
                options);
    }
}
