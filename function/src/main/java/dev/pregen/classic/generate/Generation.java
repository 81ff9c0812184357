package dev.pregen.classic.generate;

import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.References;
import dev.pregen.classic.variables.Variables;
import dev.pregen.krm.Kinds;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.List;

/** What a rule makes once it applies: a data object, a clone, a list of clones, or any of them for each element. */
public sealed interface Generation permits DataGeneration, CloneGeneration, CloneListGeneration, ForeachGeneration {
    void addTargets(Variables variables, List<Target> targets);

    List<Rule.Declared> declared(Kinds known);

    /** Compiles a rule's generate block, or an item of its foreach. */
    static Generation compile(Mapping written, CompileContext context) {
        List<String> forms = new ArrayList<>();
        if (written.isSet("data")) {
            forms.add("data");
        }
        for (String form : List.of("clone", "cloneList", "foreach")) {
            if (!written.mapping(form).isEmpty() || !written.list(form).isEmpty()) {
                forms.add(form);
            }
        }
        if (forms.size() > 1) {
            context.refuse(
                    written.at(),
                    "generate has " + String.join(" and ", forms),
                    "keep one of data, clone, cloneList and foreach");
        }
        if (forms.contains("foreach")) {
            return ForeachGeneration.compile(written.list("foreach"), context);
        }
        Mapping pattern = References.resolve(
                        written.without("context").without("preconditions").without("list"), context.log())
                .mapping();
        if (forms.contains("cloneList")) {
            return CloneListGeneration.compile(pattern, context);
        }
        TargetIdentity identity = TargetIdentity.compile(pattern, context);
        return forms.contains("clone")
                ? CloneGeneration.compile(pattern, identity, context)
                : DataGeneration.compile(pattern, identity, context);
    }
}
