package dev.pregen.gotemplate;

import dev.pregen.diagnostic.Spelling;
import dev.pregen.gotemplate.TemplateEngine.MissingKey;
import dev.pregen.gotemplate.TemplateTree.Action;
import dev.pregen.gotemplate.TemplateTree.Constant;
import dev.pregen.gotemplate.TemplateTree.Control;
import dev.pregen.gotemplate.TemplateTree.FunctionName;
import dev.pregen.gotemplate.TemplateTree.Include;
import dev.pregen.gotemplate.TemplateTree.Jump;
import dev.pregen.gotemplate.TemplateTree.Member;
import dev.pregen.gotemplate.TemplateTree.Operand;
import dev.pregen.gotemplate.TemplateTree.Pipe;
import dev.pregen.gotemplate.TemplateTree.Statement;
import dev.pregen.gotemplate.TemplateTree.Variable;
import dev.pregen.gotemplate.TemplateTree.Verbatim;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One execution of a template. */
final class TemplateRun {
    private final TemplateTree tree;
    private final FunctionTable functions;
    private final MissingKey missingKey;
    private final StepLimit limit;
    private final Dict parameters;
    private final StringBuilder out = new StringBuilder();
    private List<Binding> variables = new ArrayList<>();
    private int depth;
    private int offset;

    private record Binding(String name, Object value) {}

    TemplateRun(TemplateTree tree, FunctionTable functions, MissingKey missingKey, StepLimit limit, Dict parameters) {
        this.tree = tree;
        this.functions = functions;
        this.missingKey = missingKey;
        this.limit = limit;
        this.parameters = parameters;
    }

    String run(Object dot) {
        try {
            template(tree.body(), dot);
            return out.toString();
        } catch (TemplateFault fault) {
            throw fault.at(offset);
        }
    }

    private void template(List<Statement> body, Object dot) {
        List<Binding> outer = variables;
        variables = new ArrayList<>(List.of(new Binding("$", dot)));
        block(body, dot);
        variables = outer;
    }

    /** Gives the break or continue that ended it early. */
    private @Nullable Jump block(List<Statement> statements, Object dot) {
        StepLimit.checkDepth(++depth);
        Jump jump = null;
        for (int i = 0; i < statements.size() && jump == null; i++) {
            jump = statement(statements.get(i), dot);
        }
        depth--;
        return jump;
    }

    private @Nullable Jump statement(Statement statement, Object dot) {
        if (statement instanceof Verbatim verbatim) {
            write(verbatim.text());
        } else if (statement instanceof Action action) {
            offset = action.offset();
            Object value = pipe(action.pipe(), dot);
            if (action.pipe().variables().isEmpty()) {
                write(value instanceof Nil ? "<no value>" : GoValues.text(limit.weigh(value)));
            }
        } else if (statement instanceof Include include) {
            offset = include.offset();
            List<Statement> body = tree.defined().get(include.name());
            if (body == null) {
                throw TemplateFault.fails("no template is named " + Node.of(include.name()));
            }
            template(body, value(include.argument(), dot));
        } else if (statement instanceof Control control) {
            offset = control.offset();
            int known = variables.size();
            Jump jump = control(control, pipe(control.pipe(), dot), dot);
            forget(known);
            return jump;
        }
        return statement instanceof Jump jump ? jump : null;
    }

    private void write(String text) {
        limit.spendText(text.length());
        StepLimit.checkLength(out.append(text).length());
    }

    private void forget(int known) {
        variables.subList(known, variables.size()).clear();
    }

    private @Nullable Jump control(Control control, Object value, Object dot) {
        if (!control.keyword().equals("range")) {
            return GoValues.isTrue(value)
                    ? block(control.body(), control.keyword().equals("with") ? value : dot)
                    : block(control.otherwise(), dot);
        }
        List<Object> keys =
                value instanceof Dict dict ? List.copyOf(dict.entries().keySet()) : List.of();
        List<Object> items = items(value, control.pipe().variables().size());
        limit.spend(items.size());
        int known = variables.size();
        for (int i = 0; i < items.size(); i++) {
            Object item = Unknowable.known(items.get(i));
            List<String> names = control.pipe().variables();
            for (int n = 0; n < names.size(); n++) {
                assign(names.get(n), n == names.size() - 1 ? item : keys.isEmpty() ? (Object) (long) i : keys.get(i));
            }
            if (block(control.body(), item) == Jump.BREAK) {
                break;
            }
            forget(known);
        }
        // In Go, a break in the else branch ends this loop, and not the one around it.
        return items.isEmpty() && block(control.otherwise(), dot) == Jump.CONTINUE ? Jump.CONTINUE : null;
    }

    private static List<Object> items(Object value, int variables) {
        if (value instanceof Dict dict) {
            return List.copyOf(dict.entries().values());
        } else if (value instanceof Slice list) {
            return list.ordered();
        } else if (GoValues.isWhole(value) && variables < 2) {
            return LongStream.range(0, StepLimit.checkLength((double) GoValues.whole(value)))
                    .<Object>mapToObj(i -> value instanceof Int64 ? new Int64(i) : (Object) i)
                    .toList();
        } else if (value instanceof Nil) {
            return List.of();
        }
        throw TemplateFault.fails("range cannot go over " + GoValues.describe(value));
    }

    private Object pipe(Pipe pipe, Object dot) {
        List<Object> piped = List.of();
        for (List<Operand> command : pipe.commands()) {
            Object value = command(command, piped, dot);
            piped = List.of(value instanceof Nil ? Nil.MISSING : value);
        }
        for (String name : pipe.variables()) {
            if (pipe.assigns()) {
                assign(name, piped.get(0));
            } else {
                variables.add(new Binding(name, piped.get(0)));
            }
        }
        return piped.get(0);
    }

    private void assign(String name, Object value) {
        variables.set(indexOf(name), new Binding(name, value));
    }

    private int indexOf(String name) {
        limit.spend(variables.size() / 16);
        for (int i = variables.size() - 1; i >= 0; i--) {
            if (variables.get(i).name().equals(name)) {
                return i;
            }
        }
        throw TemplateFault.fails("the variable " + name + " is not defined");
    }

    private Object command(List<Operand> command, List<Object> piped, Object dot) {
        Operand first = command.get(0);
        if (first instanceof FunctionName function) {
            return call(function.name(), command.subList(1, command.size()), piped, dot);
        } else if (command.size() > 1 || !piped.isEmpty()) {
            throw TemplateFault.fails("only a function takes arguments");
        } else if (first instanceof Constant constant && constant.value() == Nil.NULL) {
            throw TemplateFault.fails("nil is not a command");
        }
        return value(first, dot);
    }

    private Object value(Operand operand, Object dot) {
        limit.spend(1);
        if (operand instanceof Member member) {
            return member(value(member.of(), dot), member.key());
        } else if (operand instanceof Variable variable) {
            return variable.name().equals(".")
                    ? dot
                    : variables.get(indexOf(variable.name())).value();
        } else if (operand instanceof FunctionName function) {
            return call(function.name(), List.of(), List.of(), dot);
        }
        return operand instanceof Pipe pipe ? pipe(pipe, dot) : ((Constant) operand).value();
    }

    private Object member(Object of, String key) {
        if (of instanceof Dict dict) {
            if (missingKey == MissingKey.ERROR && !dict.entries().containsKey(key)) {
                throw TemplateFault.missingKey(
                        "the map has no key " + Node.of(key),
                        Spelling.hint(key, dict.entries().keySet()));
            }
            return dict.read(key, missingKey == MissingKey.ZERO ? dict.zero() : Nil.MISSING);
        } else if (of == Nil.MISSING && missingKey != MissingKey.ERROR) {
            return of;
        }
        String reason = "it reads the key " + Node.of(key) + " of " + GoValues.describe(of);
        throw of instanceof Nil ? TemplateFault.fails(reason) : TemplateFault.missingKey(reason, "");
    }

    private Object call(String name, List<Operand> operands, List<Object> piped, Object dot) {
        boolean lazy = name.equals("and") || name.equals("or");
        List<Object> arguments = new ArrayList<>();
        for (Operand operand : operands) {
            Object value = value(operand, dot);
            if (lazy && GoValues.isTrue(value) == name.equals("or")) {
                return value;
            }
            // The word nil fits any type that can be nil, as a missing value does.
            arguments.add(operand instanceof Constant && value instanceof Nil ? Nil.MISSING : value);
        }
        arguments.addAll(piped);
        return functions.get(name).call(arguments, limit, parameters);
    }
}
