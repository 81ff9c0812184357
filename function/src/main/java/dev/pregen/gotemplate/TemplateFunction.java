package dev.pregen.gotemplate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A function of a template.
 *
 * @param signature a letter for each parameter, and {@code *} after one that repeats: {@code s} string, {@code i} int,
 *     {@code b} bool, {@code m} map, {@code l} list, {@code a} any value, and {@code v} any value that is only passed on
 */
record TemplateFunction(String name, String signature, Function<Given, Object> body) {
    Object call(List<Object> arguments, StepLimit limit, Dict parameters) {
        boolean repeats = signature.endsWith("*");
        int fixed = signature.length() - (repeats ? 2 : 0);
        if (repeats ? arguments.size() < fixed : arguments.size() != fixed) {
            throw TemplateFault.fails(name + " takes " + (repeats ? "at least " : "") + fixed
                    + (fixed == 1 ? " argument" : " arguments") + ", and has " + arguments.size());
        }
        List<Object> values = new ArrayList<>(arguments.size());
        for (Object argument : arguments) {
            char type = signature.charAt(Math.min(values.size(), fixed));
            Object value = typed(type, argument);
            values.add(type == 'v' || type == 'm' ? value : limit.weigh(value));
        }
        Object result = body.apply(new Given(name, values, limit, parameters));
        if (result instanceof Slice list) {
            limit.spend(StepLimit.checkLength(list.items().size()));
        } else {
            limit.spendText(result instanceof String text ? text.length() : 0);
        }
        return result;
    }

    private Object typed(char type, Object value) {
        if (value == Nil.MISSING && "mav".indexOf(type) >= 0) {
            return type == 'm' ? Dict.nil() : Nil.NULL;
        }
        String wanted = switch (type) {
            case 's' -> "a string";
            case 'i' -> "an int";
            case 'b' -> "a bool";
            case 'm' -> "a map";
            case 'l' -> "a slice";
            default -> "";
        };
        if (!wanted.isEmpty() && !wanted.equals(GoValues.describe(value))) {
            throw wrongType(name, wanted, value);
        }
        return value;
    }

    static TemplateFault wrongType(String function, String wanted, Object value) {
        String found = GoValues.describe(value);
        return TemplateFault.fails(
                function + " needs " + wanted + ", and is given " + found,
                found.endsWith("]string")
                        ? "read labels, annotations and values with index"
                        : wanted.equals("an int") ? "convert it with int" : "");
    }

    /** The arguments of one call, which fit the signature. */
    record Given(String function, List<Object> values, StepLimit limit, Dict parameters) {
        Object get(int i) {
            return values.get(i);
        }

        List<Object> from(int i) {
            return values.subList(i, values.size());
        }

        String text(int i) {
            return (String) get(i);
        }

        long whole(int i) {
            return (Long) get(i);
        }

        Dict dict(int i) {
            return (Dict) get(i);
        }

        Slice slice(int i) {
            return (Slice) get(i);
        }

        List<Object> list(int i) {
            return slice(i).ordered();
        }

        TemplateFault fails(String reason) {
            return TemplateFault.fails(function + " " + reason);
        }

        TemplateFault unsupported(String what) {
            return TemplateFault.unsupported(function + " " + what, "");
        }
    }
}
