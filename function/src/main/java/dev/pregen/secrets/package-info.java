/** All that pregen knows of SOPS, ExternalSecret and SealedSecret. */
@NullMarked
package dev.pregen.secrets;

import org.jspecify.annotations.NullMarked;
