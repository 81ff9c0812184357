package dev.pregen.gotemplate;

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
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The grammar of text/template. As in Go, an unknown function or variable is an error even where it would not run. */
final class TemplateParser {
    private static final Variable DOT = new Variable(".");

    private final ActionScanner in;
    private final FunctionTable functions;
    private final Map<String, List<Statement>> defined = new HashMap<>();
    private List<String> variables = new ArrayList<>(List.of("$"));
    private int loops;
    private int depth;
    private int action;

    /** Statements, and what ended them: "end", "else", or "" for the end of the text. */
    private record Block(List<Statement> statements, String ending) {}

    private TemplateParser(ActionScanner in, FunctionTable functions) {
        this.in = in;
        this.functions = functions;
    }

    static TemplateTree parse(ActionScanner in, FunctionTable functions) {
        TemplateParser parser = new TemplateParser(in, functions);
        try {
            return new TemplateTree(ended(parser.block(), ""), parser.defined);
        } catch (TemplateFault fault) {
            throw fault.at(parser.action);
        }
    }

    private static List<Statement> ended(Block block, String ending) {
        if (!block.ending().equals(ending)) {
            throw TemplateFault.fails(block.ending().isEmpty() ? "an end is missing" : "unexpected " + block.ending());
        }
        return block.statements();
    }

    private Block block() {
        List<Statement> statements = new ArrayList<>();
        while (true) {
            statements.add(new Verbatim(in.verbatim()));
            int offset = in.offset();
            if (!in.enter()) {
                return new Block(statements, "");
            }
            action = offset;
            if (in.comment()) {
                continue;
            }
            if (in.keyword("end")) {
                in.leave();
                return new Block(statements, "end");
            } else if (in.keyword("else")) {
                return new Block(statements, "else");
            } else if (depth == 0 && in.keyword("define")) {
                define(in.string());
            } else {
                statements.add(statement(offset));
            }
        }
    }

    private Statement statement(int offset) {
        for (String keyword : List.of("if", "with", "range")) {
            if (in.keyword(keyword)) {
                return control(offset, keyword);
            }
        }
        if (in.keyword("block")) {
            Include include = new Include(offset, in.string(), pipe(false));
            define(include.name());
            return include;
        }
        Statement statement;
        if (in.keyword("template")) {
            String name = in.string();
            in.skipSpace();
            statement = new Include(offset, name, in.closes() ? new Constant(Nil.MISSING) : pipe(false));
        } else if (loops > 0 && in.keyword("break")) {
            statement = Jump.BREAK;
        } else {
            statement = loops > 0 && in.keyword("continue") ? Jump.CONTINUE : new Action(offset, pipe(false));
        }
        in.leave();
        return statement;
    }

    private void define(String name) {
        in.leave();
        StepLimit.checkDepth(++depth);
        List<String> outerVariables = variables;
        int outerLoops = loops;
        variables = new ArrayList<>(List.of("$"));
        loops = 0;
        // Those are the names that Argo CD and Flux Operator give the whole text.
        if (defined.put(name, ended(block(), "end")) != null || name.equals("base") || name.equals("resourceset")) {
            throw TemplateFault.unsupported("a second template named " + Node.of(name), "give it another name");
        }
        variables = outerVariables;
        loops = outerLoops;
        depth--;
    }

    private Control control(int offset, String keyword) {
        StepLimit.checkDepth(++depth);
        int known = variables.size();
        boolean loop = keyword.equals("range");
        Pipe pipe = pipe(loop);
        in.leave();
        loops += loop ? 1 : 0;
        Block body = block();
        loops -= loop ? 1 : 0;
        List<Statement> otherwise = List.of();
        if (!body.ending().equals("else")) {
            ended(body, "end");
        } else if (!loop && in.keyword(keyword)) {
            otherwise = List.of(control(action, keyword));
        } else {
            in.leave();
            otherwise = ended(block(), "end");
        }
        variables.subList(known, variables.size()).clear();
        depth--;
        return new Control(offset, keyword, pipe, body.statements(), otherwise);
    }

    private Pipe pipe(boolean ofLoop) {
        StepLimit.checkDepth(++depth);
        in.skipSpace();
        int start = in.offset();
        List<String> names = new ArrayList<>();
        while (in.take("$")) {
            names.add("$" + in.name());
            in.skipSpace();
            if (!(ofLoop && names.size() == 1 && in.take(","))) {
                break;
            }
            in.skipSpace();
        }
        boolean assigns = !names.isEmpty() && in.take("=");
        if (!assigns && (names.isEmpty() || !in.take(":="))) {
            names.clear();
            in.rewind(start);
        }
        variables.addAll(names);
        List<List<Operand>> commands = new ArrayList<>();
        do {
            commands.add(command(commands.isEmpty()));
        } while (in.take("|") && !endsPipe());
        depth--;
        return new Pipe(names, assigns, commands);
    }

    private boolean endsPipe() {
        in.skipSpace();
        return in.closes() || in.sees(")");
    }

    private List<Operand> command(boolean first) {
        List<Operand> operands = new ArrayList<>();
        in.skipSpace();
        do {
            operands.add(operand());
        } while (in.skipSpace() && !endsPipe() && !in.sees("|"));
        if (!first && (operands.get(0) instanceof Constant || operands.get(0).equals(DOT))) {
            throw TemplateFault.fails("a | must be followed by a function");
        }
        return operands;
    }

    private Operand operand() {
        Operand operand = in.seesField() ? DOT : term();
        for (int keys = 1; !(operand instanceof Constant) && in.seesField() && in.take("."); keys++) {
            StepLimit.checkDepth(keys);
            operand = new Member(operand, in.name());
        }
        return operand;
    }

    private Operand term() {
        if (in.take("(")) {
            Pipe inner = pipe(false);
            if (!in.take(")")) {
                throw in.unexpected();
            }
            return inner;
        } else if (in.sees("\"") || in.sees("`")) {
            return new Constant(in.string());
        } else if (in.seesNumber()) {
            return new Constant(in.number());
        } else if (in.take(".")) {
            if (in.sees(".")) {
                throw in.unexpected();
            }
            return DOT;
        } else if (in.take("$")) {
            String name = "$" + in.name();
            if (!variables.contains(name)) {
                throw TemplateFault.fails("the variable " + name + " is not defined");
            }
            return new Variable(name);
        }
        String name = in.name();
        return switch (name) {
            case "" -> throw in.unexpected();
            case "true", "false" -> new Constant(name.equals("true"));
            case "nil" -> new Constant(Nil.NULL);
            case "break", "continue", "define" -> throw TemplateFault.fails(name + " cannot stand here");
            default -> new FunctionName(functions.get(name).name());
        };
    }
}
