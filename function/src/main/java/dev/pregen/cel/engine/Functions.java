package dev.pregen.cel.engine;

import static java.util.Objects.requireNonNull;

import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.types.CelType;
import dev.cel.compiler.CelCompilerBuilder;
import dev.cel.compiler.CelCompilerLibrary;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelFunctionOverload;
import dev.cel.runtime.DefaultDispatcher;
import dev.cel.runtime.InternalCelFunctionBinding;
import dev.cel.runtime.RuntimeEquality;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.FormatException;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** The functions of one language: their signatures for the checker, and their code for the runtime. */
@SuppressWarnings("Immutable") // CEL wants code that threads can share; pregen evaluates on one.
public final class Functions {
    private final CelCompilerBuilder compiler;
    private final RuntimeEquality equality;
    private final Map<String, Map<String, CelFunctionBinding>> overloads = new LinkedHashMap<>();

    /** The code of a function with three parameters. */
    public interface Ternary<A, B, C> {
        Object apply(A first, B second, C third);
    }

    /** Code that runs in place of a stock overload, and may call it. */
    public interface Around {
        Object apply(Object[] arguments, CelFunctionOverload stock) throws CelEvaluationException;
    }

    Functions(CelCompilerBuilder compiler, RuntimeEquality equality) {
        this.compiler = compiler;
        this.equality = equality;
    }

    /** CEL's own equality, under which 1 equals 1.0. */
    public RuntimeEquality equality() {
        return equality;
    }

    boolean has(String name) {
        return overloads.containsKey(name);
    }

    /** Declares a function that is called as {@code name(a, b)}. */
    public Overload global(String name, Type<?> result) {
        return new Overload(name, false, result);
    }

    /** Declares a function that is called as {@code a.name(b)}. */
    public Overload method(String name, Type<?> result) {
        return new Overload(name, true, result);
    }

    /** Adds one of the extensions that come with CEL. */
    public void include(CelCompilerLibrary declarations, Collection<CelFunctionBinding> bindings) {
        compiler.addLibraries(declarations);
        for (CelFunctionBinding binding : bindings) {
            String name = ((InternalCelFunctionBinding) binding).getFunctionName();
            if (isOverload(binding, name)) {
                bind(name, binding);
            }
        }
    }

    /** A binding whose id is the function's name is no overload: it is CEL's dispatcher for the others. */
    private static boolean isOverload(CelFunctionBinding binding, String name) {
        return !binding.getOverloadId().equals(name);
    }

    /** Gives code to an overload that is declared already. */
    public void bind(String name, CelFunctionBinding binding) {
        overloads.computeIfAbsent(name, added -> new LinkedHashMap<>()).put(binding.getOverloadId(), binding);
    }

    /** The same for an overload with one parameter. */
    public <A> void bind(String name, String overload, Class<A> parameter, CelFunctionOverload.Unary<A> code) {
        bind(name, CelFunctionBinding.from(overload, parameter, code));
    }

    /** Replaces the code of a standard overload with code that may throw a {@link Halt}. */
    public void redefine(String name, String overload, List<Class<?>> parameters, CelFunctionOverload code) {
        bind(name, binding(overload, parameters, guarded(name, code)));
    }

    /** Puts code around every stock overload of a function. */
    public void wrap(String name, Around around) {
        requireNonNull(overloads.get(name), name)
                .replaceAll((id, stock) -> binding(
                        id,
                        stock.getArgTypes(),
                        guarded(name, arguments -> around.apply(arguments, stock.getDefinition()))));
    }

    /** The code of the named functions: their standard overloads, and those that were added or replaced. */
    DefaultDispatcher dispatcher(Set<String> names, Function<String, Collection<CelFunctionBinding>> standard) {
        DefaultDispatcher.Builder dispatcher = DefaultDispatcher.newBuilder();
        for (String name : names) {
            Map<String, CelFunctionBinding> byId = new LinkedHashMap<>();
            Collection<CelFunctionBinding> stock = standard.apply(name);
            for (CelFunctionBinding binding : stock) {
                if (isOverload(binding, name) || stock.size() == 1) {
                    byId.put(binding.getOverloadId(), binding);
                }
            }
            byId.putAll(overloads.getOrDefault(name, Map.of()));
            // The planner itself evaluates those without code, such as && and orValue.
            for (CelFunctionBinding binding : byId.isEmpty()
                    ? Set.<CelFunctionBinding>of()
                    : CelFunctionBinding.fromOverloads(name, byId.values())) {
                dispatcher.addOverload(
                        name,
                        binding.getOverloadId(),
                        binding.getArgTypes(),
                        binding.isStrict(),
                        binding.getDefinition());
            }
        }
        return dispatcher.build();
    }

    /** CEL's dispatcher calls code of one or two parameters only through its unary and binary interfaces. */
    private static CelFunctionBinding binding(String id, List<Class<?>> types, CelFunctionOverload code) {
        return switch (types.size()) {
            case 1 -> CelFunctionBinding.from(id, types.get(0), a -> code.apply(new Object[] {a}));
            case 2 ->
                CelFunctionBinding.from(id, types.get(0), types.get(1), (a, b) -> code.apply(new Object[] {a, b}));
            default -> CelFunctionBinding.from(id, types, code);
        };
    }

    private static CelFunctionOverload guarded(String name, CelFunctionOverload code) {
        return arguments -> {
            try {
                return code.apply(arguments);
            } catch (Halt halt) {
                // The position of this call is not known here. CelExpression sees the result, and throws it with one.
                return halt;
            } catch (FormatException malformed) {
                throw new Fault(name + " failed: " + malformed.reason(), "");
            } catch (Problem problem) {
                throw new Fault(problem.first());
            } catch (IllegalArgumentException | ArithmeticException | YamlException refused) {
                throw new Fault(name + " failed: " + Sensitive.mark(String.valueOf(refused.getMessage())), "");
            }
        };
    }

    /** A function's name and result, waiting for its parameters and code. A method's receiver comes first. */
    public final class Overload {
        private final String name;
        private final boolean method;
        private final Type<?> result;

        private Overload(String name, boolean method, Type<?> result) {
            this.name = name;
            this.method = method;
            this.result = result;
        }

        public void of(Supplier<Object> code) {
            ofAll(List.of(), arguments -> code.get());
        }

        public <A> void of(Type<A> a, Function<A, Object> code) {
            ofAll(List.of(a), arguments -> code.apply(a.cast(arguments[0])));
        }

        public <A, B> void of(Type<A> a, Type<B> b, BiFunction<A, B, Object> code) {
            ofAll(List.of(a, b), arguments -> code.apply(a.cast(arguments[0]), b.cast(arguments[1])));
        }

        public <A, B, C> void of(Type<A> a, Type<B> b, Type<C> c, Ternary<A, B, C> code) {
            ofAll(
                    List.of(a, b, c),
                    arguments -> code.apply(a.cast(arguments[0]), b.cast(arguments[1]), c.cast(arguments[2])));
        }

        public void ofAll(List<Type<?>> parameters, CelFunctionOverload code) {
            List<CelType> checked = new ArrayList<>();
            List<Class<?>> runtime = new ArrayList<>();
            StringBuilder id = new StringBuilder(name).append(method ? "/method" : "/global");
            for (Type<?> parameter : parameters) {
                checked.add(parameter.checked());
                runtime.add(parameter.runtime());
                id.append('/').append(parameter.checked().name());
                parameter.checked().parameters().forEach(inner -> id.append(':').append(inner.name()));
            }
            compiler.addFunctionDeclarations(CelFunctionDecl.newFunctionDeclaration(
                    name,
                    method
                            ? CelOverloadDecl.newMemberOverload(id.toString(), result.checked(), checked)
                            : CelOverloadDecl.newGlobalOverload(id.toString(), result.checked(), checked)));
            bind(name, binding(id.toString(), runtime, guarded(name, code)));
        }
    }
}
