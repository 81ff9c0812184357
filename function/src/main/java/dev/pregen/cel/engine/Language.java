package dev.pregen.cel.engine;

import com.google.common.collect.ImmutableCollection;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelContainer;
import dev.cel.common.CelIssue;
import dev.cel.common.CelOptions;
import dev.cel.common.CelValidationException;
import dev.cel.common.CelValidationResult;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExprVisitor;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypeProvider;
import dev.cel.common.types.DefaultTypeProvider;
import dev.cel.common.types.StructType;
import dev.cel.common.types.StructTypeReference;
import dev.cel.common.values.CelValue;
import dev.cel.common.values.CelValueConverter;
import dev.cel.compiler.CelCompiler;
import dev.cel.compiler.CelCompilerBuilder;
import dev.cel.compiler.CelCompilerFactory;
import dev.cel.extensions.CelOptionalLibrary;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelAsyncEvaluationOptions;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.RuntimeEquality;
import dev.cel.runtime.RuntimeHelpers;
import dev.cel.runtime.planner.PlannedProgram;
import dev.cel.runtime.planner.ProgramPlanner;
import dev.cel.runtime.standard.CelStandardFunction;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Quoting;
import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoRegex;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * CEL with a set of names and functions.
 *
 * <p>It puts the planner together from parts that dev.cel marks as internal, so that library's version is pinned. The
 * stock runtime walks every map and list to its leaves each time an expression names it, which makes a loop over a
 * long resource list quadratic, and it sets up every function and protobuf type at its start.
 */
public final class Language {
    private static final CelOptions OPTIONS = CelOptions.current()
            .enableHeterogeneousNumericComparisons(true)
            .enableOptionalSyntax(true)
            .enablePrattParser(true)
            .build();
    private static final RuntimeEquality EQUALITY = RuntimeEquality.create(RuntimeHelpers.create(), OPTIONS);
    private static final CelValueConverter AS_THEY_ARE = new AsTheyAre();

    private final CelCompiler compiler;
    private final Functions functions;
    private final Map<String, Map<String, Type<?>>> records;

    /**
     * @param names the names with a value of one type
     * @param records the names with a fixed set of fields; each expression sees the fields that they have by then
     * @param library adds the functions beyond the standard ones
     */
    public Language(
            Map<String, Type<?>> names, Map<String, Map<String, Type<?>>> records, Consumer<Functions> library) {
        this.records = records;
        CelCompilerBuilder builder = CelCompilerFactory.standardCelCompilerBuilder()
                .setOptions(OPTIONS)
                .setStandardMacros(
                        CelStandardMacro.ALL,
                        CelStandardMacro.EXISTS,
                        CelStandardMacro.EXISTS_ONE,
                        CelStandardMacro.EXISTS_ONE_NEW,
                        CelStandardMacro.FILTER,
                        CelStandardMacro.MAP,
                        CelStandardMacro.MAP_FILTER)
                .addMacros(Optionals.HAS, Optionals.OR_VALUE)
                .addLibraries(CelOptionalLibrary.INSTANCE)
                .setTypeProvider(new Records());
        names.forEach((name, type) -> builder.addVar(name, type.checked()));
        for (String name : records.keySet()) {
            builder.addVar(name, StructTypeReference.create(Records.PREFIX + name));
        }

        functions = new Functions(builder, EQUALITY);
        Optionals.addTo(functions);
        library.accept(functions);
        compiler = builder.build();
    }

    /**
     * Compiles a string of a policy.
     *
     * @throws Problem if it does not parse or type-check
     */
    public CelExpression compile(Text text) {
        return compile(text.value(), text::positionOf, List.of(Quoting.at(text.at())));
    }

    /** As {@link #compile(Text)}, for a part of a string. Its quotings are those of the strings around it, innermost first. */
    public CelExpression compile(String text, IntFunction<Position> positions, List<Quoting> quotings) {
        ExpressionText written = new ExpressionText(text, positions, quotings);
        try {
            CelValidationResult result = compiler.parse(text);
            if (!result.hasError()) {
                result = compiler.check(
                        functions.has(Struct.FUNCTION) ? Struct.asCalls(result.getAst()) : result.getAst());
            }
            if (result.hasError()) {
                // Later issues mostly follow from the first.
                CelIssue first = result.getErrors().get(0);
                int offset = result.getSource()
                        .getLocationOffset(first.getSourceLocation())
                        .orElse(0);
                throw new Problem(CompileErrors.describe(first.getMessage(), written, offset, records));
            }
            CelAbstractSyntaxTree tree = result.getAst();
            return new CelExpression(written, tree, plan(tree, written));
        } catch (CelValidationException | CelEvaluationException unplannable) {
            throw new Problem(CompileErrors.describe(String.valueOf(unplannable.getMessage()), written, 0, records));
        }
    }

    private PlannedProgram plan(CelAbstractSyntaxTree tree, ExpressionText written) throws CelEvaluationException {
        Set<String> called = new LinkedHashSet<>();
        new CelExprVisitor() {
            @Override
            protected void visit(CelExpr part, CelExpr.CelCall call) {
                called.add(call.function());
                if (call.function().equals("matches")) {
                    checkRegex(call.args().get(call.args().size() - 1), tree, written);
                }
                super.visit(part, call);
            }
        }.visit(tree);
        if (called.contains(Optionals.SELECT)) {
            return plan(Optionals.selectByIndex(tree), written);
        }
        return ProgramPlanner.newPlanner(
                        DefaultTypeProvider.getInstance(),
                        (type, fields) -> Optional.empty(),
                        functions.dispatcher(called, Language::standard),
                        AS_THEY_ARE,
                        CelContainer.newBuilder().build(),
                        OPTIONS,
                        ImmutableSet.of(),
                        EQUALITY,
                        CelAsyncEvaluationOptions.defaultOptions(),
                        null)
                .plan(tree);
    }

    /** Kubernetes refuses a malformed literal when it compiles the expression. */
    private static void checkRegex(CelExpr regex, CelAbstractSyntaxTree tree, ExpressionText written) {
        if (regex.constantOrDefault().getKind() != CelConstant.Kind.STRING_VALUE) {
            return;
        }
        Position at = written.at(tree.getSource().getPositionsMap().getOrDefault(regex.id(), 0));
        try {
            if (GoRegex.run(regex.constant().stringValue(), pattern -> pattern).isEmpty()) {
                throw new Problem(Diagnostic.of(PolicyCode.LIMIT_EXCEEDED, at, GoRegex.TOO_LARGE, GoRegex.LIMITS_HINT)
                        .withColumn());
            }
        } catch (FormatException malformed) {
            throw new Problem(Diagnostic.of(PolicyCode.INVALID_EXPRESSION, at, malformed.reason(), "")
                    .withColumn());
        }
    }

    private static Set<CelFunctionBinding> standard(String name) {
        CelStandardFunction function = StandardFunctions.named(name);
        return function == null
                ? Set.of()
                : function.newFunctionBindings(OPTIONS, EQUALITY, DefaultTypeProvider.getInstance(), AS_THEY_ARE);
    }

    /** The types of the names that have fields. Their values are maps. */
    @SuppressWarnings("Immutable") // A policy's variables are declared one by one, between its expressions.
    private final class Records implements CelTypeProvider {
        static final String PREFIX = "kyverno.";

        @Override
        public ImmutableCollection<CelType> types() {
            return ImmutableList.of();
        }

        @Override
        public Optional<CelType> findType(String name) {
            Map<String, Type<?>> fields = name.startsWith(PREFIX) ? records.get(name.substring(PREFIX.length())) : null;
            return fields == null
                    ? Optional.empty()
                    : Optional.of(StructType.create(
                            name,
                            ImmutableSet.copyOf(fields.keySet()),
                            field -> Optional.ofNullable(fields.get(field)).map(Type::checked)));
        }
    }

    /** Passes maps and lists on unconverted. Ours hold CEL's own types already, and converting would copy them. */
    private static final class AsTheyAre extends CelValueConverter {
        @Override
        public Object toRuntimeValue(Object value) {
            return isReady(value) ? value : super.toRuntimeValue(value);
        }

        @Override
        public Object maybeUnwrap(Object value) {
            return isReady(value) ? value : super.maybeUnwrap(value);
        }

        private static boolean isReady(Object value) {
            return value instanceof String
                    || value instanceof Boolean
                    || (!(value instanceof CelValue) && (value instanceof Map || value instanceof List));
        }
    }
}
