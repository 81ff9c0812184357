package dev.pregen.convert;

import dev.pregen.convert.Cel.Level;
import dev.pregen.convert.Cel.Need;
import dev.pregen.convert.CelType.Kind;
import dev.pregen.jmespath.Call;
import dev.pregen.jmespath.JmesPath;
import dev.pregen.jmespath.JmesPathException;
import dev.pregen.jmespath.Projection;
import dev.pregen.jmespath.Term;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One JMESPath expression in CEL. */
final class TermTranslator {
    private static final String ITEM = "item";

    /** Kubernetes refuses an expression of 100,000 characters, and nobody would keep one a fifth as long. */
    private static final int LONGEST = 20_000;

    private final ValueTranslator names;
    private final CelLiterals literals;
    private final MarkedText text;

    TermTranslator(ValueTranslator names, MarkedText text) {
        this.names = names;
        this.literals = names.literals();
        this.text = text;
    }

    /**
     * @param current what the expression is applied to, or null for the rule's variables
     * @param strict whether a missing key is a failure, and not null
     */
    Cel translate(@Nullable Cel current, boolean strict) {
        try {
            return text.after(of(JmesPath.compile(text.text().strip()).tree(), current, strict));
        } catch (JmesPathException unparsed) {
            throw new Inexpressible("a variable inside an expression that is neither a quoted key nor in a string");
        }
    }

    private Cel loose(Term term, @Nullable Cel current) {
        return of(term, current, false);
    }

    private Cel of(Term term, @Nullable Cel current, boolean strict) {
        Cel value = structure(term, current, strict);
        if (value.code().length() + value.present().code().length() > LONGEST) {
            throw new Inexpressible("an expression whose CEL would be too long to keep");
        }
        return value;
    }

    private Cel structure(Term term, @Nullable Cel current, boolean strict) {
        if (term instanceof Term.Literal literal) {
            return literal.value() instanceof Text string ? text.restore(string.value()) : literals.of(literal.value());
        } else if (term instanceof Term.Current) {
            return given(current);
        } else if (term instanceof Term.Field field) {
            return current == null ? names.variable(field.name()) : names.field(current, text.restore(field.name()), strict);
        } else if (term instanceof Term.Step step) {
            Cel left = of(step.left(), current, strict);
            if (left.mayBeAbsent() && startsWithCall(step.right())) {
                throw new Inexpressible("a function after a dot");
            }
            return of(step.right(), left, strict).after(left.assumed().withNeeds(startsWithCall(step.right()) ? left.needs() : List.of()));
        } else if (term instanceof Term.Pipe pipe) {
            Cel left = loose(pipe.left(), current);
            return reading(loose(pipe.right(), left), left);
        } else if (term instanceof Term.Index index) {
            return CelPaths.index(given(current), index.index());
        } else if (term instanceof Term.Slice slice) {
            return slice(slice, CelPaths.list(given(current)));
        } else if (term instanceof Term.ListOf list) {
            return built(current, sure -> literals.list(list.terms().stream().map(item -> loose(item, sure)).toList()));
        } else if (term instanceof Term.MapOf map) {
            if (Set.copyOf(map.keys()).size() < map.keys().size() || map.keys().stream().anyMatch(text::isIn)) {
                throw new Inexpressible("a map whose keys may repeat");
            }
            return built(current, sure -> literals.map(map.keys().stream().map(Cel::string).toList(), map.terms().stream().map(item -> loose(item, sure)).toList()));
        } else if (term instanceof Call call) {
            return call(call, current);
        }
        return logic(term, current, strict);
    }

    private static boolean startsWithCall(Term term) {
        return term instanceof Call || (term instanceof Term.Step step && startsWithCall(step.left())) || (term instanceof Projection projection && startsWithCall(projection.source()));
    }

    /** CEL evaluates a value only where it is used, and JMESPath before. */
    private static Cel reading(Cel result, Cel input) {
        if (!result.needs().containsAll(input.needs())) {
            throw new Inexpressible("a value that may fail, and is not always used");
        }
        return result;
    }

    private static Cel given(@Nullable Cel current) {
        if (current == null) {
            throw new Inexpressible("@, for all variables at once");
        }
        return current;
    }

    /** A list or map of expressions, which is null if the current value is. */
    private static Cel built(@Nullable Cel current, Function<@Nullable Cel, Cel> build) {
        if (current == null) {
            return build.apply(null);
        }
        Cel value = reading(build.apply(current.assumed()), current);
        Cel source = notNull(current);
        if (!source.mayBeAbsent()) {
            return value;
        }
        Cel guarded = Cel.of("[" + current.code() + "].filter(value, dyn(value) != null).map(value, " + value.code() + ")[0]", Level.ATOM, value.type(), List.of(value));
        return guarded.within(source);
    }

    /** The presence of the result covers an explicit null too. Its code does not fail on one. */
    private static Cel notNull(Cel value) {
        return value.type().is(Kind.ANY) ? value.onlyIf(value.assumed().dyn().compare("!=", Cel.NULL)) : value;
    }

    private Cel logic(Term term, @Nullable Cel current, boolean strict) {
        if (term instanceof Term.Or or) {
            return or(loose(or.left(), current), loose(or.right(), current));
        } else if (term instanceof Term.And and) {
            Cel left = loose(and.left(), current);
            Cel right = of(and.right(), current, strict);
            return isTest(left) && isTest(right) ? CelLogic.and(left, right) : CelLogic.choice(literals.truth(left), right.whole().orNull(), left.orNull());
        } else if (term instanceof Term.Not not) {
            return CelLogic.not(test(not.operand(), current));
        } else if (term instanceof Term.Equality equality) {
            Cel left = loose(equality.left(), current).whole().orNull();
            Cel right = loose(equality.right(), current).whole().orNull();
            return (left.type().agreesWith(right.type()) || right.dynamic() ? left : left.dyn()).compare(equality.wanted() ? "==" : "!=", right);
        } else if (term instanceof Term.Ordering ordering) {
            return ordering(ordering, loose(ordering.left(), current), loose(ordering.right(), current));
        }
        return projection(term, current);
    }

    private static boolean isTest(Cel value) {
        return value.type().is(Kind.BOOL) && !value.mayBeAbsent();
    }

    /** Only the truth of a term. */
    private Cel test(Term term, @Nullable Cel current) {
        if (term instanceof Term.And and) {
            return CelLogic.and(test(and.left(), current), test(and.right(), current));
        } else if (term instanceof Term.Or or) {
            return CelLogic.or(test(or.left(), current), test(or.right(), current));
        }
        return literals.truth(loose(term, current));
    }

    private Cel or(Cel left, Cel right) {
        if (isTest(left) && isTest(right)) {
            return CelLogic.or(left, right);
        }
        CelType type = left.type();
        boolean neverFalse = type.is(Kind.NAME) || type.isNumber();
        boolean sameIfFalse = (type.isString() && right.is(Node.of(""))) || (type.is(Kind.BOOL) && right.is(Bool.FALSE))
                || (type.is(Kind.LIST) && right.is(Sequence.of(List.of()))) || (type.is(Kind.MAP) && right.is(Mapping.empty()));
        if ((neverFalse || sameIfFalse) && !right.mayBeAbsent()) {
            return left.whole().orElse(right);
        }
        Cel taken = literals.truth(left);
        Cel value = CelLogic.choice(taken, left.assumed().as(type.is(Kind.TOKEN) ? CelType.NAME : type), right.whole().assumed());
        return right.mayBeAbsent() ? value.onlyIf(CelLogic.or(taken, right.present())) : value;
    }

    /** JMESPath orders only numbers, and gives null for other values. */
    private Cel ordering(Term.Ordering ordering, Cel left, Cel right) {
        String operator = (ordering.sign() < 0 ? "<" : ">") + (ordering.orEqual() ? "=" : "");
        if (!right.type().isNumber() || !(left.type().isNumber() || left.type().is(Kind.ANY)) || (right.mayFail() && (left.mayBeAbsent() || !left.type().isNumber())) || (left.mayFail() && right.mayBeAbsent())) {
            throw new Inexpressible(operator + " of values that need not be numbers");
        }
        Cel sure = left.assumed();
        Cel order = (sure.type().agreesWith(right.type()) ? sure : sure.dyn()).compare(operator, right.assumed()).within(left).within(right);
        return left.type().isNumber() ? order : order.onlyIf(CelLogic.either(sure.hasType("int"), sure.hasType("double")));
    }

    private Cel projection(Term term, @Nullable Cel current) {
        if (term instanceof Projection projection) {
            Cel list = CelPaths.list(loose(projection.source(), current));
            Cel body = notNull(loose(projection.body(), item(list)).whole());
            Cel kept = body.mayBeAbsent() ? list.assumed().each(list.type(), "filter", ITEM, body.present()) : list.assumed();
            return (projection.body() instanceof Term.Current ? kept : kept.each(CelType.listOf(body.type()), "map", ITEM, body)).within(list);
        } else if (term instanceof Projection.Filter filter) {
            Cel list = CelPaths.list(forgiving(filter.source(), current));
            return list.assumed().each(list.type(), "filter", ITEM, test(filter.condition(), item(list))).within(list);
        } else if (term instanceof Projection.Flatten flatten) {
            Cel list = CelPaths.list(forgiving(flatten.source(), current));
            CelType item = list.type().item();
            if (item.is(Kind.LIST)) {
                return list.assumed().method(item, "flatten").within(list);
            }
            Cel each = item(list);
            return !item.is(Kind.ANY) ? list : list.assumed().each(list.type(), "map", ITEM, Cel.atom("type(item) == list ? dyn(item) : [" + each.code() + "]", item)).method(list.type(), "flatten").within(list);
        } else if (term instanceof Projection.MapValues values) {
            Cel map = CelPaths.map(forgiving(values.source(), current));
            return FunctionTranslator.values(map.assumed()).within(map);
        }
        throw new Inexpressible("& outside map()");
    }

    private static Cel item(Cel list) {
        return Cel.atom(ITEM, list.type().item()).withDynamic(list.dynamic());
    }

    /** To the left of {@code []}, {@code [?]} and {@code .*}, a function that fails gives null. */
    private Cel forgiving(Term term, @Nullable Cel current) {
        Cel value = loose(term, current);
        List<Need> earlier = current == null ? List.of() : current.needs();
        List<Need> forgiven = value.needs().stream().filter(need -> !need.apart() && !earlier.contains(need)).toList();
        if (!forgiven.stream().allMatch(Need::testable)) {
            throw new Inexpressible("a function before [] or [?], where its failure gives null");
        }
        List<String> tests = Stream.concat(forgiven.stream().map(Need::test), value.presence().stream()).toList();
        return forgiven.isEmpty() ? value : value.withNeeds(value.needs().stream().filter(need -> !forgiven.contains(need)).toList()).withPresence(tests, "");
    }

    private static Cel slice(Term.Slice slice, Cel list) {
        if (slice.step() != 1) {
            throw new Inexpressible("a slice with a step");
        }
        Cel size = Cel.call(CelType.INT, "size", list.assumed());
        Cel from = slice.start().isPresent() ? bound(slice.start().getAsInt(), size) : Cel.integer(0);
        Cel to = slice.stop().isPresent() ? bound(slice.stop().getAsInt(), size) : size;
        Cel end = slice.start().isPresent() && slice.stop().isPresent() ? Cel.call(CelType.INT, "math.greatest", from, to) : to;
        return list.assumed().method(list.type(), "slice", from, end).within(list);
    }

    private static Cel bound(int bound, Cel size) {
        return bound < 0
                ? Cel.call(CelType.INT, "math.greatest", size.arithmetic(CelType.INT, "-", Cel.integer(-bound)), Cel.integer(0))
                : Cel.call(CelType.INT, "math.least", size, Cel.integer(bound));
    }

    private Cel call(Call call, @Nullable Cel current) {
        List<Term> arguments = call.arguments();
        if (call.name().equals("map") && arguments.get(0) instanceof Term.Reference reference) {
            Cel list = CelPaths.list(loose(arguments.get(1), current)).required();
            Cel body = loose(reference.term(), item(list)).whole().orNull();
            return list.each(CelType.listOf(body.type()), "map", ITEM, body);
        }
        List<Cel> values = arguments.stream().map(argument -> loose(argument, current).whole()).toList();
        Cel result = new FunctionTranslator(call.name(), values, literals).translate();
        // A variable cannot read the item of a loop.
        return call.name().startsWith("parse_") && !result.code().matches("(?s).*\\b" + ITEM + "\\b.*") ? names.shared("parsed", result) : result;
    }
}
