package dev.pregen.jmespath;

import dev.pregen.yaml.Node;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/** A compiled expression. It is immutable, and threads may share it. */
public final class JmesPath {
    private final String text;
    private final Term term;
    private final Set<String> functions;

    private JmesPath(String text, Term term, Set<String> functions) {
        this.text = text;
        this.term = term;
        this.functions = functions;
    }

    /** Throws {@link JmesPathException} for bad syntax, an unknown function or a wrong number of arguments. */
    public static JmesPath compile(String text) {
        Parser parser = new Parser(text);
        Term term = parser.parse();
        return new JmesPath(text, term, parser.functions());
    }

    public Node evaluate(Node root, Optional<Instant> now) {
        return new Evaluation(null, now).run(term, root);
    }

    public Node evaluate(LazyRoot root, Optional<Instant> now) {
        return new Evaluation(root, now).run(term, Evaluation.SCOPE);
    }

    public String text() {
        return text;
    }

    /** The names of the functions that it calls, sorted. */
    public Set<String> functions() {
        return functions;
    }

    @Override
    public String toString() {
        return text;
    }
}
