package dev.pregen.e2e;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A team's repository with committed output, for the tests of what checks a change to it. */
record CheckedRepository(Path folder, Git git) {
    /** Its first commit is up to date. */
    static CheckedRepository init(Path folder) throws IOException {
        Folders.write(folder.resolve("policies/network.yaml"), Examples.read("argocd/policies/network.yaml"));
        Folders.write(folder.resolve("pregen.yaml"), """
                apiVersion: pregen.dev/v1
                kind: PolicySet
                metadata: {name: tenants}
                spec:
                  policies: [policies/]
                  resources: [namespaces/]
                  out: generated
                """);
        CheckedRepository repository = new CheckedRepository(folder, Git.init(folder));
        repository.addNamespace("shop");
        repository.render();
        repository.git.commitAll();
        return repository;
    }

    void addNamespace(String name) throws IOException {
        Folders.write(
                folder.resolve("namespaces/" + name + ".yaml"),
                "{apiVersion: v1, kind: Namespace, metadata: {name: " + name + ", labels: {team: retail}}}\n");
    }

    void render() {
        Shell.succeeded(Pregen.run(folder, "render"));
    }

    /** Makes the policy fail for every Namespace, and gives the line of the mistake. */
    int breakPolicy() throws IOException {
        Path policy = folder.resolve("policies/network.yaml");
        Examples.replace(policy, "request.object.metadata.name", "request.object.metadata.nam");
        String text = Files.readString(policy);
        return (int) text.substring(0, text.indexOf("metadata.nam ")).lines().count();
    }
}
