package dev.pregen.jmespath;

import dev.pregen.formats.Unfilled;
import dev.pregen.yaml.Node;
import java.time.Instant;
import java.util.Optional;

/** A compiled expression. It is immutable, and threads may share it. */
public final class JmesPath {
    private final String text;
    private final Term term;

    private JmesPath(String text, Term term) {
        this.text = text;
        this.term = term;
    }

    /** Throws {@link JmesPathException} for bad syntax, an unknown function or a wrong number of arguments. */
    public static JmesPath compile(String text) {
        return new JmesPath(text, new Parser(text).parse());
    }

    public Term tree() {
        return term;
    }

    public Node evaluate(Node root, Optional<Instant> now) {
        return evaluate(root, now, Unfilled.NONE);
    }

    /** Throws the refusal of a {@link Gap} that the result depends on. The result itself may hold gaps. */
    public Node evaluate(Node root, Optional<Instant> now, Unfilled unfilled) {
        return new Evaluation(null, now, unfilled).run(term, root);
    }

    public Node evaluate(LazyRoot root, Optional<Instant> now, Unfilled unfilled) {
        return new Evaluation(root, now, unfilled).run(term, Evaluation.SCOPE);
    }

    @Override
    public String toString() {
        return text;
    }
}
