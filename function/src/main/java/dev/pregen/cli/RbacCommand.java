package dev.pregen.cli;

import dev.pregen.check.Result;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.pipeline.Run;
import dev.pregen.report.rbac.AccessCheck;
import dev.pregen.report.rbac.AccessReport;
import dev.pregen.report.rbac.Account;
import dev.pregen.report.rbac.ApplyMode;
import dev.pregen.report.rbac.Grants;
import dev.pregen.report.rbac.KyvernoCheck;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "rbac",
        description =
                "Print the least ClusterRole that can apply and prune the generated objects, or check an account.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  pregen rbac --service-account ci/deployer",
            "  pregen rbac --service-account ci/deployer --check --context rbac.yaml",
            "  pregen rbac --for kyverno",
            "  pregen rbac --for kyverno --check --context kyverno-roles.yaml",
        })
final class RbacCommand implements Subcommand {
    enum Holder {
        APPLIER,
        KYVERNO
    }

    @Mixin
    InputFlags inputs = new InputFlags();

    @CommandLine.Option(
            names = "--service-account",
            paramLabel = "NS/NAME",
            order = 5,
            description = "Add a binding for this account, or check it.")
    @Nullable
    String serviceAccount;

    @CommandLine.Option(
            names = "--check",
            order = 6,
            description =
                    "Check the account, or Kyverno, against the roles and bindings among the inputs. Exit 1 unless all is allowed.")
    boolean check;

    @CommandLine.Option(
            names = "--for",
            paramLabel = "WHOM",
            order = 8,
            description = "applier (default), or kyverno: what its controllers lack to run these policies.")
    Holder holder = Holder.APPLIER;

    @Mixin
    FormatFlag format = new FormatFlag();

    @Override
    public boolean printsJson() {
        return format.isJson();
    }

    @Override
    public Optional<String> misuse() {
        if (holder == Holder.KYVERNO && (inputs.options.isOn(Option.SERVER_SIDE) || serviceAccount != null)) {
            return Optional.of("--for kyverno takes neither --server-side nor --service-account");
        } else if (serviceAccount != null && Account.parse(serviceAccount).isEmpty()) {
            return Optional.of("--service-account takes NAMESPACE/NAME, such as ci/deployer");
        }
        return check && holder == Holder.APPLIER && serviceAccount == null
                ? Optional.of("--check needs --service-account, or --for kyverno")
                : inputs.misuse();
    }

    @Override
    public int run(ProcessContext process) throws IOException {
        Run run = inputs.run(holder == Holder.KYVERNO, process);
        Problem.throwIfAnyError(run.diagnostics());
        AccessReport report = report(run.result());
        List<Diagnostic> messages = run.diagnosticsWith(report.remarks());
        // A role that may be incomplete must not be applied, but people can still read the verdicts of a check.
        if (!check || format.isJson()) {
            Problem.throwIfAnyError(messages);
        }
        format.print(report, process);
        Problem.throwIfAnyError(messages);
        process.tell(messages);
        return report.passed() ? Main.DONE : Main.FAILED;
    }

    private AccessReport report(Result run) {
        if (holder == Holder.KYVERNO) {
            return check ? new KyvernoCheck(run) : Grants.forKyverno(run);
        }
        ApplyMode mode = run.options().isOn(Option.SERVER_SIDE) ? ApplyMode.SERVER_SIDE : ApplyMode.CLIENT_SIDE;
        Optional<Account> account = Optional.ofNullable(serviceAccount).flatMap(Account::parse);
        return check ? new AccessCheck(run, account.orElseThrow(), mode) : Grants.forApplier(run, mode, account);
    }
}
