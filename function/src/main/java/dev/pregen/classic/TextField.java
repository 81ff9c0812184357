package dev.pregen.classic;

import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.Optional;

/** A field that may hold variables, and must come out as a string. An absent one is "". */
record TextField(String name, Template template, Position at) {
    static TextField compile(Node parent, String name, Site site) {
        return of(parent, name, Template.compile(parent.find(name), site));
    }

    /** A field whose references are resolved already. */
    static TextField compileResolved(Node parent, String name, Site site) {
        return of(parent, name, Template.compileResolved(parent.find(name), site));
    }

    private static TextField of(Node parent, String name, Template template) {
        Node written = parent.find(name);
        return written instanceof Null
                ? new TextField(name, new Template.Constant(Node.of("")), parent.at())
                : new TextField(name, template, written.at());
    }

    /** The text, if it has no variable. */
    Optional<String> literal() {
        return template instanceof Template.Constant constant
                ? Optional.of(constant.value().text())
                : Optional.empty();
    }

    String render(Variables variables) {
        Node value = template.render(variables);
        if (value instanceof Text text) {
            return text.value();
        }
        throw new Unresolved(
                at,
                name + " must be a string, but its variable is " + value.typeName(),
                value instanceof Null ? "give a default: {{ ... || 'default' }}" : "convert it: {{ to_string(...) }}");
    }
}
