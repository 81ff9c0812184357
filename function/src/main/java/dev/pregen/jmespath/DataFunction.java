package dev.pregen.jmespath;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.GoBase64;
import dev.pregen.formats.Hashes;
import dev.pregen.formats.ImageReference;
import dev.pregen.formats.RawText;
import dev.pregen.formats.x509.Certificates;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** Kyverno's functions that reshape, encode and decode data, and the two that no offline run can answer. */
enum DataFunction implements Builtin {
    BASE64_DECODE(1),
    BASE64_ENCODE(1),
    IMAGE_NORMALIZE(1),
    IS_EXTERNAL_URL(1),
    ITEMS(3),
    LOOKUP(2),
    MD5(1),
    OBJECT_FROM_LISTS(2),
    PARSE_JSON(1),
    PARSE_YAML(1),
    RANDOM(1),
    SHA1(1),
    SHA256(1),
    X509_DECODE(1);

    private final int arity;

    DataFunction(int arity) {
        this.arity = arity;
    }

    @Override
    public int arity() {
        return arity;
    }

    @Override
    public Node apply(Arguments in) {
        return switch (this) {
            case BASE64_DECODE -> in.run().decoded(GoBase64.decode(in.text(0)));
            case BASE64_ENCODE -> Node.of(Base64.getEncoder().encodeToString(RawText.bytes(in.text(0))));
            case IMAGE_NORMALIZE -> normalize(in);
            case IS_EXTERNAL_URL ->
                throw in.refusal(
                        PolicyCode.NEEDS_CLUSTER,
                        "it asks DNS, and pregen uses no network",
                        "test the host's name with regex_match or pattern_match");
            case ITEMS -> in.run().built(items(in));
            case LOOKUP -> lookup(in);
            case MD5 -> Node.of(Hashes.md5(in.text(0)));
            case OBJECT_FROM_LISTS -> zip(in);
            case PARSE_JSON -> parse(in, "JSON");
            case PARSE_YAML -> parse(in, "YAML");
            case RANDOM ->
                throw in.refusal(
                        PolicyCode.NEEDS_CLUSTER,
                        "the output would change with every run",
                        "for a stable suffix use truncate(sha256(request.object.metadata.name), `8`); make passwords in the cluster");
            case SHA1 -> Node.of(Hashes.sha1(in.text(0)));
            case SHA256 -> Node.of(Hashes.sha256(in.text(0)));
            case X509_DECODE -> Certificates.decode(in.text(0));
        };
    }

    private static Node normalize(Arguments in) {
        Optional<ImageReference> image = ImageReference.parse(in.text(0));
        if (image.isEmpty()) {
            throw in.invalid(Sensitive.mark(in.get(0)) + " is not the name of an image");
        }
        return Node.of(image.get().withDefaults().reference());
    }

    private static Node items(Arguments in) {
        String keyName = in.text(1);
        String valueName = in.text(2);
        List<Node> entries = new ArrayList<>();
        if (in.get(0) instanceof Mapping map) {
            for (String key : JmesValues.keys(map)) {
                entries.add(Mapping.of(keyName, key).with(valueName, map.find(key)));
            }
        } else if (in.get(0) instanceof Sequence list) {
            for (Node item : list.items()) {
                entries.add(Mapping.of(keyName, Node.of(entries.size())).with(valueName, item));
            }
        } else {
            throw in.wrongType(0, "a map or a list");
        }
        return Sequence.of(entries);
    }

    private static Node lookup(Arguments in) {
        if (in.get(0) instanceof Mapping map) {
            return map.find(in.text(1));
        } else if (in.get(0) instanceof Sequence list) {
            long index = in.whole(1);
            return index >= 0 && index < list.items().size() ? list.items().get((int) index) : Null.NULL;
        }
        throw in.wrongType(0, "a map or a list");
    }

    private static Node zip(Arguments in) {
        List<Node> keys = in.list(0);
        List<Node> values = in.list(1);
        Mapping.Builder map = Mapping.builder();
        for (int i = 0; i < keys.size(); i++) {
            Node key = keys.get(i);
            if (!key.isScalar() || key instanceof Null) {
                throw in.invalid("a key cannot be " + key.typeName());
            }
            map.put(JmesValues.text(key), i < values.size() ? values.get(i) : Null.NULL);
        }
        return map.build();
    }

    private static Node parse(Arguments in, String format) {
        String text = in.text(0);
        try {
            return in.run().built(format.equals("JSON") ? Json.parse(text) : Yaml.parse(text));
        } catch (YamlException malformed) {
            in.run().unfilled().requireFilled(text);
            throw in.invalid(Sensitive.mark(in.get(0)) + " is not " + format
                    + (format.equals("JSON") ? "" : ": " + malformed.reason()));
        }
    }
}
