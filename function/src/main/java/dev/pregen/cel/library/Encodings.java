package dev.pregen.cel.library;

import static dev.pregen.cel.engine.Type.BYTES;
import static dev.pregen.cel.engine.Type.DYN;
import static dev.pregen.cel.engine.Type.STRING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cel.common.values.CelByteString;
import dev.pregen.cel.engine.Budget;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import dev.pregen.formats.Hashes;
import dev.pregen.formats.x509.Certificates;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Base64, hashes, JSON, YAML, certificates and gzip. */
final class Encodings {
    private Encodings() {}

    static void addBase64(Functions functions) {
        functions
                .global("base64.encode", STRING)
                .of(BYTES, bytes -> Base64.getEncoder().encodeToString(bytes.toByteArray()));
        // Go's decoder passes over line breaks.
        functions
                .global("base64.decode", BYTES)
                .of(
                        STRING,
                        text -> CelByteString.of(Base64.getDecoder()
                                .decode(text.replace("\n", "").replace("\r", ""))));
    }

    static void addKyverno(Functions functions) {
        for (String prefix : List.of("", "hash.")) {
            functions.global(prefix + "md5", STRING).of(STRING, Hashes::md5);
            functions.global(prefix + "sha1", STRING).of(STRING, Hashes::sha1);
            functions.global(prefix + "sha256", STRING).of(STRING, Hashes::sha256);
        }
        functions.global("json.unmarshal", DYN).of(STRING, text -> decoded(Json.parse(text)));
        functions
                .global("json.marshal", STRING)
                .of(DYN, value -> Json.marshal(CelValues.toWholeNode(value, new Budget())));
        functions.global("yaml.parse", DYN).of(STRING, text -> decoded(Yaml.parse(text)));
        functions.global("x509.decode", DYN).of(STRING, pem -> decoded(Certificates.decode(pem)));
        functions.global("gzip.compress", BYTES).of(STRING, Encodings::compress);
        functions.global("gzip.decompress", STRING).of(BYTES, Encodings::decompress);
    }

    /** Go decodes every number as a double. */
    private static Object decoded(Node node) {
        if (node instanceof Mapping map) {
            Map<String, Object> entries = new TreeMap<>(Json.KEY_ORDER);
            map.forEach((key, value) -> entries.put(key, decoded(value)));
            // A TreeMap throws when it is asked for a key of another type.
            return new LinkedHashMap<>(entries);
        } else if (node instanceof Sequence list) {
            return list.items().stream().map(Encodings::decoded).toList();
        }
        return node instanceof Int number ? Double.valueOf((double) number.value()) : CelValues.of(node);
    }

    private static CelByteString compress(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(text.getBytes(UTF_8));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return CelByteString.of(bytes.toByteArray());
    }

    private static String decompress(CelByteString bytes) {
        try (InputStream gzip = new GZIPInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            byte[] plain = gzip.readNBytes(Budget.MAX_LENGTH + 1);
            Budget.checkLength(plain.length);
            return new String(plain, UTF_8);
        } catch (IOException malformed) {
            throw new Fault("these bytes are not in gzip's format", "if they are base64, use base64.decode first");
        }
    }
}
