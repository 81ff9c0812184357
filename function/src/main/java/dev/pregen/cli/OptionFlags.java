package dev.pregen.cli;

import dev.pregen.config.Option;
import dev.pregen.yaml.Position;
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
                    .setter(new Setter(option, flags));
            if (option.type() == Option.Type.SWITCH) {
                flag.type(boolean.class).arity("0");
            } else {
                flag.type(String.class).paramLabel(label(option)).converters(value -> checked(option, value));
            }
            command.addOption((option.words().isEmpty() ? flag : flag.completionCandidates(option.words())).build());
        }
    }

    static String describe(Option option) {
        String words = option.words().isEmpty() ? "" : " One of: " + String.join(", ", option.words()) + ".";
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

    private record Setter(Option option, InputFlags flags) implements ISetter {
        @Override
        public <T> T set(T value) {
            flags.options = flags.options.with(option, String.valueOf(value), Position.NONE);
            return value;
        }
    }
}
