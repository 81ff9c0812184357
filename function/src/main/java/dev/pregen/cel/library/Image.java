package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.STRING;

import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Type;
import dev.pregen.formats.ImageReference;
import java.util.List;
import java.util.Optional;

/**
 * Kyverno's image library. Unlike its JMESPath functions, it has the defaults of go-containerregistry: the registry
 * index.docker.io, and there the folder library/.
 */
record Image(String registry, String repository, String writtenTag, String digest) {
    private static final Type<Image> IMAGE = Type.opaque("kyverno.image", Image.class);
    private static final String DOCKER_HUB = "index.docker.io";

    static void addTo(Functions functions) {
        for (String name : List.of("image", "parseImageReference")) {
            functions
                    .global(name, IMAGE)
                    .of(STRING, text -> parse(text).orElseThrow(() -> Fault.invalid("an image reference", text)));
        }
        functions.global("isImage", Type.BOOL).of(STRING, text -> parse(text).isPresent());
        functions.method("registry", STRING).of(IMAGE, Image::registry);
        functions.method("repository", STRING).of(IMAGE, Image::repository);
        functions.method("tag", STRING).of(IMAGE, image -> image.digest.isEmpty() ? image.writtenTag : "");
        functions.method("digest", STRING).of(IMAGE, Image::digest);
        functions.method("containsDigest", Type.BOOL).of(IMAGE, image -> !image.digest.isEmpty());
        functions
                .method("identifier", STRING)
                .of(IMAGE, image -> image.digest.isEmpty() ? image.writtenTag : image.digest);
        functions
                .method("identifierWithSeparator", STRING)
                .of(
                        IMAGE,
                        image -> (image.writtenTag.isEmpty() ? "" : ":" + image.writtenTag)
                                + (image.digest.isEmpty() ? "" : "@" + image.digest));
    }

    private static Optional<Image> parse(String text) {
        return ImageReference.parse(text).map(Image::of).filter(image -> !image.repository.matches("(library/)?."));
    }

    private static Image of(ImageReference reference) {
        ImageReference full = reference.withDefaults();
        if (full.registry().equals("localhost")) {
            // To this parser only a dot or a port makes a registry.
            return new Image(DOCKER_HUB, "localhost/" + full.path(), full.tag(), full.digest());
        }
        boolean hub = full.registry().equals("docker.io") || full.registry().equals(DOCKER_HUB);
        String repository = hub && !full.path().contains("/") ? "library/" + full.path() : full.path();
        return new Image(hub ? DOCKER_HUB : full.registry(), repository, full.tag(), full.digest());
    }
}
