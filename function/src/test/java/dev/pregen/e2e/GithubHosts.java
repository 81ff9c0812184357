package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the step of action.yml as GitHub's runner would, in a clone of one commit, and lints the workflows. */
class GithubHosts {
    @TempDir
    Path scratch;

    private SampleRepository repository;
    private Git git;
    private String base;
    private String head = "";
    private String depth = "--depth=1";

    private record Step(Output process, String summary, Map<String, String> outputs) {}

    @BeforeEach
    void commitTheBase() throws IOException {
        repository = SampleRepository.rendered(scratch.resolve("origin"));
        git = Git.init(repository.root());
        base = git.commitAll();
    }

    private static Node action() throws IOException {
        return Yaml.parse(Files.readString(Pregen.ROOT.resolve("action.yml")));
    }

    /** Commits what has changed, and runs the action on it. */
    private Step run(Map<String, String> with) throws IOException {
        head = git.commitAll();
        return runOnHead(with);
    }

    private Step runOnHead(Map<String, String> with) throws IOException {
        Path workspace = scratch.resolve("workspace");
        git.shell().ok("git", "clone", "-q", depth, repository.root().toUri().toString(), workspace.toString());
        Map<String, String> values = new HashMap<>();
        action().mapping("inputs")
                .forEach((name, input) -> values.put(
                        "${{ inputs." + name + " }}",
                        with.getOrDefault(
                                name,
                                input.text("default").replace("${{ github.event.pull_request.base.sha }}", base))));
        values.put("${{ github.event.pull_request.head.sha }}", head);
        values.put(
                "${{ inputs.base != github.event.pull_request.base.sha }}",
                String.valueOf(!base.equals(values.get("${{ inputs.base }}"))));
        Node step = action().list("runs", "steps").get(0);
        assertThat(step.text("run")).doesNotContain("${{");
        Path summary = Files.createFile(scratch.resolve("summary"));
        Path outputs = Files.createFile(scratch.resolve("outputs"));
        Shell shell = git.shell()
                .at(workspace.resolve(values.get(step.text("working-directory"))))
                .with("GITHUB_ACTION_PATH", Pregen.ROOT)
                .with("GITHUB_WORKSPACE", workspace)
                .with("GITHUB_STEP_SUMMARY", summary)
                .with("GITHUB_OUTPUT", outputs)
                .with("RUNNER_TEMP", scratch);
        Mapping environment = step.mapping("env");
        for (String variable : environment.keys()) {
            shell = shell.with(variable, values.get(environment.text(variable)));
        }
        return new Step(
                shell.run("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.text("run")),
                Files.readString(summary),
                Files.readAllLines(outputs).stream()
                        .map(line -> line.split("=", 2))
                        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
    }

    @Test
    void aRenderedChangePassesAndIsSummarized() throws IOException {
        repository.addNamespace("mail");
        repository.ok("render");
        Step step = run(Map.of());
        Shell.succeeded(step.process());
        assertThat(step.process().err()).doesNotContain("::error", "::warning");
        String[] parts = step.summary().split("\n\\*\\*pregen audit: ", -1);
        assertThat(parts[0]).contains("NetworkPolicy", "mail").doesNotContain("shop");
        assertThat(parts[1]).contains("| 2/2 |");
        assertThat(step.outputs())
                .containsOnlyKeys(action().mapping("outputs").keys())
                .containsEntry("changed", "true");
        assertThat(Path.of(step.outputs().get("diff-file"))).hasContent(parts[0]);
    }

    @Test
    void anUnmetRequirementFailsAndIsInTheSummary() throws IOException {
        repository.policySet(
                "resources: [namespaces/]", "out: generated", "require: [{name: quota, has: [ResourceQuota]}]");
        Step step = run(Map.of());
        assertThat(step.process().exit()).isOne();
        assertThat(step.summary()).contains("| `quota` | 0/1 **GAP** |", "    shop");
    }

    @Test
    void anUnrelatedChangeIsNoDifference() throws IOException {
        Folders.write(repository.root().resolve("README.md"), "Tenants\n");
        Step step = run(Map.of());
        Shell.succeeded(step.process());
        assertThat(step.outputs()).containsEntry("changed", "false");
    }

    /** The pull request adds mail, and meanwhile the base branch has got bank. */
    private String diverge() {
        git.shell().ok("git", "switch", "-qc", "topic");
        repository.addNamespace("mail");
        head = git.commitAll();
        git.shell().ok("git", "switch", "-q", "main");
        repository.addNamespace("bank").ok("render");
        return git.commitAll();
    }

    @Test
    void aMergeIsComparedWithTheBranchThatItWasMergedInto() throws IOException {
        diverge();
        git.shell().ok("git", "switch", "-qc", "merge");
        git.shell()
                .ok(
                        "git",
                        "-c",
                        "user.name=test",
                        "-c",
                        "user.email=test@example.com",
                        "merge",
                        "-q",
                        "--no-commit",
                        "--no-ff",
                        "topic");
        git.commitAll();
        assertThat(runOnHead(Map.of("check", "false")).summary().replaceFirst("(?s)pregen audit.*", ""))
                .contains("mail")
                .doesNotContain("bank");
    }

    @Test
    void theHeadOfAPullRequestIsComparedWithWhereItForked() throws IOException {
        base = diverge();
        git.shell().ok("git", "switch", "-q", "topic");
        assertThat(runOnHead(Map.of("check", "false")).summary())
                .contains("mail")
                .doesNotContain("bank");
    }

    @ParameterizedTest
    @ValueSource(strings = {"main", "origin/main"})
    void aBaseThatIsGivenCountsAsItIsAndAFullCloneStaysFull(String given) throws IOException {
        diverge();
        git.shell().ok("git", "switch", "-q", "topic");
        depth = "--single-branch";
        assertThat(runOnHead(Map.of("check", "false", "base", given)).summary()).contains("mail", "bank");
        assertThat(scratch.resolve("workspace/.git/shallow")).doesNotExist();
    }

    @Test
    void staleOutputFailsAndIsStillSummarized() throws IOException {
        repository.addNamespace("mail");
        Step step = run(Map.of("base", ""));
        assertThat(step.process().exit()).isOne();
        assertThat(step.process().err())
                .contains("::error title=pregen out-of-date::", "run pregen render")
                .containsPattern("(?s)::stop-commands::(\\S+)\n.*generated/mail/.*\n::\\1::\n");
        assertThat(step.summary()).contains("mail");
    }

    @Test
    void theCheckCanBeLeftOut() throws IOException {
        repository.addNamespace("mail");
        Step step = run(Map.of("check", "false"));
        Shell.succeeded(step.process());
        assertThat(step.summary()).contains("mail");
    }

    @Test
    void aMistakeIsAnnotatedOnceOnItsLine() throws IOException {
        Examples.replace(repository.root().resolve("policies/network.yaml"), "metadata.name ", "metadata.nam ");
        String policy = repository.read("policies/network.yaml");
        long line = policy.substring(0, policy.indexOf("metadata.nam ")).lines().count();
        Path noisy = scratch.resolve("noisy pregen");
        Folders.write(noisy, "#!/bin/sh\nmkdir \"$0.built\" 2>/dev/null && printf building >&2\nexec pregen \"$@\"\n");
        assertThat(noisy.toFile().setExecutable(true)).isTrue();
        Step step = run(Map.of("working-directory", "namespaces", "pregen", noisy.toString()));
        assertThat(step.process().exit()).isOne();
        assertThat(step.process().err())
                .contains("building", "\n::error file=policies/network.yaml,line=" + line + ",")
                .containsOnlyOnce("::error");
        assertThat(step.outputs()).isEmpty();
    }

    @Test
    void anArgumentIsOneWordAndABaseMayBeABranch() throws IOException {
        git.shell().ok("git", "switch", "-qc", "topic");
        repository.addNamespace("mail");
        repository.ok("render");
        Step step = run(Map.of("args", "--context\n$HOME; *\n", "base", "main"));
        assertThat(step.process().exit()).isOne();
        assertThat(step.process().err())
                .contains("no folder or manifest fits $HOME; * ")
                .doesNotContain("cannot fetch");
    }

    @Test
    void aFlagAndItsValueOnOneLineAreOneErrorWithAHint() throws IOException {
        repository.addNamespace("mail");
        Output process = run(Map.of("args", "--default-namespace shop")).process();
        assertThat(process.exit()).isEqualTo(2);
        assertThat(process.err()).containsOnlyOnce("::error").contains("--flag=value");
    }

    @Test
    void aBaseThatDoesNotExistFails() throws IOException {
        Folders.write(repository.root().resolve("README.md"), "Tenants\n");
        Step step = run(Map.of("base", "--all"));
        assertThat(step.process().exit()).isOne();
        assertThat(step.process().err()).contains("::error title=pregen::cannot fetch the base");
        assertThat(step.outputs()).isEmpty();
    }

    @Test
    void theWorkflowsAndScriptsPassTheirLinters() throws IOException {
        Shell root = Shell.in(Pregen.ROOT);
        root.ok("actionlint");
        root.ok("sh", "-c", "shellcheck -x .ci/* integrations/*/check integrations/*/post-render");

        // actionlint checks the inputs and outputs of an action only where it is local.
        Path folder = repository.root();
        Files.copy(Pregen.ROOT.resolve("action.yml"), folder.resolve("action.yml"));
        String workflow = Pattern.compile("(?ms)^```yaml\n(.*?)^```")
                .matcher(Files.readString(Pregen.ROOT.resolve("docs/ci.md")))
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains("OWNER/pregen@") || block.contains("steps.pregen."))
                .collect(Collectors.joining());
        assertThat(workflow).contains("gh pr comment");
        Folders.write(folder.resolve(".github/workflows/pregen.yml"), workflow.replaceAll("OWNER/pregen@\\S+", "./"));
        root.at(folder).ok("actionlint");
    }
}
