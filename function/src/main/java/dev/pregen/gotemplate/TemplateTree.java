package dev.pregen.gotemplate;

import java.util.List;
import java.util.Map;

/** A parsed template, and those that it defines. An offset is that of an action in the text. */
record TemplateTree(List<Statement> body, Map<String, List<Statement>> defined) {
    sealed interface Statement {}

    record Verbatim(String text) implements Statement {}

    record Action(int offset, Pipe pipe) implements Statement {}

    /** The keyword is if, with or range. */
    record Control(int offset, String keyword, Pipe pipe, List<Statement> body, List<Statement> otherwise)
            implements Statement {}

    record Include(int offset, String name, Operand argument) implements Statement {}

    enum Jump implements Statement {
        BREAK,
        CONTINUE
    }

    sealed interface Operand {}

    record Constant(Object value) implements Operand {}

    /** A variable, or the dot under the name ".". */
    record Variable(String name) implements Operand {}

    record Member(Operand of, String key) implements Operand {}

    record FunctionName(String name) implements Operand {}

    /** Each command is an operand and its arguments. The variables are declared, unless {@code assigns}. */
    record Pipe(List<String> variables, boolean assigns, List<List<Operand>> commands) implements Operand {}
}
