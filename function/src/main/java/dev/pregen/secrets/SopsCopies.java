package dev.pregen.secrets;

import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.List;

/**
 * Refuses copies of ciphertext that nothing would decrypt, which a cluster would store as if they were the values.
 * Flux decrypts two things in what it has built: an object with a sops block, and a whole file in a Secret's data.
 */
public final class SopsCopies {
    private SopsCopies() {}

    /** Throws a {@link Problem} if no clone of the source could work. */
    public static void checkSource(Resource source, Position at) {
        if (Sops.isEncrypted(source.body())) {
            return;
        }
        List<String> stranded = Ciphertext.all(withoutFiles(source.body()));
        if (source.isSecret() && stranded.stream().anyMatch(FluxMask::is)) {
            throw FluxMask.copied("the clone source " + source, at);
        }
        // Another kind may hold an encrypted file for a program that has the key.
        if (stranded.stream().anyMatch(text -> source.isSecret() || Ciphertext.isValue(text))) {
            throw new Problem(
                    TargetCode.UNDECRYPTABLE_CLONE,
                    at,
                    "nothing would decrypt a clone of " + source + ": it has SOPS-encrypted values but no sops block,"
                            + " as when a secretGenerator reads an encrypted file under envs",
                    "write the source as a manifest, and " + Sops.ENCRYPT_VALUES);
        }
    }

    /** Throws a {@link Problem} if a rule's own data has taken ciphertext out of the document that it was made for. */
    public static void checkData(Mapping target, Position at) {
        Mapping rest = withoutFiles(target);
        List<String> stranded = Ciphertext.all(rest);
        if (stranded.stream().anyMatch(FluxMask::is)) {
            throw FluxMask.copied("the target", at);
        }
        if (!stranded.isEmpty() || Ciphertext.isIn(rest.toString())) {
            throw new Problem(
                    TargetCode.UNDECRYPTABLE_CLONE,
                    at,
                    "the target holds a value from a SOPS-encrypted resource, which could not be decrypted there",
                    Ciphertext.HINT);
        }
    }

    /** The object less the encrypted files that Flux would decrypt. */
    private static Mapping withoutFiles(Mapping object) {
        if (!object.text("kind").equals("Secret")) {
            return object;
        }
        Mapping data = object.mapping("data");
        Node rest = data.without(key -> Ciphertext.isFile(data.text(key)));
        return object.with("data", rest);
    }
}
