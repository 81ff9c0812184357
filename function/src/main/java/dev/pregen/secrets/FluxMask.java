package dev.pregen.secrets;

import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.yaml.Position;

/** What {@code flux build} prints in place of a Secret's encrypted values. It drops the sops block too. */
final class FluxMask {
    private FluxMask() {}

    /** A Docker config gets the mask as JSON. One in stringData may be in base64 already, and is folded into data. */
    static boolean is(String text) {
        return switch (text) {
            case "**SOPS**",
                    "KipTT1BTKio=",
                    "S2lwVFQxQlRLaW89",
                    "{\"mask\":\"**SOPS**\"}",
                    "eyJtYXNrIjoiKipTT1BTKioifQ==" -> true;
            default -> false;
        };
    }

    static Problem copied(String holder, Position at) {
        return new Problem(
                TargetCode.UNDECRYPTABLE_CLONE,
                at,
                holder + " holds the mask that flux build prints in place of a SOPS-encrypted value",
                "give pregen the encrypted file, or the output of kustomize build, which keeps the ciphertext");
    }
}
