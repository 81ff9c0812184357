package dev.pregen.cli;

import dev.pregen.host.folder.FileRender;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.pipeline.Run;
import dev.pregen.report.rbac.AccessCheck;
import dev.pregen.report.rbac.Account;
import dev.pregen.report.rbac.ApplyMode;
import dev.pregen.report.rbac.Grants;
import java.io.IOException;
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
            "  pregen rbac --config pregen.yaml --service-account ci/deployer",
            "  pregen rbac --config pregen.yaml --service-account ci/deployer --check --context rbac.yaml",
            "  pregen rbac namespaces/ --policy policies/ --for kyverno",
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
                    "Judge the account by the RBAC among the resources and context. Exit 1 unless all is allowed.")
    boolean check;

    @CommandLine.Option(
            names = "--server-side",
            order = 7,
            description = "For server-side apply. Default: client-side, which also needs get.")
    boolean serverSide;

    @CommandLine.Option(
            names = "--for",
            paramLabel = "WHOM",
            order = 8,
            description = "applier (default), or kyverno: what its controllers lack to run these policies.")
    Holder holder = Holder.APPLIER;

    @Mixin
    FormatFlag format = new FormatFlag();

    @Override
    public Optional<String> misuse() {
        if (holder == Holder.KYVERNO && (check || serverSide || serviceAccount != null)) {
            return Optional.of("--for kyverno takes none of --check, --server-side and --service-account");
        } else if (serviceAccount != null && Account.parse(serviceAccount).isEmpty()) {
            return Optional.of("--service-account takes NAMESPACE/NAME, such as ci/deployer");
        }
        return check && serviceAccount == null ? Optional.of("--check needs --service-account") : inputs.misuse();
    }

    @Override
    public int run(ProcessContext machine) throws IOException {
        InputPaths request = inputs.request(machine);
        Run run = (holder == Holder.KYVERNO
                        ? FileRender.planInDetail(request, machine)
                        : FileRender.plan(request, machine))
                .run();
        machine.tell(run.diagnostics());
        if (run.failed()) {
            return Main.FAILED;
        }
        ApplyMode mode = serverSide ? ApplyMode.SERVER_SIDE : ApplyMode.CLIENT_SIDE;
        Optional<Account> account = Optional.ofNullable(serviceAccount).flatMap(Account::parse);
        if (check) {
            AccessCheck access = new AccessCheck(run, account.orElseThrow(), mode);
            format.print(access, machine);
            machine.tell(access.remarks());
            return access.passed() ? Main.DONE : Main.FAILED;
        }
        Grants grants = holder == Holder.KYVERNO
                ? Grants.forKyverno(run, run.results())
                : Grants.forApplier(run, mode, account);
        format.print(grants, machine);
        machine.tell(grants.remarks());
        return Main.DONE;
    }
}
