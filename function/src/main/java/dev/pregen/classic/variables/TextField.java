package dev.pregen.classic.variables;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Quoting;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.Optional;

/** A field that may hold variables, and must come out as a string. An absent one is "". */
public record TextField(String name, ValueTemplate template, Position at) {
    static TextField compile(Node parent, String name, CompileContext context) {
        return of(parent, name, ValueTemplate.compile(parent.find(name), context));
    }

    /** A field whose references are resolved already. */
    public static TextField compileResolved(Node parent, String name, CompileContext context) {
        return of(parent, name, ValueTemplate.compileResolved(parent.find(name), context));
    }

    private static TextField of(Node parent, String name, ValueTemplate template) {
        Node written = parent.find(name);
        return written instanceof Null
                ? new TextField(name, new ValueTemplate.Constant(Node.of("")), parent.at())
                : new TextField(name, template, written.at());
    }

    /** The text, if it has no variable. */
    public Optional<String> literal() {
        return template instanceof ValueTemplate.Constant constant
                ? Optional.of(constant.value().text())
                : Optional.empty();
    }

    public String render(Variables variables) {
        Node value = template.render(variables);
        if (value instanceof Text text) {
            return text.value();
        }
        throw new Unresolved(
                PolicyCode.EVALUATION_FAILED,
                at,
                name + " must be a string, but its variable is " + value.typeName(),
                value instanceof Null
                        ? Quoting.at(at).escape("give a default: {{ ... || 'default' }}")
                        : "convert it: {{ to_string(...) }}");
    }
}
