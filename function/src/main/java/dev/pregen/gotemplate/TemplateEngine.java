package dev.pregen.gotemplate;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * Renders the templates of one set. It parses each text once, and all of them share one limit on steps. A method throws a
 * {@link Problem} if Go would fail or pregen cannot tell the text, and an {@link Unknowable} that the template reads.
 */
public final class TemplateEngine {
    /** Go's option {@code missingkey}. */
    public enum MissingKey {
        INVALID,
        ZERO,
        ERROR
    }

    private final boolean flux;
    private final MissingKey missingKey;
    private final StepLimit limit = new StepLimit();
    private final Map<String, TemplateTree> parsed = new HashMap<>();

    private TemplateEngine(boolean flux, MissingKey missingKey) {
        this.flux = flux;
        this.missingKey = missingKey;
    }

    /** Actions are in double braces, and the parameters are the dot. */
    public static TemplateEngine ofArgoCd(MissingKey missingKey) {
        return new TemplateEngine(false, missingKey);
    }

    /** Actions are in {@code << >>}, and the function {@code inputs} gives the parameters. */
    public static TemplateEngine ofFluxOperator() {
        return new TemplateEngine(true, MissingKey.ERROR);
    }

    public Set<String> functionNames() {
        return functions().names();
    }

    private FunctionTable functions() {
        return flux ? FunctionTable.FLUX_OPERATOR : FunctionTable.ARGO_CD;
    }

    /** An error in a string of several lines names its line. */
    public String render(Text template, Dict parameters) {
        return render(
                template.value(),
                parameters,
                offset -> template.value().contains("\n") ? template.positionOf(offset) : template.at());
    }

    /** For a text that is not written at the position as it is. */
    public String render(String template, Position at, Dict parameters) {
        return render(template, parameters, offset -> at);
    }

    private String render(String template, Dict parameters, IntFunction<Position> positions) {
        try {
            return run(template, parameters, missingKey);
        } catch (TemplateFault fault) {
            throw fault.problem(positions);
        }
    }

    /** Nothing if the template reads a key that the parameters lack. */
    public Optional<String> renderIfComplete(Text template, Dict parameters) {
        try {
            return Optional.of(run(template.value(), parameters, MissingKey.ERROR));
        } catch (TemplateFault fault) {
            if (fault.isMissingKey()) {
                return Optional.empty();
            }
            throw fault.problem(offset -> template.at());
        }
    }

    private String run(String template, Dict parameters, MissingKey missing) {
        String open = flux ? "<<" : "{{";
        if (!template.contains(open)) {
            limit.spendText(template.length());
            return template;
        }
        TemplateTree tree = parsed.computeIfAbsent(
                template, text -> TemplateParser.parse(new ActionScanner(text, open, flux ? ">>" : "}}"), functions()));
        return new TemplateRun(tree, functions(), missing, limit, parameters).run(flux ? Nil.MISSING : parameters);
    }

    /** Counts other work of the set towards the limit. */
    public void spend(long steps, Position at) {
        try {
            limit.spend(steps);
        } catch (TemplateFault fault) {
            throw fault.problem(offset -> at);
        }
    }

    /** The documents of a rendered text. No file has that text, so every value takes the position of its template. */
    public List<Node> documents(String rendered, Position at, String what) {
        try {
            return Yaml.parseAll(rendered).stream()
                    .map(root -> placed(root, at))
                    .toList();
        } catch (YamlException malformed) {
            throw new Problem(
                    InputCode.EXPANSION_FAILED,
                    at,
                    what + " is not YAML once it is rendered: line "
                            + malformed.at().line() + ": " + malformed.reason(),
                    malformed.hint());
        }
    }

    private Node placed(Node node, Position at) {
        spend(1, at);
        if (node instanceof Mapping map) {
            Mapping.Builder copy = Mapping.builder();
            map.forEach((key, value) -> copy.put(key, placed(value, at)));
            return copy.build(at);
        } else if (node instanceof Sequence list) {
            return new Sequence(list.map(item -> placed(item, at)).items(), at);
        } else if (node instanceof Text text) {
            return new Text(text.value(), at);
        } else if (node instanceof Int whole) {
            return new Int(whole.value(), at);
        } else if (node instanceof Real real) {
            return new Real(real.value(), at);
        }
        return node instanceof Bool bool ? new Bool(bool.value(), at) : new Null(at);
    }
}
