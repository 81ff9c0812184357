package dev.pregen.host.input;

import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Position;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The objects that a render is compared with: what kubectl printed, or another render. */
public final class Dump {
    private Dump() {}

    /** Throws a {@link Problem} if the dump cannot be read, or if the render would take it for its own input. */
    public static List<Resource> read(UserPath dump, InputPaths render, ProcessContext machine) {
        for (UserPath input : render.resources()) {
            if (!dump.isStdin() && !input.isStdin() && absolute(dump).startsWith(absolute(input))) {
                throw new Problem(
                        InputCode.INVALID_PATH,
                        Position.NONE,
                        dump.name() + " is within the input " + input.name()
                                + ", so its objects would count as written by hand",
                        "keep it outside the inputs");
            }
        }
        return resources(List.of(dump), machine);
    }

    static List<Resource> resources(List<UserPath> places, ProcessContext machine) {
        InputPaths request = new InputPaths(
                PolicySet.DEFAULT_NAME,
                Options.NONE,
                List.of(),
                List.of(),
                List.of(),
                places,
                Optional.empty(),
                Optional.empty());
        InputFiles.Loaded loaded = InputFiles.load(request, machine);
        machine.tell(loaded.warnings());
        return loaded.inputs().context();
    }

    private static Path absolute(UserPath place) {
        return place.path().toAbsolutePath().normalize();
    }
}
