package dev.pregen.cli;

import dev.pregen.config.Option;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** Declares a flag for every {@link Option}. */
final class OptionFlags {
    private static final int AFTER_OWN_FLAGS = 100;

    private OptionFlags() {}

    static void declare(CommandSpec command, InputFlags flags) {
        int order = AFTER_OWN_FLAGS;
        for (Option option : Option.values()) {
            OptionSpec.Builder flag = OptionSpec.builder(option.flag())
                    .order(order++)
                    .description(describe(option))
                    .hasInitialValue(false)
                    .setter(new Setter(option, false, flags));
            if (option.type() == Option.Type.SWITCH) {
                flag.type(boolean.class).arity("0");
                command.addOption(OptionSpec.builder(option.negatedFlag())
                        .hidden(true)
                        .type(boolean.class)
                        .arity("0")
                        .hasInitialValue(false)
                        .setter(new Setter(option, true, flags))
                        .build());
            } else if (option.type().isList()) {
                flag.type(List.class)
                        .auxiliaryTypes(String.class)
                        .paramLabel(label(option))
                        .converters(value -> checked(option, value));
            } else {
                flag.type(String.class).paramLabel(label(option)).converters(value -> checked(option, value));
            }
            command.addOption((option.words().isEmpty() ? flag : flag.completionCandidates(option.words())).build());
        }
    }

    static String describe(Option option) {
        String words = option.words().isEmpty() ? "" : " One of: " + String.join(", ", option.words()) + ".";
        if (option.isOnByDefault()) {
            return option.description() + " On by default; " + option.negatedFlag() + " turns it off.";
        }
        boolean plain = option.type() == Option.Type.SWITCH || option.fallback().isEmpty();
        return option.description() + words + (plain ? "" : " Default: " + option.fallback() + ".");
    }

    private static String label(Option option) {
        return option.type() == Option.Type.COUNT ? "N" : option.type().name();
    }

    private static String checked(Option option, String value) {
        Optional<String> hint = option.check(value);
        if (hint.isPresent()) {
            throw new TypeConversionException(hint.get());
        }
        return value;
    }

    private record Setter(Option option, boolean negated, InputFlags flags) implements ISetter {
        @Override
        public <T> T set(T value) {
            for (Object item : value instanceof List<?> items ? items : List.of(value)) {
                flags.options = flags.options.with(option, negated ? "false" : String.valueOf(item), Position.NONE);
            }
            return value;
        }
    }
}
