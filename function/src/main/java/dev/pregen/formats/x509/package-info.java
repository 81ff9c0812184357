/** Certificates as Kyverno's x509_decode shows them. */
@NullMarked
package dev.pregen.formats.x509;

import org.jspecify.annotations.NullMarked;
