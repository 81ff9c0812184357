package dev.pregen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.host.process.ProcessContext;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Runs the common commands once in one JVM, so that the launcher's class cache holds what they load. */
public final class Training {
    private Training() {}

    /** Takes the folder of training inputs, and a scratch folder. */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Path inputs = Path.of(args[0]);
        List<String> given = List.of("resources.yaml", "--policy", "policies.yaml");
        List<String> out = List.of("--out", args[1], "--kustomization");
        byte[] resourceList = Files.readAllBytes(inputs.resolve("resource-list.yaml"));
        for (List<List<String>> command : List.of(
                List.<List<String>>of(),
                List.of(List.of("render"), given),
                List.of(List.of("render"), given, out),
                List.of(List.of("render"), given, out),
                List.of(List.of("render"), out),
                List.of(List.of("render", "--check"), out),
                List.of(List.of("render", "--config", "flux/set.yaml")),
                List.of(List.of("argocd")),
                List.of(List.of("--help")))) {
            PrintStream nowhere =
                    new PrintStream(new BufferedOutputStream(OutputStream.nullOutputStream()), true, UTF_8);
            // In a sidecar, the real environment has the parameters of some Application.
            ProcessContext process =
                    new ProcessContext(new ByteArrayInputStream(resourceList), nowhere, nowhere, inputs, Map.of(), "");
            if (Main.run(command.stream().flatMap(List::stream).toList(), process) != Main.DONE) {
                throw new IllegalStateException("training failed at " + command);
            }
        }
        loadOwnClasses();
        Main.main(new String[] {"--version"});
    }

    /** Whatever a user's policy needs of pregen is then in the cache, and the jar need not be opened. */
    private static void loadOwnClasses() throws IOException, ClassNotFoundException {
        try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.startsWith("dev/pregen/") && name.endsWith(".class")) {
                    Class.forName(name.replace(".class", "").replace('/', '.'), false, Training.class.getClassLoader());
                }
            }
        }
    }
}
